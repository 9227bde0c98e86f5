import { expect, test } from 'vitest';
import { onEachRuntime } from './runtimes.js';
import { CONFIG, US, WWW } from './support.js';

const SITE = { ...CONFIG, handlerUrl: WWW, apiBase: 'https://api.example.com' };
const COOKIE = '__Host-Http-bh-refresh';

const jwt = (type) =>
  `e30.${Buffer.from(JSON.stringify({ type, jti: crypto.randomUUID(), iat: 1000, exp: Math.floor(new Date().getTime() / 1000) + 3600 })).toString('base64url')}.x`;

/** A backend whose refresh tokens work exactly once. `answers` replaces its reply to a path. */
function createBackend() {
  const [live, calls, answers] = [new Set(), [], {}];
  function issue() {
    const tokens = { access: jwt('access'), refresh: jwt('refresh') };
    live.add(tokens.refresh);
    return tokens;
  }
  async function upstream(request) {
    const { pathname } = new URL(request.url);
    const body = await request.json().catch(() => ({}));
    calls.push({ url: request.url, pathname, body, headers: Object.fromEntries(request.headers) });
    const answer = await answers[pathname]?.(body);
    if (answer) return answer;
    if (pathname === '/api/auth/logout/') return Response.json({});
    const isRefused = pathname === '/api/token/refresh/' && !live.delete(body.refresh);
    return isRefused
      ? Response.json({ detail: `${body.refresh} is spent` }, { status: 401 })
      : Response.json(issue());
  }
  return { upstream, issue, calls, answers, paths: () => calls.map(({ pathname }) => pathname) };
}

