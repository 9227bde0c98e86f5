// What a load can do with its tab.
import { setTimeout as sleep } from 'node:timers/promises';

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;
const UNTOUCHED = 5000;
// A new tab starts processes of its own, which on two cores would slow whichever page loaded meanwhile.
const TAB_START = 1500;

/** Gives a new tab a slow phone's network and CPU. */
export async function slowDown(tab) {
  await tab.send('Network.enable');
  await tab.send('Network.emulateNetworkConditions', NETWORK);
  await tab.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await sleep(TAB_START);
}

/** Leaves the page alone, then reads the probe's results and the bytes that came. */
export async function settled(tab, wait = UNTOUCHED) {
  await sleep(wait);
  return tab.evaluate(() => {
    const { navigation, firstPaint } = window.results;
    const entries = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
    const links = [...document.querySelectorAll('link[rel=prefetch]')].map(({ href }) => href);
    const prefetched = entries.filter(({ name }) => links.includes(name));
    const files = entries.filter((entry) => !prefetched.includes(entry));
    const scripts = files.filter(({ name }) => name.endsWith('.js'));
    const bytesOf = (some) => some.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    return {
      ...window.results,
      navigation: Math.max(navigation, firstPaint),
      scriptBytes: bytesOf(scripts),
      allBytes: bytesOf(files),
      prefetchedBytes: bytesOf(prefetched),
      prefetchedPages: prefetched.length,
      hasReact: scripts.some(({ name }) => name.includes('/chunks/react-')),
      firstScriptWasCached: scripts[0]?.transferSize === 0,
    };
  });
}

/** Goes on to another address with the same page, and gives the time of its styled navigation. */
export async function secondPage(tab) {
  await tab.goto(await tab.evaluate(() => new URL('?page=2', location.href).href));
  await tab.evaluate(() => window.paintedWhen(() => window.results.navigation && window.results.firstPaint));
  const { navigation, firstScriptWasCached } = await settled(tab, 0);
  if (!firstScriptWasCached) throw new Error('The second page did not find its script in the cache.');
  return navigation;
}

/** From pressing a control of the header to the paint of what it opens, given as `[tag, selector]`. */
export async function click(tab, control, opened) {
  const point = await tab.evaluate(
    (selector, target) => {
      const pressed = new Promise((resolve) =>
        addEventListener('pointerdown', ({ timeStamp }) => resolve(timeStamp), { once: true }),
      );
      window.latency = pressed.then(
        async (start) => (await window.paintedWhen(() => window.inside(...target))) - start,
      );
      const box = window.inside('bh-header', selector)?.getBoundingClientRect();
      if (!box?.width) throw new Error(`The header shows no ${selector}`);
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    control,
    opened,
  );
  await tab.click(point);
  const latency = await tab.evaluate(() => window.latency);
  await sleep(300);
  return latency;
}

/** Scrolls a little in each frame, as a visitor does. */
export const scrollTo = (tab, top) =>
  tab.evaluate(async (end) => {
    while (Math.abs(scrollY - end) >= 1) {
      scrollBy(0, Math.max(-40, Math.min(40, end - scrollY)));
      await new Promise(requestAnimationFrame);
    }
  }, top);

export const isPhone = (tab) => tab.width < 992;

/** Opens the mobile menu on a phone, else the language menu. */
export const openMenu = (tab) =>
  isPhone(tab)
    ? click(tab, '.toggle', ['bh-header', ':popover-open'])
    : click(tab, 'summary.picker', ['bh-header', '[open]']);

/** Opens the mobile menu on a phone, else rests the pointer on the header. It ends so long after it began. */
export async function showIntent(tab, milliseconds) {
  const waited = sleep(milliseconds);
  if (isPhone(tab)) await openMenu(tab);
  else await tab.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 5, y: 20 });
  await waited;
}
