import { createStandIn, type StandInOptions } from 'bh-shell/testing';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { brandAt, BRANDS } from '../content/brands.js';
import { biddingRoutes } from './bidding.js';
import { createLog } from './bounded.js';
import { contentOf, unedited } from './console/content.js';
import { consoleRoutes } from './console/routes.js';
import { errorRoutes, type ErrorReport } from './errors/routes.js';
import { flagRoutes } from './flags/routes.js';
import { createFlagService } from './flags/service.js';
import { fromAnyPage, fromThisOrigin } from './http.js';
import { languageOf } from './language.js';
import { pageRoutes } from './pages/routes.js';

export interface Backend {
  /** Mount it at `/`. It answers only under /api/, /console/ and /outbox/. */
  app: Hono;
  /** Ends open streams and held requests, which would keep a server from closing. */
  close(): void;
}

/** The login page of the site that asked, in the language that it asked in. */
function loginPage(request: Request): string {
  const { origin, hostname } = new URL(request.url);
  const usual = BRANDS[brandAt(hostname) ?? 'main'].lang;
  const lang = request.headers.get('Accept-Language') === 'ar-AE' ? 'ar' : (languageOf(request) ?? usual);
  return `${origin}${lang === usual ? '' : `/${lang}`}/login/`;
}

/** The package's stand-in answers the shell's calls. The rest stands for the house's own API and its vendors. */
export function createBackend(options: Partial<StandInOptions> = {}): Backend {
  const standIn = createStandIn({ loginPage, ...options });
  const flags = createFlagService();
  const events = createLog<Record<string, unknown>>(200);
  const dataLayer = createLog<Record<string, unknown>>(200);
  const reports = createLog<ErrorReport>(100);
  const edits = unedited();

  const app = new Hono()
    .use('/api/:area{flags|errors|content}/*', fromAnyPage)
    .use('/api/account/:list{bids|registrations|followed-lots}/', fromAnyPage)
    .use('/api/console/*', fromThisOrigin)
    .route('/api/account', biddingRoutes(standIn))
    .route('/api/flags', flagRoutes(flags, events))
    .route('/api/errors', errorRoutes(reports))
    .route(
      '/api/console',
      consoleRoutes({ flags, events, dataLayer, reports, receipts: standIn.receipts, edits }),
    )
    .get('/api/content/', (c) => c.json(contentOf(edits)))
    .route('/', pageRoutes())
    .all('/api/*', (c) => standIn.fetch(c.req.raw))
    .get('/outbox/', (c) => standIn.fetch(c.req.raw))
    .onError((error) => {
      if (error instanceof HTTPException) return error.getResponse();
      throw error;
    });

  return { app, close: flags.disconnect };
}
