import { randomUUID } from 'node:crypto';
import type { Account } from './customers.js';
import type { StandInOptions } from './options.js';

type TokenType = 'access' | 'refresh';
export type Tokens = Record<TokenType, string>;

/** One login on one device. */
interface SignIn {
  account: Account;
  /** Its one refresh token that has not been used. */
  refresh?: string;
}

export interface SignIns {
  start(account: Account): Tokens;
  /** The sign-in of a token that is ours, of this type, unexpired and not revoked. */
  find(token: string | undefined, type: TokenType): SignIn | undefined;
  /** Trades a refresh token for a new pair. Sent again within the grace, it gives the current pair. */
  rotate(refresh: string): Tokens | undefined;
  end(isEnded: (signIn: SignIn) => boolean): void;
}

const encode = (part: object): string => Buffer.from(JSON.stringify(part)).toString('base64url');

export function createSignIns(options: StandInOptions): SignIns {
  const issued = new Map<string, { signIn: SignIn; type: TokenType; endsAt: number }>();

  /** A JWT to read, with no signature to verify: it works only because it is remembered here. */
  function issue(signIn: SignIn, type: TokenType): string {
    const iat = Math.floor(Date.now() / 1000);
    const exp = iat + options[`${type}TokenSeconds`];
    const claims = {
      sub: String(signIn.account.customer.customerId),
      token_type: type,
      iat,
      exp,
      jti: randomUUID(),
    };
    const token = [encode({ alg: 'none', typ: 'JWT' }), encode(claims), 'unsigned'].join('.');
    issued.set(token, { signIn, type, endsAt: exp * 1000 });
    return token;
  }

  const tokensOf = (signIn: SignIn): Tokens => ({
    access: issue(signIn, 'access'),
    refresh: (signIn.refresh ??= issue(signIn, 'refresh')),
  });

  const find: SignIns['find'] = (token = '', type) => {
    const found = issued.get(token);
    return found?.type === type && Date.now() < found.endsAt ? found.signIn : undefined;
  };

  return {
    start: (account) => tokensOf({ account }),
    find,
    rotate(refresh) {
      const signIn = find(refresh, 'refresh');
      if (signIn?.refresh === refresh) {
        // A visitor who follows a link during a refresh never gets its reply, and sends the same token again.
        issued.set(refresh, {
          signIn,
          type: 'refresh',
          endsAt: Date.now() + options.refreshGraceSeconds * 1000,
        });
        signIn.refresh = undefined;
      }
      return signIn && tokensOf(signIn);
    },
    end(isEnded) {
      for (const [token, { signIn }] of issued) if (isEnded(signIn)) issued.delete(token);
    },
  };
}
