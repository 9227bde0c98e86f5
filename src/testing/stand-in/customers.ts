import type { Customer } from '../../core/lib/customer.js';

export const SAMPLE_ACCOUNT = { email: 'bidder@example.com', password: 'going-going-gone' } as const;

/** Its login asks for a code as well. */
export const CODE_ACCOUNT = { ...SAMPLE_ACCOUNT, email: 'collector@example.com' } as const;

export type SampleCustomer = Customer & Record<'email' | 'firstName' | 'lastName', string>;

export interface Account {
  customer: SampleCustomer;
  password: string;
}

/** A password reset's link, or a login's code. */
export type Mail = { to: string; firstName: string; language: string } & (
  { link: string } | { code: string }
);

export interface Customers {
  /** By address, or by the part before its @, for a house whose customers log in with a username. */
  find(name: string): Account | undefined;
  /** Adds an account, or changes the one with that address. By default that is the sample account. */
  save(details: Partial<SampleCustomer>, password?: string): Account;
}

export function createCustomers(): Customers {
  const accounts = new Map<string, Account>();

  const save: Customers['save'] = (details, password = SAMPLE_ACCOUNT.password) => {
    const email = details.email?.toLowerCase() ?? SAMPLE_ACCOUNT.email;
    const customer = {
      customerId: String(10_000_001 + accounts.size),
      email,
      firstName: 'Alex',
      lastName: 'Bidder',
    };
    const account = accounts.get(email) ?? { customer, password };
    accounts.set(email, account);
    Object.assign(account.customer, details);
    return account;
  };
  save({});
  save({ email: CODE_ACCOUNT.email, firstName: 'Robin', lastName: 'Collector' });

  return {
    find: (name) => accounts.get(name) ?? [...accounts].find(([email]) => email.split('@')[0] === name)?.[1],
    save,
  };
}
