import { createHandler } from '../../../src/server/index.js';

/** Never the same twice, since a process remembers the tokens that it has spent. */
let serial = 0;

const encode = (claims) => `e30.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.x`;

/**
 * An account backend that rotates its tokens and acts on each call at once, but whose replies wait until the test
 * delivers them. `tokens` is `named` for JWTs with a subject, `nameless` for JWTs without, `half` where only the refresh token has one, or `opaque`.
 * With a `handlerUrl` in the config, the real handler stands in front of it, and its replies wait too.
 */
export function createBackendModel({ tokens, httpOnly }, config) {
  const issued = new Map();
  const waiting = [];
  /** The browser's HttpOnly cookie. */
  const browser = { cookie: undefined };

  function issue(login) {
    const now = Math.floor(Date.now() / 1000);
    const [access, refresh] = ['access', 'refresh'].map((type) => {
      const claims = { jti: ++serial, type, iat: now, exp: now + 900 };
      if (tokens === 'opaque') return `${type}-${claims.jti}`;
      const isNamed = tokens === 'named' || (tokens === 'half' && type === 'refresh');
      return encode(isNamed ? { ...claims, sub: login.customer } : claims);
    });
    for (const token of [access, refresh]) issued.set(token, login);
    Object.assign(login, { accepted: new Set([...login.accepted, access]), refresh });
    return { access, refresh };
  }

  const start = (customer) => issue({ customer, accepted: new Set() });
  const refusal = { status: 401, body: {} };
  const lifetimes = { expiresIn: 900, refreshExpiresIn: 9000 };
  const granted = ({ access, refresh }) =>
    httpOnly ? { body: { access }, cookie: refresh } : { body: { access, refresh, ...lifetimes } };

  function act(name, body) {
    if (name === 'login') return granted(start(body.email));
    const token = name === 'refresh' ? (body.refresh ?? browser.cookie) : (body.token ?? body.access);
    const login = issued.get(token);
    if (name === 'refresh') return login?.refresh === token && token ? granted(issue(login)) : refusal;
    if (!login?.accepted.has(token)) return refusal;
    if (name !== 'logout') return { body: { customerId: login.customer } };
    Object.assign(login, { accepted: new Set(), refresh: undefined });
    return { body: {}, cookie: '' };
  }

  const hold = (reply, signal) =>
    new Promise((resolve, reject) => {
      waiting.push({ ...reply, resolve });
      signal?.addEventListener('abort', () => reject(signal.reason));
    });
  const call = (name, body, signal) => hold({ name, form: body.form, ...act(name, body) }, signal);

  const NAMES = {
    'token/': 'login',
    'token/refresh/': 'refresh',
    'v2/client/token/': 'user',
    'auth/logout/': 'logout',
  };
  const provide = (name) => async (body) => {
    const { status, body: reply } = await call(name, body);
    if (status) throw { code: status };
    return reply;
  };

  async function askBackend(request, signal) {
    const name = NAMES[new URL(request.url).pathname.slice('/api/'.length)] ?? 'data';
    const access = request.headers.get('Authorization')?.slice('Bearer '.length);
    const { status, body } = await call(name, access ? { access } : await request.json(), signal);
    return Response.json(body, { status });
  }

  const handle = createHandler(config, { fetch: askBackend });

  async function askHandler(request, origin, signal) {
    const [{ url, method }, text] = [request, await request.text()];
    const headers = { ...Object.fromEntries(request.headers), Origin: origin, Cookie: browser.cookie ?? '' };
    const response = await handle(new Request(url, { method, headers, body: text || undefined }));
    const reply = {
      name: url.split('/').at(-1),
      form: JSON.parse(text || '{}').form,
      status: response.ok ? undefined : response.status,
      body: await response.json().catch(() => ({})),
      cookie: response.headers.get('Set-Cookie')?.split(';')[0],
    };
    const { status, body } = await hold(reply, signal);
    return Response.json(body, { status });
  }

  return {
    browser,
    waiting,
    start,
    ownerOf: (token) => issued.get(token)?.customer,
    expireAccessTokens: () => issued.forEach((login) => login.accepted.clear()),
    provider:
      tokens === 'opaque'
        ? Object.fromEntries(Object.values(NAMES).map((name) => [name, provide(name)]))
        : null,
    fetch: (request, origin, signal) =>
      request.url.includes('/_shell/') ? askHandler(request, origin, signal) : askBackend(request, signal),
    /** A reply sets its cookie even where no script waits for it any more. */
    deliver(index, isOutage) {
      const [reply] = waiting.splice(index % waiting.length, 1);
      if (!isOutage && reply?.cookie !== undefined) browser.cookie = reply.cookie;
      reply?.resolve(isOutage ? { status: 503, body: {} } : reply);
      return reply;
    },
  };
}
