/* global HTMLRewriter */
import { createHandler, prefetch, renderTag, resolveVisit } from 'bh-shell/server';

let handle;

/** Fills the page's own tag, whose attributes and children stay. */
const fillFor = (visit) => ({
  element(tag) {
    if (tag.hasAttribute('data-rendered')) return;
    // HTMLRewriter gives values as they are written in the page.
    const written = [...tag.attributes].map(([name, value]) => [name, value.replaceAll('&amp;', '&')]);
    const { attributes, content } = renderTag(tag.tagName, Object.fromEntries(written), visit);
    for (const [name, value] of Object.entries(attributes)) tag.setAttribute(name, value);
    tag.prepend(content, { html: true });
  },
});

export default {
  async fetch(request, env, context) {
    handle ??= createHandler(env.SHELL_CONFIG);
    const ip = request.headers.get('CF-Connecting-IP');
    const answering = handle(request, { ip });
    // A refresh that other tabs wait for must finish, even if this visitor's connection ends.
    context.waitUntil(answering);
    const answer = await answering;
    if (answer) return answer;

    const page = await fetch(request);
    if (!page.headers.get('Content-Type')?.startsWith('text/html')) return page;

    const visit = await prefetch(resolveVisit(request, env.SHELL_CONFIG), { ip });
    const response = new HTMLRewriter().on('bh-header, bh-footer', fillFor(visit)).transform(page);
    // The page is personal now, and no longer what the origin's validators describe.
    for (const name of ['ETag', 'Last-Modified']) response.headers.delete(name);
    response.headers.append('Vary', visit.headers.Vary);
    if (!page.headers.get('Cache-Control')?.includes('no-store')) {
      response.headers.set('Cache-Control', visit.headers['Cache-Control']);
    }
    return response;
  },
};
