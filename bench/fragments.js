// Checks that a repeated fragment costs a fraction of a first, in bounded memory. After `npm run build`:
// NODE_ENV=production node --expose-gc bench/fragments.js
import { createHandler } from '../dist/module/server/index.js';

const MAX_RATIO = 0.2;
const MAX_GROWTH_MB = 24;
const REQUESTS = 200;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 11;
const DISTINCT_PATHS = 5000;

const handle = createHandler({ brands: { main: { baseUrl: 'https://www.example.com' } } });

let pathsUsed = 0;
const newRequests = (count) =>
  Array.from({ length: count }, (_, index) => {
    pathsUsed += 1;
    const part = index % 2 ? 'header' : 'footer';
    return new Request(`https://www.example.com/_shell/${part}?path=/lot/${pathsUsed}/`);
  });

// The body is read too: leaving it out would flatter the ratio.
async function microsecondsPerFragment(requests) {
  const start = performance.now();
  for (const request of requests) {
    const html = await (await handle(request)).text();
    if (!html.startsWith('<bh-')) throw new Error(`${request.url} gave no fragment`);
  }
  return ((performance.now() - start) * 1000) / requests.length;
}

async function megabytesHeld() {
  // Buffers are given back a turn after the collection that finds them unused.
  for (let turn = 0; turn < 3; turn += 1) {
    globalThis.gc();
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

function judge(figure, limit, unit) {
  console.log(`${figure.toFixed(2)}${unit}, at most ${limit} allowed: ${figure <= limit ? 'met' : 'MISSED'}`);
  if (figure > limit) process.exitCode = 1;
}

await microsecondsPerFragment(newRequests(2));
const heldAtStart = await megabytesHeld();

const times = { first: [], repeated: [] };
for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round += 1) {
  const requests = newRequests(REQUESTS);
  for (const list of Object.values(times)) {
    const time = await microsecondsPerFragment(requests);
    if (round >= 0) list.push(time);
  }
}
const [first, repeated] = Object.entries(times).map(([name, list]) => {
  const median = list.toSorted((a, b) => a - b)[(ROUNDS - 1) / 2];
  console.log(`${name.padStart(8)}: ${median.toFixed(0)} µs a fragment`);
  return median;
});
judge(repeated / first, MAX_RATIO, ' of a first');

await microsecondsPerFragment(newRequests(DISTINCT_PATHS));
judge((await megabytesHeld()) - heldAtStart, MAX_GROWTH_MB, ` MB more held after ${pathsUsed} paths`);