onEachRuntime(({ open, skipTime }) => {
  async function openSite(config = SITE) {
    const backend = createBackend();
    const ask = await open(config, { upstream: backend.upstream });
    async function post(route, body, headers) {
      const sent = { Origin: WWW, 'X-Bh-Shell': '1', ...headers };
      const reply = await ask(`${config.handlerUrl}/_shell/${route}`, sent, 'POST', JSON.stringify(body));
      return {
        ...reply,
        json: reply.text.startsWith('{') && JSON.parse(reply.text),
        Cookie: reply.cookies[0]?.split(';')[0],
      };
    }
    const refresh = ({ json, Cookie }, headers) =>
      post('auth/refresh', { signInId: json.signInId }, { Cookie, ...headers });
    return { ...backend, ask, post, refresh };
  }

  test('a login leaves the refresh token in the cookie alone, and tells the backend about the visitor', async () => {
    const { post, calls, answers, issue } = await openSite();
    const tokens = issue();
    answers['/api/token/'] = () =>
      Response.json({ ...tokens, refresh_token: tokens.refresh }, { headers: { 'Set-Cookie': 'a=b' } });
    const visitor = { 'accept-language': 'nl-BE', 'x-forwarded-for': '192.0.2.7', 'user-agent': 'Browser' };
    const reply = await post(
      'auth/login',
      { email: 'a', password: 'b' },
      { ...visitor, Origin: US, Cookie: 'cart=1' },
    );
    expect(reply.json).toEqual({
      access: tokens.access,
      signInId: expect.any(String),
      refreshExpiresIn: expect.any(Number),
    });
    // What is left of the token's life, and not all of it.
    expect(reply.json.refreshExpiresIn).toBeLessThanOrEqual(3600);
    expect(reply.json.refreshExpiresIn).toBeGreaterThan(3000);
    expect(reply.cookies).toEqual([
      `${COOKIE}=${reply.json.signInId}.${tokens.refresh}; Max-Age=${reply.json.refreshExpiresIn}; Path=/; HttpOnly; SameSite=Strict; Secure`,
    ]);
    expect(reply.headers).toMatchObject({ 'access-control-allow-origin': US, 'cache-control': 'no-store' });
    expect(calls).toMatchObject([
      { url: 'https://api.example.com/api/token/', body: { email: 'a', password: 'b' }, headers: visitor },
    ]);
    expect(calls[0].headers.cookie).toBeUndefined();
  });

  test('only a brand’s own origin may call, with the header, by POST, and only the listed calls', async () => {
    const { ask, post, calls } = await openSite();
    const url = `${WWW}/_shell/auth/login`;
    const strangers = ['https://help.example.com', 'http://www.example.com', `${WWW}:8443`, 'null', ''];
    for (const Origin of strangers) {
      for (const { status, headers } of [
        await post('auth/login', {}, { Origin }),
        await ask(url, { Origin }, 'OPTIONS'),
      ])
        expect([status, headers['access-control-allow-origin']]).toEqual([403, undefined]);
    }
    expect((await ask(url, { Origin: WWW }, 'POST', '{}')).status).toBe(403);
    expect((await ask(url, { Origin: WWW, 'X-Bh-Shell': '1' })).status).toBe(405);
    expect((await post('auth/login', [])).status).toBe(400);
    expect((await post('auth/login', { email: 'a'.repeat(300_000) })).status).toBe(413);
    expect((await post('auth/register', {})).status).toBe('passed');
    expect(calls).toEqual([]);
    expect((await ask(url, { Origin: 'https://affiliate.test' }, 'OPTIONS')).headers).toMatchObject({
      'access-control-allow-credentials': 'true',
      'access-control-allow-headers': expect.stringContaining('X-Bh-Shell'),
    });
  });

  test('under a base path, a call goes to the calling brand’s own API, and gets no redirect', async () => {
    const { post, calls } = await openSite({ ...CONFIG, handlerUrl: `${WWW}/gate` });
    expect((await post('auth/login', {}, { Origin: US })).status).toBe(200);
    expect(calls[0].url).toBe(`${US}/api/token/`);
  });

  test.each(
    [
      [
        'a refusal',
        Response.json({ email: ['No.'] }, { status: 400 }),
        { status: 400, json: { email: ['No.'] } },
      ],
      [
        'a limit',
        new Response('', { status: 429, headers: { 'Retry-After': '90' } }),
        { status: 429, headers: { 'retry-after': '90' } },
      ],
      [
        'a challenge',
        Response.json({ challenge: 'c', hint: 'h', refresh: 'r' }),
        { status: 200, text: '{"challenge":"c","hint":"h"}' },
      ],
      ['a redirect', new Response(null, { status: 307, headers: { Location: `${US}/` } }), { status: 502 }],
      ['a page', new Response('<p>Portal'), { status: 502 }],
      ['other names', Response.json({ access_token: 'a', refresh_token: 'r' }), { status: 502, text: '{}' }],
    ].map(([name, answer, expected]) => [name, () => answer.clone(), expected]),
  )('a login that meets %s sets no cookie', async (_, answer, expected) => {
    const { post, answers, calls } = await openSite();
    answers['/api/token/'] = answer;
    expect(await post('auth/login', {})).toMatchObject({ ...expected, cookies: [] });
    expect(calls).toHaveLength(1);
  });

  test('a rotating token is spent once, and whoever sends it within 30 s gets its latest successor', async () => {
    const { post, refresh, paths } = await openSite();
    const first = await post('auth/login', {});
    const replies = await Promise.all([WWW, US, WWW, US].map((Origin) => refresh(first, { Origin })));
    expect(
      new Set(replies.map(({ status, Cookie }) => `${status} ${Cookie === first.Cookie} ${Cookie}`)),
    ).toEqual(new Set([`200 false ${replies[0].Cookie}`]));
    const third = await refresh(replies[0]);
    expect((await refresh(first)).Cookie).toBe(third.Cookie);
    expect(paths()).toEqual(['/api/token/', '/api/token/refresh/', '/api/token/refresh/']);

    await skipTime(31_000);
    // The cookie stays, since it may hold a successor by now.
    expect(await refresh(first)).toMatchObject({ status: 401, text: '{}', cookies: [] });
  });

  test('an outage is not remembered, and a token that does not rotate stays', async () => {
    const { post, refresh, answers } = await openSite();
    const first = await post('auth/login', {});
    answers['/api/token/refresh/'] = () => new Response('', { status: 503 });
    expect(await refresh(first)).toMatchObject({ status: 503, cookies: [] });
    answers['/api/token/refresh/'] = () => Response.json({ access: jwt('access') });
    const [one, other] = [await refresh(first), await refresh(first)];
    expect([one.Cookie, one.json.access === other.json.access]).toEqual([first.Cookie, false]);
  });

  test('the cookie serves only the sign-in that set it', async () => {
    const { post, refresh, paths } = await openSite();
    const [anns, bobs] = [await post('auth/login', {}), await post('auth/login', {})];
    for (const json of [bobs.json, {}]) expect((await refresh({ ...anns, json })).status).toBe(401);
    expect(paths()).not.toContain('/api/token/refresh/');
  });

  test('a token that a script hands over is traded, also where the page was left before the reply', async () => {
    const { post, issue } = await openSite();
    const { refresh } = issue();
    const first = await post('auth/refresh', { refresh });
    expect([first.status, first.Cookie.includes(refresh)]).toEqual([200, false]);
    await skipTime(31_000);
    expect((await post('auth/refresh', { refresh }, { Cookie: first.Cookie })).json.signInId).toBe(
      first.json.signInId,
    );
    expect(await post('auth/refresh', { refresh: 'a; Domain=example.com' })).toMatchObject({
      status: 401,
      cookies: [],
    });
  });

  test('a logout revokes with a new access token if need be, and no spent token works after it', async () => {
    const { post, refresh, calls } = await openSite();
    const first = await post('auth/login', {});
    const { Cookie } = await refresh(first);
    expect(await post('auth/logout', {}, { Cookie })).toMatchObject({ status: 204, Cookie: `${COOKIE}=` });
    expect(calls.at(-1)).toMatchObject({
      pathname: '/api/auth/logout/',
      headers: { authorization: expect.stringMatching(/^Bearer e30/) },
    });
    expect((await refresh(first)).status).toBe(401);
  });

  test('a slow logout leaves the cookie alone, which may be the next login’s by then', async () => {
    const { post, answers } = await openSite();
    const { Cookie } = await post('auth/login', {});
    answers['/api/auth/logout/'] = async () => void (await skipTime(3000));
    expect(await post('auth/logout', {}, { Cookie })).toMatchObject({ status: 204, cookies: [] });
  });

  test('/logout/ revokes and deletes the handler’s cookie, and keeps every token from the platform', async () => {
    const { ask, post, calls, paths } = await openSite({
      ...SITE,
      endpoints: { platformLogout: '/platform/' },
    });
    const { Cookie } = await post('auth/login', {});
    const { cookies } = await ask(`${WWW}/logout/`, {
      Cookie: `access=a; platform=p; refresh=r; token-holder=h; ${Cookie}`,
    });
    expect(cookies).toContainEqual(expect.stringMatching(`^${COOKIE}=; Max-Age=0`));
    expect(paths()).toContain('/api/auth/logout/');
    expect(calls.flatMap(({ headers }) => headers.cookie ?? [])).toEqual(['platform=p']);
  });

  test('choices are set again as they are, and nothing else is', async () => {
    const { post } = await openSite({ ...SITE, cookies: { names: { 'site-locale': 'lang' } } });
    const set = async (cookies, domain = 'example.com') => post('choices', { cookies, domain });
    const decided = new Date(Date.now() - 100 * 86_400_000).toISOString();
    const consent = { OptanonConsent: 'groups=C0001%3A1%2CC0002%3A0', OptanonAlertBoxClosed: decided };
    const { cookies } = await set({
      ...consent,
      'site-locale': 'fr',
      access: 'a',
      'signed-in': 'b',
      other: 'c',
    });
    const days = (cookie) => cookie.replace(/(?<=Max-Age=)\d+/, (seconds) => Math.round(seconds / 86_400));
    const rest = 'Path=/; SameSite=Lax; Domain=example.com; Secure';
    expect(cookies.map(days)).toEqual([
      `OptanonConsent=${consent.OptanonConsent}; Max-Age=265; ${rest}`,
      `OptanonAlertBoxClosed=${decided}; Max-Age=265; ${rest}`,
      `lang=fr; Max-Age=365; ${rest}`,
    ]);
    for (const bad of [
      { ...consent, OptanonAlertBoxClosed: 'never' },
      { OptanonConsent: consent.OptanonConsent },
      { 'site-locale': 'xx', currencyConfig: '%7B%7D', 'banner-dismissed': 'true; HttpOnly' },
      { 'announcement-dismissed': 'a\r\nb', 'newsletter-subscribed': true },
    ])
      expect((await set(bad)).cookies).toEqual([]);
    for (const domain of ['other.test', 'com', null]) expect((await set(consent, domain)).status).toBe(400);
  });

  test('a choice is set for what is left of consent.days, also one on a service alone', async () => {
    const { post } = await openSite({ ...SITE, consent: { days: 30 } });
    const OptanonConsent = `bhServices=meta%3AC0004%3A0%3A${Date.now() - 10 * 86_400_000}`;
    const { cookies } = await post('choices', { cookies: { OptanonConsent }, domain: 'example.com' });
    expect(cookies.map((cookie) => Math.round(/Max-Age=(\d+)/.exec(cookie)[1] / 86_400))).toEqual([20]);
  });
});
