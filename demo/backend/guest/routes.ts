import { randomUUID } from 'node:crypto';
import { isIP } from 'node:net';
import { Hono } from 'hono';
import { readFields } from '../http/body.js';
import { email, identifier, optional, shortText } from '../http/fields.js';
import { refuse } from '../http/refusal.js';
import { SAMPLE_RATES } from './rates.js';
import { regionOf } from './regions.js';

/** The calls that need no account. Nothing that they receive is kept. */
export function guestRoutes(): Hono {
  return new Hono()
    .get('/geoip/v1/currency-rates/', (c) => c.json(SAMPLE_RATES))
    .get('/geoip/v1/region/', (c) => {
      const ip = c.req.query('ip');
      if (ip && !isIP(ip)) refuse(400, { ip: 'Enter a valid IPv4 or IPv6 address.' });
      return c.json(regionOf(ip));
    })
    .post('/marketing/signup/', async (c) =>
      c.json(await readFields(c, { email, customerSource: shortText }), 201),
    )
    .post('/session/', async (c) => {
      await readFields(c, { id: identifier, xm_id: optional(identifier) });
      return c.json(randomUUID());
    });
}
