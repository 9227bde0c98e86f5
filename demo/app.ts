import { type Context, Hono } from 'hono';
import { setCookie } from 'hono/cookie';
import { artRoutes } from './art/index.js';
import { createBackend } from './backend/index.js';
import { PLACE_COOKIE } from './config/consent.js';
import { builtConfig } from './config/index.js';
import { LANGUAGES } from './content/text.js';
import { layout } from './layout.js';
import { adopt } from './pages/adopt.js';
import { notFound } from './pages/not-found.js';
import { filmRoutes } from './parts/film.js';
import { createRoutes } from './routes.js';
import { DIST_FOLDER, readInlined, staticFiles } from './site/files.js';
import { createSites } from './site/site.js';
import { createTracer } from './site/trace.js';
import { type PageFunction, visitOf } from './site/visit.js';
import { suggestionRoutes } from './suggestions.js';

const PREFIXES = ['', ...[...LANGUAGES, 'ar'].map((locale) => `/${locale}`)];

/** URL parsers let quotes and ampersands through in a host; no real host name has them. */
const HOST_NAME = /^([\w.-]+|\[[\da-f:.]+\])$/;

/** The whole demo. `dist` is the folder of the built shell. */
export function createDemo({ dist = DIST_FOLDER, backend = createBackend() } = {}): Hono {
  const siteAt = createSites(backend);

  const serve = (pageFunction: PageFunction) => async (c: Context) => {
    const visit = await visitOf(c.req.raw, siteAt(c.req.url));
    if (visit.ip) setCookie(c, PLACE_COOKIE, visit.ip);
    const page = await pageFunction(visit, c.req.param());
    return c.html(
      layout(page ?? notFound(visit), visit, await readInlined(dist)),
      page ? 200 : 404,
      visit.shell.headers,
    );
  };

  const app = new Hono();
  const routes = createRoutes(createTracer(app.fetch, siteAt));
  app.use(async (c, next) =>
    HOST_NAME.test(new URL(c.req.url).hostname) ? next() : c.text('The Host header is not a host name.', 400),
  );
  app.route(
    '/',
    staticFiles(dist, (address) => builtConfig(new URL(address))),
  );
  app.route('/', artRoutes());
  app.route('/', suggestionRoutes());
  app.route('/', backend.app);
  app.route('/', filmRoutes());
  app.use(async (c, next) => (await siteAt(c.req.url).handle(c.req.raw)) ?? next());
  for (const prefix of PREFIXES) {
    for (const [path, page] of Object.entries(routes)) app.get(prefix + path, serve(page));
    app.get(`${prefix}/adopt/`, async (c) => c.html(adopt(new URL(c.req.url), await readInlined(dist))));
  }
  app.notFound(serve(() => undefined));
  return app;
}
