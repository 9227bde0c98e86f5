import { atMost, kb, median, ms, ratio } from './cells.js';
import { paintsFromLoaderAlone } from './loads.js';
import { measureHeapGrowth, measurePriceUpdates } from './scale.js';

// A row with `dependsOnProcessor` prints a miss, and does not make the command fail.

const targetOf = (limit, other) =>
  limit < Infinity ? `≤ ${limit} × ${other.replace('Included', '')}` : 'None';

const against = (measure, [load, figure], [other, otherFigure = figure], limit) => ({
  measure,
  target: targetOf(limit, other),
  dependsOnProcessor: true,
  loads: [load, other],
  cell: (all) => ratio(median(all(load, figure)), median(all(other, otherFigure)), limit),
});

const withAim = (row, aim) => ({
  ...row,
  target: row.target === 'None' ? `Aim ${aim}` : `${row.target}; aim ${aim}`,
});

const DRAWS = 2000;

/** The ratio that two medians of these figures stay under 19 times in 20, when both are drawn from the same ones. */
function noiseOf(figures, count) {
  const draw = () =>
    median(Array.from({ length: count }, () => figures[Math.floor(Math.random() * figures.length)]));
  return Array.from({ length: DRAWS }, () => draw() / draw()).sort((a, b) => a - b)[DRAWS * 0.95];
}

const withinNoise = (measure, figure) => ({
  measure,
  target: 'Within its noise',
  dependsOnProcessor: true,
  loads: ['script', 'other', 'otherAgain'],
  cell(all) {
    const [ours, theirs] = [all('script', figure), [...all('other', figure), ...all('otherAgain', figure)]];
    const noise = noiseOf(theirs, ours.length);
    const { met, text } = ratio(median(ours), median(theirs), noise);
    return { met, text: `${text} (noise ${noise.toFixed(2)})` };
  },
});

const firstClick = (control, load, figure) => ({
  measure: `First click: ${control}`,
  target: '≤ 200 ms',
  dependsOnProcessor: true,
  loads: [load],
  cell: (all) => atMost(median(all(load, figure)), 200, ms(median(all(load, figure)))),
});

const noShift = (measure, loads) => ({
  measure,
  target: '0',
  loads,
  cell(all) {
    const worst = Math.max(...loads.flatMap((load) => all(load, 'shift')));
    return atMost(worst, 0, String(worst));
  },
});

const bytes = (measure, figure, [load, other]) => ({
  measure,
  target: 'None',
  loads: [load, other],
  cell(all) {
    const [ours, theirs] = [load, other].map((each) => median(all(each, figure)));
    return atMost(ours, Infinity, `${kb(ours)} / ${kb(theirs)} = ${(ours / theirs).toFixed(2)}`);
  },
});

const NO_REACT = {
  measure: 'React, untouched page',
  target: 'Not fetched',
  loads: ['script'],
  cell(all) {
    const met = all('script', 'hasReact').every((has) => has === false);
    return { met, text: met ? 'Not fetched' : 'Fetched' };
  },
};

const PREFETCHED = {
  measure: 'Prefetched pages, untouched page',
  target: 'None',
  loads: ['script'],
  cell(all) {
    const [size, count] = ['prefetchedBytes', 'prefetchedPages'].map((each) => median(all('script', each)));
    return atMost(size, Infinity, `${kb(size)} in ${count} pages`);
  },
};

/** Rows with a cell for each width. `all(load, figure)` gives a figure of loads.js from every round. */
export const LOAD_ROWS = [
  against('Included HTML: navigation', ['included', 'navigation'], ['peer'], 0.5),
  withAim(
    against(
      'Included HTML, against the bare page',
      ['included', 'navigation'],
      ['bare', 'firstPaint'],
      Infinity,
    ),
    1.1,
  ),
  withAim(against('Script tag: navigation', ['script', 'navigation'], ['peer'], 1), 0.5),
  withAim(against('Script tag: consent box', ['script', 'consent'], ['peer'], 1), 0.5),
  against('Script tag: second page', ['script', 'secondNavigation'], ['peer'], Infinity),
  against('Script tag: blocking time', ['script', 'blocking'], ['peer'], Infinity),
  noShift('Layout shift, worst load', [
    'script',
    'clicks',
    'intent',
    'built',
    'rendered',
    'included',
    'edited',
  ]),
  noShift('Layout shift: sticky, overlay and cards', ['sticky', 'overlay']),
  firstClick('menu', 'clicks', 'menuClick'),
  firstClick('panel', 'built', 'panelClick'),
  firstClick('currency, with a modal host', 'clicks', 'currencyClick'),
  firstClick('currency, after 1 s of intent', 'intent', 'currencyClick'),
  firstClick('Log in', 'rendered', 'loginClick'),
  NO_REACT,
  bytes('All script, untouched page, against the peer', 'scriptBytes', ['script', 'peer']),
  bytes('All bytes, untouched page, against the peer', 'allBytes', ['script', 'peer']),
  PREFETCHED,
  against('A one-line stub, first visit', ['stub', 'navigation'], ['peer'], Infinity),
];

/** With OTHER_DIST. */
export const OTHER_BUILD_ROWS = [
  against('Beside the other build, navigation', ['script', 'navigation'], ['other'], 1.05),
  against('Beside the other build, consent box', ['script', 'consent'], ['other'], 1.05),
  against('Beside the other build, included navigation', ['included', 'navigation'], ['otherIncluded'], 1.05),
  against('Beside the other build, included consent box', ['included', 'consent'], ['otherIncluded'], 1.05),
  withinNoise('Beside the other build, second page', 'secondNavigation'),
  withinNoise('Beside the other build, blocking time', 'blocking'),
  against('Beside the other build, currency click', ['clicks', 'currencyClick'], ['otherClicks'], Infinity),
  against(
    'Beside the other build, click after intent',
    ['intent', 'currencyClick'],
    ['otherIntent'],
    Infinity,
  ),
  bytes('Beside the other build, all bytes', 'allBytes', ['script', 'other']),
  bytes('Beside the other build, all bytes with a modal host', 'allBytes', ['clicks', 'otherClicks']),
];

/** Rows measured once, at full speed. `inTab(work, ...rest)` calls `work(tab, origin, ...rest)` in a new tab. */
export const SINGLE_ROWS = [
  {
    measure: 'The loader',
    target: 'Paints alone',
    async cell({ inTab, server }) {
      const size = server.sizeOf('/dist/bh-shell.js');
      const alone = await inTab(paintsFromLoaderAlone);
      return { met: alone, text: `${kb(size)}, ${alone ? 'alone' : 'not alone'}` };
    },
  },
  {
    measure: 'Heap growth after 500 cycles',
    target: '≤ 1 MB',
    async cell({ inTab }) {
      const growth = await inTab(measureHeapGrowth);
      return atMost(growth, 1_000_000, kb(growth));
    },
  },
  {
    measure: '1,000 prices change currency',
    target: '≤ 100 ms',
    dependsOnProcessor: true,
    async cell({ inTab }) {
      const time = median(await inTab(measurePriceUpdates, 1000));
      return atMost(time, 100, ms(time));
    },
  },
  {
    measure: '10,000 prices, against 1,000',
    target: '≤ 20 ×',
    async cell({ inTab }) {
      const few = median(await inTab(measurePriceUpdates, 1000));
      return ratio(median(await inTab(measurePriceUpdates, 10_000)), few, 20);
    },
  },
];
