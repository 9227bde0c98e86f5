import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { biddingRoutes } from './accounts/bidding-routes.js';
import { createCustomers, type Mail } from './accounts/customers.js';
import { createLoginCodes } from './accounts/login-codes.js';
import { createLoginLimit } from './accounts/login-limit.js';
import { passwordResetRoutes } from './accounts/password-reset-routes.js';
import { signInRoutes } from './accounts/sign-in-routes.js';
import { createSignIns } from './accounts/sign-ins.js';
import { createLog } from './bounded.js';
import { createCallCounts } from './console/call-counts.js';
import { consoleRoutes } from './console/routes.js';
import { errorRoutes, type ErrorReport } from './errors/routes.js';
import { flagRoutes } from './flags/routes.js';
import { createFlagService } from './flags/service.js';
import { receiptRoutes, type Receipt } from './guest/receipt-routes.js';
import { guestRoutes } from './guest/routes.js';
import { gates } from './http/gates.js';
import { languageOf } from './http/language.js';
import { Refusal } from './http/refusal.js';
import { statusRoutes } from './http/status-routes.js';
import { withDefaults, type BackendOptions } from './options.js';
import { pageRoutes } from './pages/routes.js';
import { contentOf, unedited } from './console/content.js';

export { CODE_ACCOUNT, SAMPLE_ACCOUNT } from './accounts/customers.js';
export { FLAG_CLIENT_ID } from './flags/routes.js';
export type { BackendOptions } from './options.js';

export interface Backend {
  /** Mount it at `/`. It answers only under /api/, /console/ and /outbox/. */
  app: Hono;
  /** Ends open streams and held requests, which would keep a server from closing. */
  close(): void;
}

/** A stand-in for the house's API, flag service and error ingest. Each instance has its own memory. */
export function createBackend(given: Partial<BackendOptions> = {}): Backend {
  const options = withDefaults(given);
  const customers = createCustomers();
  const signIns = createSignIns(options);
  const limit = createLoginLimit(options);
  const flags = createFlagService();
  const calls = createCallCounts();
  const events = createLog<Record<string, unknown>>(200);
  const dataLayer = createLog<Record<string, unknown>>(200);
  const reports = createLog<ErrorReport>(100);
  const receipts = createLog<Receipt>(200);
  const outbox = createLog<Mail>(50);
  const edits = unedited();

  const app = new Hono()
    .use('/api/*', calls.middleware)
    .route('/api', gates())
    .route('/api', guestRoutes())
    .route('/api', receiptRoutes(receipts))
    .route('/api', signInRoutes(customers, signIns, limit, createLoginCodes(outbox)))
    .route('/api/account', passwordResetRoutes(customers, signIns, limit, outbox, options))
    .route('/api/account', biddingRoutes(signIns))
    .route('/api/flags', flagRoutes(flags, events))
    .route('/api/errors', errorRoutes(reports))
    .route('/api/console', consoleRoutes({ flags, events, dataLayer, reports, receipts, calls, edits }))
    .get('/api/content/', (c) => c.json(contentOf(edits)))
    .route('/api/sample', statusRoutes())
    .route('/', pageRoutes(outbox))
    .onError((error, c) => {
      if (error instanceof Refusal) return error.toResponse(languageOf(c));
      if (error instanceof HTTPException) return error.getResponse();
      console.error(error);
      return c.json({ detail: 'The demo backend failed.' }, 500);
    });

  return { app, close: flags.disconnect };
}
