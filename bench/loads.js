import { probe } from './probe.js';
import { click, isPhone, openMenu, scrollTo, secondPage, settled, showIntent, slowDown } from './steps.js';

const SHELL = { navigation: ['bh-header', 'nav'], consent: ['bh-consent', 'section'] };
const PEER = { navigation: ['rh-navigation-primary', '#container'], consent: ['html.show--consent'] };
const DIALOG = ['bh-modal-host', 'dialog[open]'];

const twoPages = async (tab) => ({ ...(await settled(tab)), secondNavigation: await secondPage(tab) });

const clicks = async (tab) => ({
  ...(await settled(tab)),
  menuClick: await openMenu(tab),
  currencyClick: await click(tab, '[part=currency]', DIALOG),
});

async function clickAfterIntent(tab) {
  const results = await settled(tab);
  await showIntent(tab, 1000);
  return { ...results, currencyClick: await click(tab, '[part=currency]', DIALOG) };
}

/** Scrolls down and back, and opens a panel of cards. */
async function useCompactHeader(tab) {
  await settled(tab, 2500);
  await scrollTo(tab, 1500);
  if (!(await tab.evaluate(() => !!window.inside('bh-header[data-stuck]'))))
    throw new Error('The header has not become compact.');
  await scrollTo(tab, 0);
  if (isPhone(tab)) await openMenu(tab);
  await click(tab, 'nav summary', ['bh-header', 'nav [open] img']);
  return settled(tab, 1000);
}

/**
 * Each load is a first visit, on a slow phone, to the page of pages.js that has its name, or that `page` names.
 * - `measure` takes the loaded tab, and gives the figures that rows.js reads by name.
 * - `watch` names what to time the paint of; by default the shell's navigation and consent box.
 * - `rounds` caps the rounds, for figures that hardly vary. A load costs about 8 s a round and width.
 * - `repeatsPaint` adds short loads to each round, since one first paint can be a third later than the next.
 */
export const LOADS = {
  bare: { watch: {}, repeatsPaint: true, measure: (tab) => settled(tab, 500) },
  peer: { watch: PEER, repeatsPaint: true, measure: twoPages },
  stub: { watch: { navigation: SHELL.navigation }, measure: (tab) => settled(tab, 1000) },
  script: { repeatsPaint: true, measure: twoPages },
  other: { repeatsPaint: true, measure: twoPages },
  // The same files again, which shows how far two results differ by chance.
  otherAgain: { page: 'other', measure: twoPages },
  included: { repeatsPaint: true, measure: (tab) => settled(tab, 2500) },
  otherIncluded: { page: 'other-included', repeatsPaint: true, measure: (tab) => settled(tab, 2500) },
  // The first page fetches the content. The second has the kept copy, and its loader comes over the network again.
  edited: {
    rounds: 3,
    async measure(tab) {
      await settled(tab, 3000);
      await tab.send('Network.clearBrowserCache');
      await tab.goto(await tab.evaluate(() => new URL('?page=2', location.href).href));
      const results = await settled(tab, 3000);
      if (!(await tab.evaluate(() => !!window.inside('bh-header', '[part=announcement]'))))
        throw new Error('The second page shows no announcement.');
      return results;
    },
  },
  // Loads of their own, or the currency list's downloads would be charged to the second page.
  clicks: { page: 'host', rounds: 5, measure: clicks },
  otherClicks: { page: 'other-host', rounds: 5, measure: clicks },
  intent: { page: 'script', rounds: 5, measure: clickAfterIntent },
  otherIntent: { page: 'other', rounds: 5, measure: clickAfterIntent },
  built: {
    rounds: 3,
    async measure(tab) {
      const results = await settled(tab);
      if (isPhone(tab)) await openMenu(tab);
      return { ...results, panelClick: await click(tab, 'nav summary', ['bh-header', 'nav [open]']) };
    },
  },
  sticky: { rounds: 2, measure: useCompactHeader },
  overlay: { rounds: 2, measure: useCompactHeader },
  rendered: {
    rounds: 3,
    async measure(tab) {
      const results = await settled(tab);
      if (isPhone(tab)) await openMenu(tab);
      return { ...results, loginClick: await click(tab, '.login', DIALOG) };
    },
  },
};

const PAINT_REPEATS = 2;

/** The loads that a name stands for in one round. */
export function loadsOf(name, round) {
  const { rounds = Infinity, repeatsPaint } = LOADS[name];
  if (round >= rounds) return [];
  return [{ name }, ...Array(repeatsPaint ? PAINT_REPEATS : 0).fill({ name, isShort: true })];
}

export async function measureLoad(tab, origin, { name, isShort }) {
  const { page = name, watch = SHELL, measure } = LOADS[name];
  await tab.prepare(probe, watch);
  await slowDown(tab);
  await tab.goto(`${origin}/${page}/`);
  if (!isShort) return measure(tab);
  const { firstPaint, navigation, consent } = await settled(tab, 1000);
  return { firstPaint, navigation, consent };
}

/** Whether header and consent box paint when every script but the loader is refused. */
export async function paintsFromLoaderAlone(tab, origin) {
  tab.on('Fetch.requestPaused', ({ requestId }) => {
    // The tab may close while a retry is still being refused.
    tab.send('Fetch.failRequest', { requestId, errorReason: 'Failed' }).catch(() => undefined);
  });
  await tab.send('Fetch.enable', { patterns: [{ urlPattern: '*/chunks/*' }] });
  await tab.prepare(probe, SHELL);
  await tab.goto(`${origin}/script/`);
  const { navigation, consent } = await settled(tab, 1000);
  return navigation > 0 && consent > 0;
}
