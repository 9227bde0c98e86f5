// Playwright and Puppeteer enable the inspector's Runtime domain, under which V8 captures stacks and
// parses scripts again. No visitor pays for that, so this driver never sends `Runtime.enable`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { CHROMIUM_ARGS, findChromium } from '../scripts/programs.mjs';
import { connect } from './protocol.js';

const LOAD_PATIENCE = 60_000;
const HEIGHT = 800;

/** A tab with cookies and a cache of its own. */
async function openTab(connection, width) {
  const { browserContextId } = await connection.send('Target.createBrowserContext');
  const { targetId } = await connection.send('Target.createTarget', { url: 'about:blank', browserContextId });
  const { sessionId } = await connection.send('Target.attachToTarget', { targetId, flatten: true });
  const send = (method, params) => connection.send(method, params, sessionId);
  await send('Page.enable');
  await send('Emulation.setFocusEmulationEnabled', { enabled: true });
  await send('Emulation.setDeviceMetricsOverride', {
    width,
    height: HEIGHT,
    deviceScaleFactor: 1,
    mobile: false,
  });
  const callOf = (work, args) => `(${work})(...${JSON.stringify(args)})`;

  return {
    width,
    send,
    on: (method, listener) => connection.events.on(`${sessionId} ${method}`, listener),
    /** Runs a function in each page to come, before its own scripts. */
    prepare: (work, ...args) => send('Page.addScriptToEvaluateOnNewDocument', { source: callOf(work, args) }),
    async goto(url) {
      const signal = AbortSignal.timeout(LOAD_PATIENCE);
      const loaded = once(connection.events, `${sessionId} Page.loadEventFired`, { signal });
      const [{ errorText }] = await Promise.all([send('Page.navigate', { url }), loaded]);
      if (errorText) throw new Error(`${url}: ${errorText}`);
    },
    async evaluate(work, ...args) {
      const { result, exceptionDetails } = await send('Runtime.evaluate', {
        expression: callOf(work, args),
        awaitPromise: true,
        returnByValue: true,
      });
      if (exceptionDetails) throw new Error(`In the page: ${result.description ?? result.value}`);
      return result.value;
    },
    async click({ x, y }) {
      const mouse = (type, rest) => send('Input.dispatchMouseEvent', { type, x, y, ...rest });
      const left = { button: 'left', clickCount: 1 };
      await Promise.all([mouse('mouseMoved'), mouse('mousePressed', left), mouse('mouseReleased', left)]);
    },
    close: () => connection.send('Target.disposeBrowserContext', { browserContextId }),
  };
}

/** A headless Chromium that reaches localhost alone. It ends when this process does. */
export async function launchChromium() {
  const program = await findChromium();
  if (!program) throw new Error('Chromium is missing. Install it, or set CHROME_PATH.');
  const profile = await mkdtemp(path.join(tmpdir(), 'bh-bench-'));
  const args = [
    ...CHROMIUM_ARGS,
    '--headless',
    '--hide-scrollbars',
    '--disable-extensions',
    '--disable-dev-shm-usage',
    '--remote-debugging-pipe',
    `--user-data-dir=${profile}`,
    '--no-startup-window',
    '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost',
  ];
  const chromium = spawn(program, args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] });
  const ended = once(chromium, 'exit');
  const connection = connect(chromium);
  const { product } = await connection.send('Browser.getVersion');
  return {
    version: product.split('/')[1],
    /** Runs `work` in a new tab, and closes it. */
    async withTab(width, work) {
      const tab = await openTab(connection, width);
      const result = await work(tab);
      await tab.close();
      return result;
    },
    async close() {
      chromium.kill();
      await ended;
      await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
