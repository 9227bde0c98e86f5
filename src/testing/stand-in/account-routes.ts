import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { getCookie } from 'hono/cookie';
import { type Account, CODE_ACCOUNT, type Customers, type Mail } from './customers.js';
import {
  email,
  newPassword,
  optional,
  phone,
  readFields,
  readObject,
  requireContentType,
  secret,
  shortText,
} from './fields.js';
import { createLoginCodes } from './login-codes.js';
import type { StandInOptions } from './options.js';
import { PATHS } from './paths.js';
import { refuse } from './refusal.js';
import type { SignIns } from './sign-ins.js';
import { languageOf, lockedFor, REASONS } from './texts.js';

export const bearerOf = ({ headers }: Request): string | undefined =>
  /^Bearer +(\S+)$/i.exec(headers.get('Authorization') ?? '')?.[1];

const refuseToken = (): never => refuse(401, REASONS.badToken, { 'WWW-Authenticate': 'Bearer' });

/** Logging in and out, registering, and resetting a password. */
export function accountRoutes(
  customers: Customers,
  signIns: SignIns,
  mails: Mail[],
  options: StandInOptions,
): Hono {
  const codes = createLoginCodes(mails);
  const failures = new Map<string, { count: number; endsAt: number }>();
  const resets = new Map<string, { account: Account; endsAt: number }>();

  function checkPassword(name: string, password: string): Account {
    const account = customers.find(name);
    const key = account?.customer.email ?? name;
    const known = failures.get(key);
    const { count, endsAt } =
      known && known.endsAt > Date.now()
        ? known
        : { count: 0, endsAt: Date.now() + options.loginWindowSeconds * 1000 };
    const seconds = Math.ceil((endsAt - Date.now()) / 1000);
    if (count >= options.loginAttempts) refuse(429, lockedFor(seconds), { 'Retry-After': String(seconds) });
    failures.set(key, { count: count + 1, endsAt });
    if (account?.password.normalize() !== password.normalize()) refuse(401, REASONS.wrongLogin);
    failures.delete(key);
    return account;
  }

  /** Whoever had the old password, a code or an older mail is shut out. */
  function changePassword(account: Account, password: string): void {
    account.password = password;
    for (const [token, reset] of resets) if (reset.account === account) resets.delete(token);
    codes.spendAll(account);
    signIns.end((signIn) => signIn.account === account);
    failures.delete(account.customer.email);
  }

  return new Hono()
    .post(PATHS.register, async (c) => {
      const fields = { firstName: shortText, lastName: shortText, email, password: newPassword, phone };
      const { password, ...details } = await readFields(c, fields);
      if (customers.find(details.email)) refuse(400, { email: REASONS.taken });
      return c.json(customers.save(details, password).customer, 201);
    })
    .post(PATHS.login, async (c) => {
      const name =
        'username' in (await readObject(c))
          ? (await readFields(c, { username: shortText })).username.toLowerCase()
          : (await readFields(c, { email, password: secret })).email;
      const account = checkPassword(name, (await readFields(c, { password: secret })).password);
      const needsCode = account.customer.email === CODE_ACCOUNT.email;
      return c.json(needsCode ? codes.send(account, languageOf(c.req.raw)) : signIns.start(account));
    })
    .post(PATHS.loginCode, async (c) => {
      const { challenge, code } = await readFields(c, { challenge: secret, code: shortText });
      return c.json(signIns.start(codes.check(challenge, code)));
    })
    .post(PATHS.resendCode, async (c) => {
      const { challenge } = await readFields(c, { challenge: secret });
      return c.json(codes.resend(challenge, languageOf(c.req.raw)));
    })
    .post(PATHS.refresh, async (c) => {
      const { refresh } = await readFields(c, { refresh: secret });
      return c.json(signIns.rotate(refresh) ?? refuseToken());
    })
    .post(PATHS.user, async (c) => {
      const { token } = await readFields(c, { token: optional(secret) });
      return c.json((signIns.find(token, 'access') ?? refuseToken()).account.customer);
    })
    .get(PATHS.logout, (c) => {
      const found = signIns.find(bearerOf(c.req.raw), 'access') ?? refuseToken();
      signIns.end((signIn) => signIn === found);
      return c.json({ detail: 'Logged out.' });
    })
    .post(PATHS.platformLogout, (c) => {
      requireContentType(c, 'multipart/form-data');
      const found = (['access', 'refresh'] as const).map((type) => signIns.find(getCookie(c, type), type));
      signIns.end((signIn) => found.includes(signIn));
      return c.body(null, 204);
    })
    .post(PATHS.passwordReset, async (c) => {
      const account = customers.find((await readFields(c, { email })).email);
      if (account) {
        const [token, { email: to, firstName }] = [randomUUID(), account.customer];
        resets.set(token, { account, endsAt: Date.now() + options.resetTokenSeconds * 1000 });
        const link = `${options.loginPage(c.req.raw)}#reset-token=${token}`;
        mails.push({ to, firstName, link, language: languageOf(c.req.raw) });
      }
      return c.json({ detail: 'If this address has an account, a mail is on its way.' });
    })
    .post(PATHS.passwordResetComplete, async (c) => {
      const { token, password } = await readFields(c, { token: secret, password: newPassword });
      const reset = resets.get(token);
      if (!reset || reset.endsAt <= Date.now()) refuse(400, { token: REASONS.spentLink });
      changePassword(reset.account, password);
      return c.json({ detail: 'The password has been changed.' });
    });
}
