import { build } from 'esbuild';
import { Miniflare, Response as WorkerResponse } from 'miniflare';
import { afterAll, beforeAll, describe } from 'vitest';
import * as front from './front.js';

function onNode(callOut) {
  return {
    addSite: (id, config, options) => front.addSite(id, config, { ...options, fetch: callOut }),
    skipTime: front.skipTime,
    fetch: (id, url, init) => front.respond(id, new Request(url, init)),
  };
}

async function onWorkerd(callOut) {
  // From the built package, with no Node built-ins.
  const { outputFiles } = await build({
    entryPoints: ['test/unit/server/front.js'],
    bundle: true,
    write: false,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  const worker = new Miniflare({
    modules: [{ type: 'ESModule', path: 'front.js', contents: outputFiles[0].text }],
    compatibilityDate: '2026-04-01',
    cf: false,
    async outboundService(request) {
      const reply = await callOut(request);
      return new WorkerResponse(await reply.arrayBuffer(), {
        status: reply.status,
        headers: [...reply.headers],
      });
    },
  });
  await worker.ready;
  const call = (...body) =>
    worker.dispatchFetch('http://front/', { method: 'POST', body: JSON.stringify(body) });
  return {
    addSite: (...values) => call('addSite', ...values),
    skipTime: (milliseconds) => call('skipTime', milliseconds),
    fetch(id, url, { method, body, headers: { Host, ...headers } = {} }) {
      const named = { ...headers, ...(Host && { 'X-Host': Host }), 'X-Site': id };
      return worker.dispatchFetch(url, { method, body, headers: named, redirect: 'manual' });
    },
    dispose: () => worker.dispose(),
  };
}

/**
 * Runs the tests on Node and on workerd. `open(config, { upstream, timeout })` gives a new site, as a function
 * from a request to its reply, with that reply's `text` read. Where the handler passed, `visit` is set.
 */
export function onEachRuntime(defineTests) {
  describe.each([
    ['Node', onNode],
    ['workerd', onWorkerd],
  ])('on %s', (_, start) => {
    let runtime;
    let current;
    beforeAll(async () => {
      runtime = await start((request) => current(request));
    });
    afterAll(() => runtime?.dispose?.());

    async function open(config, { upstream, timeout = 20_000 } = {}) {
      const id = crypto.randomUUID();
      current = upstream ?? (() => new Response(null, { status: 404 }));
      await runtime.addSite(id, structuredClone(config), { timeout });
      return async (url, headers = {}, method = 'GET', body = undefined) => {
        const response = await runtime.fetch(id, url, { headers, method, body });
        const text = await response.text();
        const visit = response.headers.has('X-Passed') ? JSON.parse(text) : undefined;
        const sent = Object.fromEntries(response.headers);
        return {
          status: visit ? 'passed' : response.status,
          location: sent.location,
          headers: sent,
          cookies: response.headers.getSetCookie(),
          text,
          visit,
        };
      };
    }
    defineTests({ open, skipTime: (milliseconds) => runtime.skipTime(milliseconds) });
  });
}
