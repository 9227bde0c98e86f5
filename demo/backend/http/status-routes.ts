import { Hono } from 'hono';
import { refuse } from './refusal.js';

const WITHOUT_BODY = [204, 205, 304];

/** Answers with any status, for trying retries and error reports. */
export function statusRoutes(): Hono {
  return new Hono().get('/status/:code', (c) => {
    const code = c.req.param('code');
    if (!/^[2-5]\d\d$/.test(code)) refuse(400, 'The status must be from 200 to 599.');
    const status = Number(code);
    return WITHOUT_BODY.includes(status)
      ? new Response(null, { status })
      : Response.json({ detail: `A sample ${status} reply.` }, { status });
  });
}
