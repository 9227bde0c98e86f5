import { atMost, kb, median, ms, ratio } from './cells.js';
import { paintsFromLoaderAlone } from './loads.js';
import { measureHeapGrowth, measurePriceUpdates } from './scale.js';

const against = (measure, [load, figure], [other, otherFigure = figure], limit) => ({
  measure,
  target: `≤ ${limit} × ${other}`,
  loads: [load, other],
  cell: (all) => ratio(median(all(load, figure)), median(all(other, otherFigure)), limit),
});

/** What the machine allows any script tag, beside the peer. */
const stub = (measure, figure) => ({
  ...against(`A one-line stub, ${measure}`, ['stub', figure], ['peer'], Infinity),
  target: 'None',
});

const firstClick = (control, load, figure) => ({
  measure: `First click: ${control}`,
  target: '≤ 200 ms',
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

const bytes = (measure, figure, limit) => ({
  measure,
  target: `≤ ${limit / 1000} KB`,
  loads: ['script', 'peer'],
  cell(all) {
    const [ours, theirs] = ['script', 'peer'].map((load) => median(all(load, figure)));
    return atMost(ours, limit, `${kb(ours)} (peer ${kb(theirs)})`);
  },
});

/** Rows with a cell for each width. `all(load, figure)` gives a figure of loads.js from every round. */
export const LOAD_ROWS = [
  against('Styled navigation, first visit', ['script', 'navigation'], ['peer'], 0.6),
  against('Consent box, first visit', ['script', 'consent'], ['peer'], 0.6),
  against('Styled navigation, second page', ['script', 'secondNavigation'], ['peer'], 0.65),
  against('Styled navigation, server-rendered', ['rendered', 'navigation'], ['floor', 'firstPaint'], 1.25),
  against('Blocking time', ['script', 'blocking'], ['peer'], 0.3),
  noShift('Layout shift, worst load', ['script', 'clicks', 'built', 'rendered']),
  firstClick('menu', 'clicks', 'menuClick'),
  firstClick('panel', 'built', 'panelClick'),
  firstClick('currency', 'clicks', 'currencyClick'),
  firstClick('Log in', 'rendered', 'loginClick'),
  bytes('All script, untouched page', 'scriptBytes', 125_000),
  bytes('All bytes, untouched page', 'allBytes', 170_000),
  stub('first visit', 'navigation'),
  stub('second page', 'secondNavigation'),
  stub('blocking time', 'blocking'),
];

/** Rows measured once, at full speed. `inTab(work, ...rest)` calls `work(tab, origin, ...rest)` in a new tab. */
export const SINGLE_ROWS = [
  {
    measure: 'The loader',
    target: '≤ 28 KB, and paints alone',
    async cell({ inTab, server }) {
      const size = server.sizeOf('/dist/bh-shell.js');
      const alone = await inTab(paintsFromLoaderAlone);
      return { met: alone && size <= 28_000, text: `${kb(size)}, ${alone ? 'alone' : 'not alone'}` };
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
