/// <reference types="node" />
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import type { Receipt } from '../../core/consent/receipt.js';
import { httpUrl } from '../../core/lib/urls.js';
import { accountRoutes, bearerOf } from './account-routes.js';
import { createCustomers, type Mail, type SampleCustomer } from './customers.js';
import { guestRoutes } from './guest-routes.js';
import { type StandInOptions, withDefaults } from './options.js';
import { outboxPage } from './outbox.js';
import { PATHS } from './paths.js';
import { Refusal, refuse } from './refusal.js';
import { createSignIns, type Tokens } from './sign-ins.js';
import { languageOf } from './texts.js';

/** A backend that answers each of the shell's calls from memory. */
export interface StandIn {
  /** Answers a call by its path, on any host, and shows the mails at `/outbox/`. Anything else gets 404. */
  fetch(request: Request): Promise<Response>;
  /** Signs the sample customer in, with these details changed. Another `email` makes another customer. */
  signIn(details?: Partial<SampleCustomer>): Tokens & { customer: SampleCustomer };
  /** Whose access token a request carries, for routes of your own. */
  customerOf(request: Request): SampleCustomer | undefined;
  /** What it would have mailed, oldest first. */
  mails: Mail[];
  /** The addresses that have subscribed to the newsletter. */
  signups: string[];
  receipts: Receipt[];
}

/** Whether an address is on this machine. */
export const isLocal = (address: string): boolean =>
  /(^|\.)localhost$|^127(\.\d+){3}$|^\[::1]$/.test(httpUrl(address)?.hostname ?? '');

const FROM_ANY_PAGE = [PATHS.rates, PATHS.region, PATHS.signup, PATHS.suggest, PATHS.consent];

const allowPages = cors({
  origin(origin, c) {
    if (FROM_ANY_PAGE.includes(c.req.path)) return '*';
    return isLocal(origin) ? origin : null;
  },
  allowMethods: ['GET', 'POST'],
  allowHeaders: ['Authorization', 'Content-Type', 'sentry-trace', 'baggage'],
  exposeHeaders: ['Date', 'Retry-After'],
});

/** Each stand-in has a memory of its own. It has no defence against a stranger, so keep it on loopback. */
export function createStandIn(given: Partial<StandInOptions> = {}): StandIn {
  const options = withDefaults(given);
  const customers = createCustomers();
  const signIns = createSignIns(options);
  const kept: Pick<StandIn, 'mails' | 'signups' | 'receipts'> = { mails: [], signups: [], receipts: [] };

  const app = new Hono()
    .use(allowPages, bodyLimit({ maxSize: 16 * 1024, onError: () => refuse(413, 'The body is over 16 KB.') }))
    .use(async (c, next) => {
      await next();
      c.header('Cache-Control', 'no-store');
    })
    .route('/', guestRoutes(kept.signups, kept.receipts))
    .route('/', accountRoutes(customers, signIns, kept.mails, options))
    .get('/outbox/', (c) => c.html(outboxPage(kept.mails)))
    .notFound((c) => c.json({ detail: `The stand-in does not answer ${c.req.method} ${c.req.path}.` }, 404))
    .onError((error, c) => {
      if (error instanceof Refusal) return error.toResponse(languageOf(c.req.raw));
      throw error;
    });

  return {
    ...kept,
    fetch: async (request) => app.fetch(request),
    signIn(details = {}) {
      const account = customers.save(details);
      return { ...signIns.start(account), customer: { ...account.customer } };
    },
    customerOf: (request) => signIns.find(bearerOf(request), 'access')?.account.customer,
  };
}
