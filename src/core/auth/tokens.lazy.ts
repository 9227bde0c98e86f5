// Writes the login cookies, and keeps the record of whose each token is.
import { COOKIE_LIMIT, YEAR } from '../cookies/header.js';
import { cookieName } from '../cookies/state.js';
import type { CookieWrite, Foundation } from '../foundation/index.js';
import { deleteLoginCookies, recordKey, signedOutCookie, type Tokens } from './cookies.js';
import { moveToHost, readVersion1SignIn } from './migrate.lazy.js';
import { claimsOf, type IssuedTokens, lifetimeOf, subjectOf, USUAL_LIFETIME } from './replies.lazy.js';
import type { Holder } from './sign-in.lazy.js';
import type { WithAuth } from './state.js';

const COOKIES = { shared: 'signed-in', refresh: 'refresh', access: 'access' } as const;

/** What the record holds beside the tokens' holders. */
interface Notes {
  /** Whom the HttpOnly cookie must give. */
  owner?: string;
  /** The `refreshHolder` of the last refresh. */
  renewedFor?: string;
}

export interface StoredTokens extends Tokens, Holder, Notes {
  /** The holder of the refresh token. Where a server set the cookies, it need not be that of the access token. */
  refreshHolder?: string;
  /** The token that lasts longest, and so decides when the sign-in runs out. */
  longestToken?: string;
}

export interface TokenStore {
  /** Reads the jar afresh, since another tab may just have written to it. */
  read(): StoredTokens;
  save(issued: IssuedTokens, holder: string | undefined, notes?: Notes): void;
  noteOwner(owner: string): void;
  /** Deletes the cookies of a sign-in that the backend no longer honours. `everywhere` ends the siblings' too. */
  expire(everywhere?: boolean): void;
  /** By the server's clock where that is known. A token that the backend refused has none left. */
  secondsLeft(token: string | undefined): number;
  /** False while it is open to doubt: the device's clock alone ends no session. */
  isExpired(token: string | undefined): boolean;
  /** Learns the server's time from a reply that no cache can have kept. */
  noteTime(response: Response | undefined): void;
}

