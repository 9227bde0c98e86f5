import { randomUUID } from 'node:crypto';
import { isIP } from 'node:net';
import { Hono } from 'hono';
import type { Receipt } from '../../core/consent/receipt.js';
import { email, identifier, optional, readFields, shortText } from './fields.js';
import { PATHS } from './paths.js';
import { SAMPLE_RATES } from './rates.js';
import { refuse } from './refusal.js';
import { regionOf } from './regions.js';

/** The calls that need no account. */
export function guestRoutes(signups: string[], receipts: Receipt[]): Hono {
  return new Hono()
    .get(PATHS.rates, (c) => c.json(SAMPLE_RATES))
    .get(PATHS.region, (c) => {
      const ip = c.req.query('ip');
      if (ip && !isIP(ip)) refuse(400, { ip: 'Enter a valid IPv4 or IPv6 address.' });
      return c.json(regionOf(ip));
    })
    .post(PATHS.signup, async (c) => {
      const signup = await readFields(c, { email, customerSource: shortText });
      signups.push(signup.email);
      return c.json(signup, 201);
    })
    .post(PATHS.session, async (c) => {
      await readFields(c, { id: identifier, xm_id: optional(identifier) });
      return c.json(randomUUID());
    })
    .get(PATHS.suggest, (c) => {
      const query = c.req.query('query') ?? '';
      const suggestions = [1, 2, 3].map((lot) => ({
        label: query,
        detail: `Lot ${lot}`,
        href: `/lot/${lot}/`,
      }));
      return c.json({ suggestions });
    })
    .post(PATHS.consent, async (c) => {
      const { consentId, decidedAt } = await readFields(c, { consentId: shortText, decidedAt: shortText });
      // The shell sends a receipt again when it did not see the reply.
      if (!receipts.some((known) => known.consentId === consentId && known.decidedAt === decidedAt))
        receipts.push(await c.req.json<Receipt>());
      return c.body(null, 204);
    });
}
