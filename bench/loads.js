import { probe } from './probe.js';

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;
const SETTLE = 5000;
// A new context starts processes of its own, which on two cores would slow whichever page loaded meanwhile.
const CONTEXT_START = 1500;

/** Opens a page with a cold cache on a slow phone's network and CPU, and runs `work` on it. */
async function coldLoad(browser, url, width, work) {
  const context = await browser.newContext({ viewport: { width, height: 800 } });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(probe);
  await page.waitForTimeout(CONTEXT_START);
  await page.goto(url);
  const result = await work(page);
  await context.close();
  return result;
}

async function settled(page, wait) {
  await page.waitForTimeout(wait);
  return page.evaluate(() => {
    const { navigation, firstPaint } = window.results;
    const scripts = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
    return {
      ...window.results,
      navigation: Math.max(navigation, firstPaint),
      scriptBytes: scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
    };
  });
}

/** From pressing a control of the header to the paint of what it opens. */
async function click(page, control, [tag, opened]) {
  const { x, y } = await page.evaluate(
    ([selector, host, target]) => {
      const pressed = new Promise((resolve) =>
        addEventListener('pointerdown', ({ timeStamp }) => resolve(timeStamp), { once: true }),
      );
      window.latency = pressed.then(
        async (start) => (await window.paintedWhen(() => window.inside(host, target))) - start,
      );
      const box = window.inside('bh-header', selector).getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    [control, tag, opened],
  );
  await page.mouse.click(x, y);
  const latency = await page.evaluate(() => window.latency);
  await page.waitForTimeout(300);
  return latency;
}

const DIALOG = ['bh-modal-host', 'dialog[open]'];

/** One load of each page, in turn. */
export async function measureRound(browser, origin, width) {
  const load = (name, work) => coldLoad(browser, `${origin}/${name}/`, width, work);
  const mobile = width < 992;
  const openMenu = (page) =>
    click(page, mobile ? '.toggle' : 'summary', ['bh-header', mobile ? ':popover-open' : '[open]']);
  return {
    floor: await load('floor', (page) => settled(page, 500)),
    peer: await load('peer', (page) => settled(page, SETTLE)),
    script: await load('script', async (page) => ({
      ...(await settled(page, SETTLE)),
      menuClick: await openMenu(page),
      currencyClick: await click(page, '[part=currency]', DIALOG),
    })),
    rendered: await load('rendered', async (page) => {
      const results = await settled(page, SETTLE);
      if (mobile) await openMenu(page);
      return { ...results, loginClick: await click(page, '.login', DIALOG) };
    }),
  };
}

/** Whether header and consent box paint when every script but the loader is refused. */
export async function paintsFromLoaderAlone(browser, origin) {
  const page = await browser.newPage();
  await page.route('**/chunks/**', (route) => route.abort());
  await page.addInitScript(probe);
  await page.goto(`${origin}/script/`);
  const { navigation, consent } = await settled(page, 1000);
  await page.close();
  return navigation > 0 && consent > 0;
}
