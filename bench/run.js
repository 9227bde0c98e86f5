// Measures the shell beside its peer and a page with no shell. Prints Markdown, and fails on a missed target.
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from '../scripts/programs.mjs';
import { measureRound, paintsFromLoaderAlone } from './loads.js';
import { measureHeapGrowth, measurePriceUpdates } from './scale.js';
import { startServer } from './server.js';

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const WIDTHS = [1366, 375];

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const ms = (value) => `${Math.round(value)} ms`;
const kb = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
const atMost = (value, limit, text) => ({ met: value <= limit, text });
const ratio = (ours, theirs, limit) =>
  atMost(ours / theirs, limit, `${ms(ours)} / ${ms(theirs)} = ${(ours / theirs).toFixed(2)}`);

function printRow(measure, target, cells) {
  if (cells.some(({ met }) => !met)) process.exitCode = 1;
  console.log(
    `| ${measure} | ${target} | ${cells.map(({ met, text }) => (met ? text : `**${text}, missed**`)).join(' | ')} |`,
  );
}

const server = await startServer();
const browser = await chromium.launch({
  executablePath: await findChromium(),
  args: [...CHROMIUM_ARGS, '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost'],
});
const loader = server.sizeOf('/dist/bh-shell.js');
const alone = await paintsFromLoaderAlone(browser, server.origin);
const click = (page, name) => (of) => atMost(of(page, name), 200, ms(of(page, name)));
const LOAD_ROWS = [
  [
    'Styled navigation, script tag',
    '≤ 0.7 × peer',
    (of) => ratio(of('script', 'navigation'), of('peer', 'navigation'), 0.7),
  ],
  ['Consent box', '≤ 0.75 × peer', (of) => ratio(of('script', 'consent'), of('peer', 'consent'), 0.75)],
  [
    'Styled navigation, server-rendered',
    '≤ 1.25 × floor',
    (of) => ratio(of('rendered', 'navigation'), of('floor', 'firstPaint'), 1.25),
  ],
  ['Blocking time', '≤ 0.75 × peer', (of) => ratio(of('script', 'blocking'), of('peer', 'blocking'), 0.75)],
  [
    'Layout shift, worst load',
    '0',
    (of) => {
      const worst = Math.max(
        ...['script', 'rendered'].map((page) => of(page, 'shift', (all) => Math.max(...all))),
      );
      return atMost(worst, 0, String(worst));
    },
  ],
  [
    'Script for the first paint',
    '≤ 24 KB, one request',
    () => ({ met: alone && loader <= 24_000, text: `${kb(loader)}, ${alone ? 'one' : 'more'}` }),
  ],
  ['First click: menu', '≤ 200 ms', click('script', 'menuClick')],
  ['First click: currency', '≤ 200 ms', click('script', 'currencyClick')],
  ['First click: Log in', '≤ 200 ms', click('rendered', 'loginClick')],
  [
    'All script by then',
    '≤ 125 KB',
    (of) => atMost(of('script', 'scriptBytes'), 125_000, kb(of('script', 'scriptBytes'))),
  ],
];

console.log(
  `Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}, medians of ${ROUNDS}.`,
);
console.log(`The peer is ${kb(server.sizeOf('/peer.js') + server.sizeOf('/peer.css'))} brotli.\n`);

if (ROUNDS) {
  const rounds = WIDTHS.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, width] of WIDTHS.entries())
      rounds[index].push(await measureRound(browser, server.origin, width));
  }
  const readers = rounds.map(
    (all) =>
      (page, name, pick = median) =>
        pick(all.map((round) => round[page][name])),
  );
  console.log(
    `| Measure | Target | ${WIDTHS.map((width) => `${width} px`).join(' | ')} |\n| --- | --- | --- | --- |`,
  );
  for (const [measure, target, cell] of LOAD_ROWS) printRow(measure, target, readers.map(cell));
  console.log(
    `\nThe floor alone blocks for ${readers.map((of) => ms(of('floor', 'blocking'))).join(' and ')}.\n`,
  );
}

const growth = await measureHeapGrowth(browser, server.origin);
const few = median(await measurePriceUpdates(browser, server.origin, 1000));
const many = median(await measurePriceUpdates(browser, server.origin, 10_000));
console.log('| Measure | Target | Result |\n| --- | --- | --- |');
printRow('Heap growth after 500 cycles', '≤ 1 MB', [atMost(growth, 1_000_000, kb(growth))]);
printRow('1,000 prices change currency', '≤ 100 ms', [atMost(few, 100, ms(few))]);
printRow('10,000 prices, against 1,000', '≤ 20 ×', [ratio(many, few, 20)]);

await browser.close();
server.close();
