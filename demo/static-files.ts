import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import { cors } from 'hono/cors';
import { etag } from 'hono/etag';

export const DIST_PATH = '/_shell/dist';
export const DIST_FOLDER = fileURLToPath(new URL('../dist', import.meta.url));

const PUBLIC_FOLDER = fileURLToPath(new URL('./public', import.meta.url));
const LIT_HTML = fileURLToPath(new URL('../node_modules/lit-html/lit-html.js', import.meta.url));

/** Chunk names hold a hash of their content; fonts and flags rarely change; the rest is checked each time. */
const LIFETIMES = [
  [`${DIST_PATH}/chunks/`, 'public, max-age=31536000, immutable'],
  [`${DIST_PATH}/assets/`, 'public, max-age=3600'],
] as const;

const cacheControl: MiddlewareHandler = async (c, next) => {
  await next();
  const lifetime = c.res.ok && LIFETIMES.find(([folder]) => c.req.path.startsWith(folder))?.[1];
  c.header('Cache-Control', lifetime || 'no-cache');
};

export function staticFiles(dist: string): Hono {
  const app = new Hono().use(`${DIST_PATH}/*`, cors());
  for (const [prefix, root] of Object.entries({ [DIST_PATH]: dist, '/static': PUBLIC_FOLDER })) {
    const files = serveStatic({ root, rewriteRequestPath: (path) => path.slice(prefix.length) });
    app.get(`${prefix}/*`, compress(), etag(), cacheControl, files, (c) => c.text('No such file.', 404));
  }
  return app
    .get('/vendor/lit-html.js', serveStatic({ path: LIT_HTML }))
    .get('/favicon.ico', serveStatic({ path: `${PUBLIC_FOLDER}/icon.svg` }))
    .get('/robots.txt', (c) => c.text('User-agent: *\nDisallow: /account/\nDisallow: /api/\n'));
}
