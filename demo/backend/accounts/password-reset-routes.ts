import { randomBytes } from 'node:crypto';
import { Hono } from 'hono';
import { BRANDS, brandAt } from '../../content/brands.js';
import type { Language } from '../../content/text.js';
import { BoundedMap, type Log } from '../bounded.js';
import { readFields } from '../http/body.js';
import { email, newPassword, secret } from '../http/fields.js';
import { languageOf } from '../http/language.js';
import { REASONS } from '../http/reasons.js';
import { refuse } from '../http/refusal.js';
import type { BackendOptions } from '../options.js';
import type { Account, Customers, Mail } from './customers.js';
import type { LoginLimit } from './login-limit.js';
import { hashPassword } from './passwords.js';
import type { SignIns } from './sign-ins.js';

/** The login page of the site that asked, in the language that it asked in. */
function resetLink(token: string, lang: Language, api: URL): string {
  const prefix = lang === BRANDS[brandAt(api.hostname) ?? 'main'].lang ? '' : `/${lang}`;
  return `${api.origin}${prefix}/login/#reset-token=${token}`;
}

export function passwordResetRoutes(
  customers: Customers,
  signIns: SignIns,
  limit: LoginLimit,
  outbox: Log<Mail>,
  { resetTokenSeconds }: BackendOptions,
): Hono {
  const resets = new BoundedMap<string, { account: Account; expiresAt: number }>(1000);

  return new Hono()
    .post('/password-reset/', async (c) => {
      const account = customers.find((await readFields(c, { email })).email);
      if (account) {
        const token = randomBytes(24).toString('base64url');
        resets.set(token, { account, expiresAt: Date.now() + resetTokenSeconds * 1000 });
        const lang = languageOf(c);
        const link = resetLink(token, lang, new URL(c.req.url));
        outbox.add({ to: account.customer.email, firstName: account.customer.firstName, link, lang });
      }
      return c.json({ detail: 'If this address has an account, a mail is on its way.' });
    })
    .post('/password-reset/complete/', async (c) => {
      const { token, password } = await readFields(c, { token: secret, password: newPassword });
      const reset = resets.get(token);
      if (!reset || reset.expiresAt <= Date.now()) {
        refuse(400, { token: REASONS.spentLink });
      }
      // Whoever had the old password, or an older mail, is shut out.
      for (const [other, { account }] of resets) if (account === reset.account) resets.delete(other);
      signIns.endAll(reset.account);
      limit.forget(reset.account.customer.email);
      reset.account.passwordHash = hashPassword(password);
      return c.json({ detail: 'The password has been changed.' });
    });
}
