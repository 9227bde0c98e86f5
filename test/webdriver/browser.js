import { startOldFirefoxDriver, startWebKitDriver } from './drivers.js';

const PATIENCE = 60_000;
const START_PATIENCE = 12_000;
const START_ATTEMPTS = 5;
const ELEMENT_ID = 'element-6066-11e4-a52e-4f735466cecf';
export const KEYS = {
  enter: '\uE007',
  escape: '\uE00C',
  shift: '\uE008',
  tab: '\uE004',
  arrowup: '\uE013',
  arrowdown: '\uE015',
};

async function call(method, url, body, patience = PATIENCE) {
  const signal = AbortSignal.timeout(patience);
  const headers = { 'Content-Type': 'application/json' };
  const reply = await fetch(url, { method, headers, body: body && JSON.stringify(body), signal }).catch(
    (cause) => {
      throw new Error(`The browser did not answer ${method} ${url}`, { cause });
    },
  );
  const { value } = await reply.json();
  if (!reply.ok) throw new Error(`The browser said: ${value.error}. ${value.message}`);
  return value;
}

// WebKitGTK 2.50's browser now and then crashes as it starts, and its driver then waits for ever.
async function startSession(startDriver, capabilities, patience, attemptsLeft = START_ATTEMPTS) {
  const driver = await startDriver();
  const proxy = {
    proxyType: 'manual',
    httpProxy: driver.proxy,
    sslProxy: driver.proxy,
    noProxy: ['127.0.0.1', 'localhost', '*.localhost'],
  };
  try {
    const request = { capabilities: { alwaysMatch: { proxy, ...capabilities } } };
    const { sessionId } = await call('POST', `${driver.url}/session`, request, patience);
    return { driver, sessionId };
  } catch (error) {
    driver.stop();
    if (attemptsLeft > 1 && error.cause?.name === 'TimeoutError')
      return startSession(startDriver, capabilities, patience, attemptsLeft - 1);
    throw error;
  }
}

export const launchWebKit = async () => windowOf(await startSession(startWebKitDriver, {}, START_PATIENCE));

/** `prefs` are those of about:config. */
export async function launchOldFirefox(prefs) {
  const options = { args: ['-headless', '--width=1366', '--height=900'], prefs };
  return windowOf(await startSession(startOldFirefoxDriver, { 'moz:firefoxOptions': options }, PATIENCE));
}

/** A window with no cookies, driven by WebDriver classic. It reaches loopback alone. */
function windowOf({ driver, sessionId }) {
  const session = `${driver.url}/session/${sessionId}`;
  const post = (path, body = {}) => call('POST', session + path, body);
  const evaluate = (work, ...args) =>
    post('/execute/sync', { script: `return (${work})(...arguments)`, args });

  return {
    goto: (url) => post('/url', { url }),
    back: () => post('/back'),
    reload: () => post('/refresh'),
    /** Runs a function in the page. An element that it returns can be clicked, typed in or passed back. */
    evaluate,
    click: (element) => post(`/element/${element[ELEMENT_ID]}/click`),
    type: (element, text) => post(`/element/${element[ELEMENT_ID]}/value`, { text }),
    /** Sends the commands that follow to this frame. */
    enter: (frame) => post('/frame', { id: frame }),
    /** A PNG of one element. */
    async screenshot(element) {
      return Buffer.from(await call('GET', `${session}/element/${element[ELEMENT_ID]}/screenshot`), 'base64');
    },
    /** The window's outer size. It stays at least 447 px wide, so a phone's width takes a frame. */
    resize: (width, height) => post('/window/rect', { width, height }),
    close: () => call('DELETE', session).finally(driver.stop),
  };
}

/** Runs in a page: replaces its content with a focused frame, and resolves to the frame once loaded. */
export function showInFrame(src, width, height) {
  const frame = Object.assign(document.createElement('iframe'), { src, width, height });
  frame.style.cssText = 'position: fixed; top: 0; left: 0; border: 0; background: white';
  document.body.replaceChildren(frame);
  frame.focus();
  return new Promise((resolve) => frame.addEventListener('load', () => resolve(frame)));
}
