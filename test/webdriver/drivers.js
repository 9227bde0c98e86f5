import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { findOldFirefox, findWebKit } from '../../scripts/programs.mjs';

export const WEBKIT_MISSING =
  'WebKit is missing. On Debian or Ubuntu, install the packages webkit2gtk-driver and xvfb.';

export const OLD_FIREFOX_MISSING =
  'Firefox 133 is missing. With micromamba on the PATH, `npm run test:extended` installs it.';

async function listen(onConnection) {
  const server = createServer(onConnection).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

async function freePort() {
  const server = await listen();
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function displayOf(xvfb) {
  const number = (await text(xvfb.stdio[3])).trim();
  if (!number) throw new Error('Xvfb ended before it opened a display.');
  return `:${number}`;
}

async function untilAnswering(url, driver) {
  while (!(await fetch(`${url}/status`).catch(() => null))) {
    if (driver.exitCode !== null || driver.signalCode) throw new Error('The driver ended as it started.');
    await sleep(50);
  }
}

/** Starts a driver through `spawnDriver(port, children)`, and a proxy that hangs up on every request. */
async function startDriver(spawnDriver) {
  const proxy = await listen((socket) => socket.destroy());
  const children = [];
  function stop() {
    process.off('exit', stop);
    for (const child of children) child.kill();
    proxy.close();
  }
  process.on('exit', stop);

  try {
    const port = await freePort();
    const driver = await spawnDriver(port, children);
    children.push(driver);
    const url = `http://127.0.0.1:${port}`;
    await untilAnswering(url, driver);
    return { url, proxy: `127.0.0.1:${proxy.address().port}`, stop };
  } catch (error) {
    stop();
    throw error;
  }
}

/** WebKitGTK gets a display of its own, and ends when that does. */
export const startWebKitDriver = () =>
  startDriver(async (port, children) => {
    if (!findWebKit()) throw new Error(WEBKIT_MISSING);
    const screen = ['-displayfd', '3', '-noreset', '-nolisten', 'tcp', '-screen', '0', '1600x1200x24'];
    const xvfb = spawn('Xvfb', screen, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
    children.push(xvfb);
    const env = {
      ...process.env,
      DISPLAY: await displayOf(xvfb),
      GDK_BACKEND: 'x11',
      // With no GPU, the compositor draws through Mesa's software OpenGL, in which it now and then crashes.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    };
    return spawn(findWebKit(), [`--port=${port}`], { env, stdio: 'ignore' });
  });

export const startOldFirefoxDriver = () =>
  startDriver((port) => {
    if (!findOldFirefox()) throw new Error(OLD_FIREFOX_MISSING);
    const { browser, driver } = findOldFirefox();
    return spawn(driver, [`--port=${port}`, '--websocket-port=0', `--binary=${browser}`], {
      stdio: 'ignore',
    });
  });
