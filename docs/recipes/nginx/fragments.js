import { serve } from '@hono/node-server';
import { createHandler } from 'bh-shell/server';

const handle = createHandler({ brand: 'main' });

export const server = serve({
  fetch: async (request) => (await handle(request)) ?? new Response('Not found', { status: 404 }),
  hostname: '127.0.0.1',
  port: Number(process.env.PORT ?? 3000),
});
