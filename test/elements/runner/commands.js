// What a test may ask of the runner, with `executeServerCommand`.

/** `settings` tells a test which engine it runs in, how many this run has, and which tests it is to run. */
export function tellSettings({ engineCount, grep = '' }) {
  return {
    name: 'settings',
    executeCommand({ command, session }) {
      if (command === 'settings') return { engine: session.browser.name, engineCount, grep };
    },
  };
}

/**
 * `share` takes an engine's measurement under a key, and answers with those that other engines have
 * shared under it in this run. So each pair of engines meets once, in whichever order they run.
 */
export function shareMeasurements() {
  const shared = new Map();
  return {
    name: 'share',
    executeCommand({ command, payload, session }) {
      if (command !== 'share') return undefined;
      const key = `${session.testRun} ${payload.key}`;
      const others = shared.get(key) ?? {};
      shared.set(key, { ...others, [session.browser.name]: payload.measurement });
      return others;
    },
  };
}

/** `text-size` sets Chromium's own font size, as a visitor does in its settings. */
export function setTextSize() {
  const connections = new WeakMap();
  return {
    name: 'text-size',
    async executeCommand({ command, payload: standard, session }) {
      if (command !== 'text-size') return undefined;
      const page = session.browser.getPage(session.id);
      if (!connections.has(page)) connections.set(page, await page.createCDPSession());
      await connections.get(page).send('Page.setFontSizes', { fontSizes: { standard } });
      return true;
    },
  };
}
