import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Hono, type MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import { cors } from 'hono/cors';
import { etag } from 'hono/etag';
import { serveStatic } from 'hono/serve-static';

export const DIST_PATH = '/_shell/dist';
export const DIST_FOLDER = fileURLToPath(new URL('../dist', import.meta.url));

const PUBLIC_FOLDER = fileURLToPath(new URL('./public', import.meta.url));
const LIT_HTML = fileURLToPath(new URL('../node_modules/lit-html/lit-html.js', import.meta.url));

/** Where a build puts the chunks that it replaces, for the pages that are already open. */
const RETIRED_FOLDER = fileURLToPath(new URL('../node_modules/.cache/bh-shell/retired', import.meta.url));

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

/** Reads each file in one go, since a build may replace it between a look at its size and a stream of it. */
const serve = (options: Omit<Parameters<typeof serveStatic>[0], 'getContent'>): MiddlewareHandler =>
  serveStatic({ root: '', join, getContent: (file) => readFile(file).catch(() => null), ...options });

export function staticFiles(dist: string): Hono {
  const app = new Hono().use(`${DIST_PATH}/*`, cors());
  const folders = { [DIST_PATH]: [dist, RETIRED_FOLDER], '/static': [PUBLIC_FOLDER] };
  for (const [prefix, roots] of Object.entries(folders)) {
    const files = roots.map((root) =>
      serve({ root, rewriteRequestPath: (path) => path.slice(prefix.length) }),
    );
    app.use(`${prefix}/*`, compress(), etag(), cacheControl, ...files);
    app.get(`${prefix}/*`, (c) => c.text('No such file.', 404));
  }
  return app
    .get('/vendor/lit-html.js', serve({ path: LIT_HTML }))
    .get('/favicon.ico', serve({ path: `${PUBLIC_FOLDER}/icon.svg` }))
    .get('/robots.txt', (c) => c.text('User-agent: *\nDisallow: /account/\nDisallow: /api/\n'));
}
