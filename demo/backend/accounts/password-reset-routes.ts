import { randomBytes } from 'node:crypto';
import { Hono } from 'hono';
import { BoundedMap, type Log } from '../bounded.js';
import { readFields } from '../http/body.js';
import { email, newPassword, secret } from '../http/fields.js';
import { refuse } from '../http/refusal.js';
import type { BackendOptions } from '../options.js';
import type { Account, Customers } from './customers.js';
import { hashPassword } from './passwords.js';
import type { SignIns } from './sign-ins.js';

export interface Mail {
  to: string;
  firstName: string;
  link: string;
}

export function passwordResetRoutes(
  customers: Customers,
  signIns: SignIns,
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
        const link = new URL(`/login/?reset-token=${token}`, c.req.url).href;
        outbox.add({ to: account.customer.email, firstName: account.customer.firstName, link });
      }
      return c.json({ detail: 'If this address has an account, a mail is on its way.' });
    })
    .post('/password-reset/complete/', async (c) => {
      const { token, password } = await readFields(c, { token: secret, password: newPassword });
      const reset = resets.get(token);
      if (!reset || reset.expiresAt <= Date.now()) {
        refuse(400, { token: ['This link has expired or has been used.'] });
      }
      // Whoever had the old password, or an older mail, is shut out.
      for (const [other, { account }] of resets) if (account === reset.account) resets.delete(other);
      signIns.endAll(reset.account);
      reset.account.passwordHash = hashPassword(password);
      return c.json({ detail: 'The password has been changed.' });
    });
}
