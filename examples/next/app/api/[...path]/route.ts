const BACKEND_URL = process.env.BACKEND_URL ?? 'http://127.0.0.1:4173';
const FORWARDED = ['authorization', 'content-type'];

/** Stands in for the house's API on this origin, by asking the demo's backend. */
async function forward(request: Request): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  return fetch(BACKEND_URL + pathname + search, {
    method: request.method,
    headers: [...request.headers].filter(([name]) => FORWARDED.includes(name)),
    body: request.method === 'POST' ? await request.text() : undefined,
  });
}

export { forward as GET, forward as POST };
