import { httpUrl } from '../core/lib/urls.js';
import { createHandler } from '../server/handler.js';
import { createStandIn, type StandIn } from './stand-in/index.js';
import { askStandIn, createVisitorRuntime, standInPathOf, type Visitor } from './visitor.js';

/** What we use of Playwright's `Route`. */
interface Route {
  request(): {
    url(): string;
    method(): string;
    allHeaders(): Promise<Record<string, string>>;
    postData(): string | null;
    isNavigationRequest(): boolean;
  };
  fulfill(reply: { status: number; headers: Record<string, string>; body: string }): Promise<void>;
  fallback(): Promise<void>;
}

/** What we use of Playwright's `BrowserContext`. */
interface Context {
  addCookies(cookies: { name: string; value: string; url: string }[]): Promise<void>;
  route(matches: (url: URL) => boolean, handler: (route: Route) => Promise<void>): Promise<unknown>;
}

async function requestOf(route: Route): Promise<Request> {
  const sent = route.request();
  // HTTP/2's own fields, such as `:path`, are no headers.
  const headers = Object.entries(await sent.allHeaders()).filter(([name]) => name[0] !== ':');
  return new Request(sent.url(), { method: sent.method(), headers, body: sent.postData() });
}

async function fulfill(route: Route, request: Request, response: Response): Promise<void> {
  const cookies = response.headers.getSetCookie();
  const headers = {
    ...Object.fromEntries(response.headers),
    ...(cookies.length && { 'set-cookie': cookies.join('\n') }),
    // The site under test may be at any address.
    'access-control-allow-origin': request.headers.get('Origin') ?? '*',
    'access-control-allow-credentials': 'true',
  };
  await route.fulfill({ status: response.status, headers, body: await response.text() });
}

/** Gives a Playwright context a visitor of the site at `url`, and answers the shell's calls with a stand-in. */
export async function setUpBrowser(
  context: Context,
  url: string | undefined,
  visitor: Visitor = {},
): Promise<StandIn> {
  const site = httpUrl(url);
  if (!site)
    throw new TypeError(`bh-shell: setUpBrowser needs the http(s) address of your site, not ${url}.`);
  const { config = {} } = visitor;
  const standIn = createStandIn({ accessTokenSeconds: 86_400, loginPage: () => `${site.origin}/login/` });
  const { shell } = createVisitorRuntime(site, visitor, standIn);
  const { store, cookies, page } = shell;
  if (visitor.customer !== null && !store.get(page.hasSignIn)) {
    throw new Error(
      `bh-shell: Under this config, nobody can be signed in at ${site.hostname}. ` +
        'Add it to the brand’s "hosts", or give customer: null to test a partner’s page.',
    );
  }
  await context.addCookies(
    [...store.get(cookies.all)].map(([name, value]) => ({ name, value, url: site.origin })),
  );

  // The site's own handler would ask the real backend.
  const fetch = async (request: Request): Promise<Response> =>
    (await askStandIn(standIn, request, shell)) ?? new Response(null, { status: 404 });
  const handle = config.handlerUrl ? createHandler(config, { fetch }) : undefined;
  const isForHandler = ({ pathname }: URL): boolean => !!handle && pathname.includes('/_shell/auth/');

  await context.route(
    (address) => isForHandler(address) || !!standInPathOf(shell, address),
    async (route) => {
      // A page of the site may share its path with a call.
      if (route.request().isNavigationRequest()) return route.fallback();
      const request = await requestOf(route);
      const response = isForHandler(new URL(request.url))
        ? await handle?.(request)
        : await askStandIn(standIn, request, shell);
      return response ? fulfill(route, request, response) : route.fallback();
    },
  );
  return standIn;
}
