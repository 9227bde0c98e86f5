// What a test may ask of the runner, with `executeServerCommand`.

/** `settings` tells a test which engine it runs in, and what this run was asked for. */
export function tellSettings({ engineCount, examples = '' }) {
  const exampleWords = examples
    .toLowerCase()
    .split(',')
    .map((word) => word.trim())
    .filter(Boolean);
  return {
    name: 'settings',
    executeCommand({ command, session }) {
      if (command === 'settings') return { engine: session.browser.name, engineCount, exampleWords };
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
