import { readFile } from 'node:fs/promises';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { createBackend } from '../../../demo/backend/index.js';

export const ALL_TAGS =
  '<bh-header></bh-header><main id="main"><h1>Host page</h1></main><bh-footer></bh-footer><bh-consent></bh-consent><bh-modal-host></bh-modal-host>';

export async function listen(fetch) {
  const server = await new Promise((resolve) => {
    const started = serve({ fetch, port: 0, hostname: '127.0.0.1' }, () => resolve(started));
  });
  return {
    port: server.address().port,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** A host site of a test's own under any host name, with the built files at /dist/ and the sample API. */
export async function startSite(backendOptions) {
  const backend = createBackend(backendOptions);
  const handlers = new Map();
  const requests = [];
  let page;

  const app = new Hono();
  app.use(async (c, next) => {
    const { method, url } = c.req;
    const body = method === 'POST' ? await c.req.raw.clone().text() : undefined;
    if (method !== 'OPTIONS') requests.push({ method, url, path: c.req.path, headers: c.req.header(), body });
    return (await handlers.get(c.req.path)?.(c)) ?? next();
  });
  app.get('/:folder{dist|node_modules}/*', async (c) => {
    const file = await readFile(`.${c.req.path}`).catch(() => null);
    const headers = { 'Content-Type': getMimeType(c.req.path), 'Access-Control-Allow-Origin': '*' };
    return file ? c.body(file, 200, headers) : c.notFound();
  });
  app.get('/api/sample/status/:code', (c) => c.json({}, Number(c.req.param('code'))));
  app.route('/', backend.app);
  app.get('*', (c) => (page ? c.html(page.html, 200, page.headers) : c.notFound()));

  const server = await listen(app.fetch);
  const origin = (host = 'www.bh.localhost') => `http://${host}:${server.port}`;
  const loader = `${origin('cdn.localhost')}/dist/bh-shell.js`;
  return {
    origin,
    loader,
    /** Every request so far, preflights aside. */
    requests,
    calls: (path) => requests.filter((request) => request.path === path),
    /** Answers a path with a Hono handler. One that returns nothing passes the request on. */
    handle: (path, handler) => handlers.set(path, handler),
    /** Sets the page that every other path answers with. `html` replaces it whole. */
    serve({ body = ALL_TAGS, head = '', config, lang = 'en', headers, html } = {}) {
      const settings = config
        ? `<script type="application/json" data-bh-config>${JSON.stringify(config)}</script>`
        : '';
      html ??= `<!doctype html><html lang="${lang}"><head><meta name="viewport" content="width=device-width"><title>Host</title><link rel="icon" href="data:,">${head}${settings}<script src="${loader}" async></script></head><body>${body}</body></html>`;
      page = { html, headers };
    },
    close() {
      backend.close();
      server.close();
    },
  };
}
