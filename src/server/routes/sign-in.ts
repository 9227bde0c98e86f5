// The account calls that go through `handlerUrl`. No reply holds the refresh token.
import { REJECTIONS } from '../../core/auth/refresh.lazy.js';
import { claimsOf, readChallenge, readTokens } from '../../core/auth/replies.lazy.js';
import type { TokenReply } from '../../core/auth/provider.js';
import { COOKIE_LIMIT } from '../../core/cookies/header.js';
import type { HandlerCall } from '../../core/http/handler.lazy.js';
import { attempt } from '../../core/lib/values.js';
import { type Api, type Failure, isFailure } from './api.js';
import {
  cancelRefreshes,
  withSignInId,
  type RefreshToken,
  serializeRefreshCookie,
  readRefreshCookie,
  secondsLeft,
  spend,
} from './refresh-token.js';

/** The milliseconds after a logout in which nobody has logged in again. */
const QUICKEST_LOGIN = 2000;

interface Call {
  request: Request;
  body: Record<string, unknown>;
  handlerUrl: string;
  api: Api;
}

const fail = ({ status, json = {}, retryAfter }: Failure): Response =>
  Response.json(json, { status, headers: retryAfter ? { 'Retry-After': retryAfter } : {} });

function grant({ handlerUrl, api }: Call, access: string, token: RefreshToken | undefined): Response {
  const header = serializeRefreshCookie(handlerUrl, token);
  if (header.indexOf(';') > COOKIE_LIMIT)
    api.warn(`The refresh token does not fit in a cookie's ${COOKIE_LIMIT} bytes: put fewer claims in it.`);
  const lifetime = token && { signInId: token.signInId, refreshExpiresIn: secondsLeft(token) };
  return Response.json({ access, ...lifetime }, { headers: { 'Set-Cookie': header } });
}

async function logIn(name: 'login' | 'loginCode' | 'resendCode', call: Call): Promise<Response> {
  const reply = await call.api.post(name, call.body);
  if (isFailure(reply)) return fail(reply);
  const challenge = readChallenge(reply.json);
  if (challenge || name === 'resendCode') return Response.json(challenge ?? {});
  const tokens = attempt(() => readTokens(call.api.warn, name, reply.json));
  if (!tokens) return fail({ status: 502 });
  return grant(call, tokens.access, tokens.refresh ? await withSignInId(tokens.refresh) : undefined);
}

/** The body has the sign-in's id, or a token that a script got: from `signIn`, or before there was a handler. */
async function refresh(call: Call): Promise<Response> {
  const { request, body, handlerUrl, api } = call;
  const given = claimsOf(body.refresh) && (await withSignInId(String(body.refresh)));
  const stored = readRefreshCookie(request, handlerUrl);
  // The cookie alone is not enough: it may be an earlier customer's, left by a late reply or a logout while offline.
  const token = stored && stored.signInId === (given?.signInId ?? body.signInId) ? stored : given;
  if (!token) return fail({ status: 401 });
  const tokens = await spend(token, api);
  return isFailure(tokens) ? fail(tokens) : grant(call, tokens.access, { ...token, refresh: tokens.refresh });
}

/** Revokes a sign-in at the API. Where the access token is gone or refused, only a refresh gives one that can. */
export async function revoke(
  api: Api,
  access: string | undefined,
  renew: (() => Promise<Pick<TokenReply, 'access'> | Failure>) | undefined,
): Promise<Failure | undefined> {
  const first = access ? await api.logout(access) : { status: 401 };
  if (!isFailure(first)) return undefined;
  if (first.status !== 401) return first;
  const renewed = await renew?.();
  if (renewed && !isFailure(renewed)) return revoke(api, renewed.access, undefined);
  // Tokens that the backend refuses need no revoking.
  return renewed && !REJECTIONS.includes(renewed.status) ? renewed : undefined;
}

export async function revokeWithCookie(
  api: Api,
  access: string | undefined,
  token: RefreshToken | undefined,
): Promise<Failure | undefined> {
  const failure = await revoke(api, access, token && (() => spend(token, api)));
  if (token) cancelRefreshes(token);
  return failure;
}

async function logOut({ request, handlerUrl, api }: Call): Promise<Response> {
  const access = /^Bearer (\S+)$/.exec(request.headers.get('Authorization') ?? '')?.[1];
  const began = Date.now();
  const failure = await revokeWithCookie(api, access, readRefreshCookie(request, handlerUrl));
  const response = failure ? fail({ ...failure, json: undefined }) : new Response(null, { status: 204 });
  // A late reply could delete the cookie of the next login. This one is of no use without its `signed-in`.
  if (Date.now() - began < QUICKEST_LOGIN)
    response.headers.set('Set-Cookie', serializeRefreshCookie(handlerUrl));
  return response;
}

export function serveSignIn(name: HandlerCall, call: Call): Promise<Response> {
  if (name === 'refresh') return refresh(call);
  return name === 'logout' ? logOut(call) : logIn(name, call);
}
