/* global HTMLRewriter */
import { createHandler, prefetch, renderShell, resolveVisit } from 'bh-shell/server';

let handle;

const replaceWith = (html) => ({ element: (element) => element.replace(html, { html: true }) });

export default {
  async fetch(request, env) {
    handle ??= createHandler(env.SHELL_CONFIG);
    const answer = await handle(request);
    if (answer) return answer;

    const page = await fetch(request);
    if (!page.headers.get('Content-Type')?.startsWith('text/html')) return page;

    const ip = request.headers.get('CF-Connecting-IP');
    const visit = await prefetch(resolveVisit(request, env.SHELL_CONFIG), { ip });
    const { header, footer } = renderShell(visit);
    const response = new HTMLRewriter()
      .on('bh-header', replaceWith(header))
      .on('bh-footer', replaceWith(footer))
      .transform(page);
    // The page is personal now, and no longer what the origin's validators describe.
    for (const name of ['ETag', 'Last-Modified']) response.headers.delete(name);
    response.headers.append('Vary', visit.headers.Vary);
    if (!page.headers.get('Cache-Control')?.includes('no-store')) {
      response.headers.set('Cache-Control', visit.headers['Cache-Control']);
    }
    return response;
  },
};
