import { randomBytes, randomUUID } from 'node:crypto';
import { jwtVerify, SignJWT } from 'jose';
import { BoundedMap } from '../bounded.js';
import type { BackendOptions } from '../options.js';
import type { Account } from './customers.js';

export type TokenType = 'access' | 'refresh';
type TokenPair = Record<TokenType, string>;

/** One login on one device. Its tokens work only while it is remembered. */
export interface SignIn {
  id: string;
  account: Account;
  /** The `jti` of the one refresh token that has not been used. */
  refreshId: string;
  /** When each of the latest used ones stops working, by `jti`. */
  graceEnds: Map<string, number>;
}

export interface SignIns {
  start(account: Account): Promise<TokenPair>;
  /** The sign-in of a token that is ours, of this type, unexpired and not revoked. */
  find(token: string, type: TokenType): Promise<SignIn | undefined>;
  /** Trades a refresh token for a new pair. Sent again within the grace, it gives the current pair. */
  rotate(refresh: string): Promise<TokenPair | undefined>;
  end(signIn: SignIn): void;
  endAll(account: Account): void;
}

interface Claims {
  sid: string;
  jti: string;
  token_type: TokenType;
}

export function createSignIns(options: BackendOptions): SignIns {
  const key = randomBytes(32);
  const live = new BoundedMap<string, SignIn>(5000);
  const lifetimes = { access: options.accessTokenSeconds, refresh: options.refreshTokenSeconds };

  function sign({ id, account }: SignIn, type: TokenType, jti: string): Promise<string> {
    const now = Math.floor(Date.now() / 1000);
    return new SignJWT({ sid: id, jti, token_type: type } satisfies Claims)
      .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
      .setSubject(account.customer.customerId)
      .setIssuedAt(now)
      .setExpirationTime(now + lifetimes[type])
      .sign(key);
  }

  async function pairOf(signIn: SignIn): Promise<TokenPair> {
    const [access, refresh] = await Promise.all([
      sign(signIn, 'access', randomUUID()),
      sign(signIn, 'refresh', signIn.refreshId),
    ]);
    return { access, refresh };
  }

  async function verify(token: string, type: TokenType): Promise<Claims | undefined> {
    const result = await jwtVerify<Claims>(token, key, { algorithms: ['HS256'] }).catch(() => undefined);
    return result?.payload.token_type === type ? result.payload : undefined;
  }

  return {
    start(account) {
      const graceEnds = new BoundedMap<string, number>(10);
      const signIn = { id: randomUUID(), account, refreshId: randomUUID(), graceEnds };
      live.set(signIn.id, signIn);
      return pairOf(signIn);
    },
    async find(token, type) {
      const claims = await verify(token, type);
      return claims && live.get(claims.sid);
    },
    async rotate(refresh) {
      const claims = await verify(refresh, 'refresh');
      const signIn = claims && live.get(claims.sid);
      if (!signIn) return undefined;
      if (signIn.refreshId === claims.jti) {
        signIn.graceEnds.set(claims.jti, Date.now() + options.refreshGraceSeconds * 1000);
        signIn.refreshId = randomUUID();
        live.set(signIn.id, signIn);
        return pairOf(signIn);
      }
      // A visitor who follows a link during a refresh never gets its reply, and sends the same token again.
      // A later repeat does not end the sign-in: it may be a sibling subdomain's honest tab.
      return Date.now() < (signIn.graceEnds.get(claims.jti) ?? 0) ? pairOf(signIn) : undefined;
    },
    end: ({ id }) => void live.delete(id),
    endAll(account) {
      for (const signIn of live.values()) if (signIn.account === account) live.delete(signIn.id);
    },
  };
}
