import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { testShell } from './support/shell.js';

const MODULE = { name: 'module' };
const fails = () => Promise.reject(new TypeError('no part.js'));
const hangs = () => new Promise(() => undefined);
const arrives = async () => MODULE;

/** A chunk that answers its requests in these ways, and any later one in the last. */
function chunkThat(...answers) {
  const started = Date.now();
  const chunk = () => (answers[chunk.askedAt.push(Date.now() - started) - 1] ?? answers.at(-1))();
  return Object.assign(chunk, { askedAt: [] });
}

/** When and how a load ends, within an hour. */
async function outcomeOf(load) {
  const started = Date.now();
  let outcome = 'pending';
  const note = ({ name }) => (outcome = `${name} after ${Date.now() - started}`);
  load.then(note, note);
  await vi.advanceTimersByTimeAsync(3_600_000);
  return outcome;
}

let network;
beforeEach(() => {
  vi.useFakeTimers();
  network = new EventTarget();
  vi.stubGlobal('addEventListener', network.addEventListener.bind(network));
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

const arrivesAfter = (delay) => () => new Promise((resolve) => setTimeout(resolve, delay, MODULE));

test.each([
  ['arrives', [arrives], 'module after 0', 'module after 0'],
  ['fails once', [fails, arrives], 'module after 0', 'module after 1000'],
  ['fails three times', [fails, fails, fails, arrives], 'LoadError after 0', 'module after 7000'],
  ['hangs once', [hangs, arrivesAfter(100)], 'LoadError after 8000', 'module after 9100'],
  [
    'is slower than the deadline',
    [arrivesAfter(20_000), hangs],
    'LoadError after 8000',
    'module after 20000',
  ],
  ['always hangs', [hangs], 'LoadError after 8000', 'pending'],
])('a chunk that %s, for a visitor and for work that can wait', async (_, answers, now, later) => {
  const load = (canWait) => testShell().shell.chunks.load(chunkThat(...answers), { canWait });
  expect([await outcomeOf(load(false)), await outcomeOf(load(true))]).toEqual([now, later]);
});

test('all who wait share the requests, which grow rare, and one warning', async () => {
  const { shell, warnings } = testShell();
  const chunk = chunkThat(fails);
  for (const canWait of [true, false, true, false])
    shell.chunks.load(chunk, { canWait }).catch(() => undefined);
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(chunk.askedAt.map((time) => time / 1000)).toEqual([
    0, 0, 1, 3, 7, 15, 31, 63, 127, 255, 511, 1023, 2047,
  ]);
  expect(warnings).toEqual([expect.stringContaining('no part.js')]);
});

test('a slow link carries two copies at most for a minute, however often the visitor asks', async () => {
  const { shell } = testShell();
  const chunk = chunkThat(hangs);
  for (let seconds = 0; seconds < 60; seconds += 3) {
    shell.chunks.load(chunk).catch(() => undefined);
    await vi.advanceTimersByTimeAsync(3000);
  }
  expect(chunk.askedAt).toEqual([0, 8000]);
});

test.each([
  ['the network returns', () => network.dispatchEvent(new Event('online'))],
  ['the visitor clicks', () => network.dispatchEvent(new Event('click'))],
  ['a visitor asks', (chunks, chunk) => chunks.load(chunk)],
])('after an outage, a chunk comes as soon as %s, and is asked for no more', async (_, happen) => {
  const { shell, get } = testShell();
  const chunk = chunkThat(...Array(7).fill(fails), arrives);
  const waiting = shell.chunks.load(chunk, { canWait: true });
  await vi.advanceTimersByTimeAsync(100_000);
  expect(shell.chunks.loaded(get, chunk)).toBeUndefined();
  happen(shell.chunks, chunk);
  expect(await outcomeOf(waiting)).toBe('module after 0');
  expect(shell.chunks.loaded(get, chunk)).toBe(MODULE);
  expect(chunk.askedAt).toHaveLength(8);
});