/** Leaves what a cookie can hold as it is, so that the site's servers read the very token. */
const encode = (token: string): string => token.replace(/[^!-~]|["%,;\\]/gu, encodeURIComponent);

const now = (): number => Date.now() / 1000;

export function createTokenStore(
  shell: Foundation & WithAuth,
  onLogoutElsewhere: (ended: Tokens, isByServer: boolean) => void,
): TokenStore {
  const { env, store, config, cookies, auth, page, setCookies } = shell;
  /** Seconds by which the server's clock is ahead of the device's. */
  let skew: number | undefined;
  /** When the cookies that this page last wrote or deleted end, by value and by the device's clock. */
  let ends = new Map<string | undefined, number>();
  const live = (): Tokens => store.get(auth.cookies).live;

  const holderOf = (token: string | undefined): string | undefined =>
    token &&
    (store.get(auth.cookies).record.get(recordKey(token)) ?? subjectOf(token) ?? `token:${recordKey(token)}`);

  /** The present tokens stay in it, since another tab may read the jar before the new ones have replaced them. */
  function recordOf(added: (string | undefined)[], holder: string | undefined, notes: Notes): CookieWrite {
    const entries = [
      ['lastLogout', store.get(auth.cookies).lastLogout ?? ''],
      ...Object.entries(notes),
      ...Object.values(live()).map((token) => [recordKey(token), holderOf(token)]),
      ...added.map((token) => [recordKey(token ?? ''), token && holder]),
    ].filter(([, value]) => value !== undefined);
    return ['token-holder', String(new URLSearchParams(Object.fromEntries(entries))), YEAR];
  }

  /** Deletes what a logout elsewhere has ended. A server marks its logout with `1`, which cannot tell it from the next. */
  function clearEnded(): void {
    const { ended, lastLogout } = store.get(auth.cookies);
    const isByServer = lastLogout === '1';
    const names = (Object.keys(ended) as (keyof Tokens)[]).map((kind) => COOKIES[kind]);
    if (!names.length && !isByServer) return;
    const deletions = [...names, 'token-holder' as const].map((name): CookieWrite => [name, '', 0]);
    setCookies(...(isByServer ? [signedOutCookie(shell)] : []), ...deletions);
    onLogoutElsewhere(ended, isByServer);
  }

  /** Takes in the tokens that this host has no record of: a server's, a sibling's, or those of an earlier release. */
  function adopt(): void {
    if (Object.values(live()).every((token) => store.get(auth.cookies).record.has(recordKey(token)))) return;
    const old = readVersion1SignIn(shell);
    moveToHost(shell, old?.lifetime);
    if (!old) return setCookies(recordOf([], undefined, { owner: held().owner }));
    const { tokens, holder, owner, shared, lifetime } = old;
    setCookies(recordOf(tokens, holder, { owner }), ['signed-in', shared ?? '', shared ? lifetime : 0]);
  }

  function held(): StoredTokens {
    const { record, lastLogout } = store.get(auth.cookies);
    const { access, refresh, shared } = live();
    return {
      ...live(),
      holder: holderOf(access ?? refresh ?? shared),
      refreshHolder: holderOf(refresh ?? shared),
      longestToken: refresh ?? shared ?? access,
      lastLogout,
      owner: (shared && record.has(recordKey(shared)) && record.get('owner')) || undefined,
      renewedFor: record.get('renewedFor') ?? undefined,
    };
  }

  function save(issued: IssuedTokens, holder: string | undefined, notes: Notes = {}): void {
    if (!store.get(page.site).own) return;
    const { access, expiresIn, refresh, shared, refreshExpiresIn } = issued;
    const issuedAt = claimsOf(access)?.iat;
    if (issuedAt) skew = issuedAt - now();
    // The access token last: a tab that sees it must not find the spent refresh token beside it.
    const writes: CookieWrite[] = [];
    ends = new Map();
    for (const kind of ['shared', 'refresh', 'access'] as const) {
      const token = issued[kind];
      if (!token) continue;
      const lifetime =
        (kind === 'access' ? expiresIn : refreshExpiresIn) ?? lifetimeOf(token, skew) ?? USUAL_LIFETIME;
      const value = encode(token);
      ends.set(token, now() + lifetime);
      writes.push([COOKIES[kind], value, lifetime]);
      if (cookieName(store.get(config), COOKIES[kind]).length + value.length <= COOKIE_LIMIT) continue;
      env.warn(
        `The ${kind} token has ${value.length} bytes, but a cookie's limit is ${COOKIE_LIMIT} with its name. ` +
          'It is lost when the visitor leaves this page: put fewer claims in it.',
      );
    }
    if (shared && live().refresh) writes.push(['refresh', '', 0]);
    const tokens = [access, refresh ?? live().refresh, shared];
    setCookies(recordOf(tokens, holder ?? `token:${recordKey(access)}`, notes), ...writes);
  }

  // The record of a sign-in that ran out while no page was open.
  const { live: found, ended, record } = store.get(auth.cookies);
  if (record.size && !Object.keys({ ...found, ...ended }).length) setCookies(['token-holder', '', 0]);

  return {
    save,
    read() {
      cookies.sync();
      clearEnded();
      adopt();
      return held();
    },
    noteOwner(owner) {
      const { shared, holder, renewedFor, owner: known } = held();
      if (shared && owner !== known) setCookies(recordOf([shared], holder, { owner, renewedFor }));
    },
    expire(everywhere) {
      ends = new Map(Object.values(live()).map((token) => [token, 0]));
      deleteLoginCookies(shell);
      if (everywhere) setCookies(signedOutCookie(shell));
    },
    secondsLeft: (token) => (ends.get(token) ?? (claimsOf(token)?.exp ?? Infinity) - (skew ?? 0)) - now(),
    isExpired(token) {
      const { exp = Infinity, iat = 0 } = claimsOf(token) ?? {};
      const lastIssued = Math.max(iat, claimsOf(live().access)?.iat ?? 0);
      return exp <= (skew === undefined ? lastIssued : now() + skew);
    },
    noteTime(response) {
      const date = Date.parse(response?.headers.get('Date') ?? '');
      if (date) skew = date / 1000 - now();
    },
  };
}
