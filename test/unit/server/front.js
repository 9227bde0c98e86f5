// A site's front as docs/server.md builds it. The same file runs in Node and, bundled, on workerd.
import { createHandler, prefetch, renderHead, renderShell, resolveVisit } from 'bh-shell/server';

const sites = new Map();
const realNow = Date.now;
let skipped = 0;

export function skipTime(milliseconds) {
  skipped += milliseconds;
  Date.now = () => realNow() + skipped;
}

export function addSite(id, config, options) {
  const handle = createHandler(config, options);
  sites.set(id, async (request) => {
    const answer = await handle(request);
    if (answer) return answer;
    const plain = resolveVisit(request, config);
    const visit = request.headers.has('X-Prefetch') ? await prefetch(plain, options) : plain;
    return Response.json(
      { ...visit, head: renderHead({}, visit), header: renderShell(visit).header },
      { headers: { 'X-Passed': 'true' } },
    );
  });
}

export const respond = (id, request) => sites.get(id)(request);

export default {
  async fetch(request) {
    const id = request.headers.get('X-Site');
    if (id) {
      // Miniflare's own hop sets Host, so the test's comes by another name.
      const headers = new Headers(request.headers);
      headers.set('Host', headers.get('X-Host') ?? new URL(request.url).host);
      return respond(id, new Request(request, { headers }));
    }
    const [name, ...values] = await request.json();
    ({ addSite, skipTime })[name](...values);
    return new Response();
  },
};
