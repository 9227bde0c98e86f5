import { BoundedMap } from '../bounded.js';
import { hashPassword, type PasswordHash } from './passwords.js';

export const SAMPLE_ACCOUNT = { email: 'bidder@example.com', password: 'going-going-gone' } as const;

export interface Customer {
  customerId: string;
  email: string;
  firstName: string;
  lastName: string;
  phone?: string;
}

export interface Account {
  customer: Customer;
  /** A promise, so that an account takes its address at once and two registrations cannot race. */
  passwordHash: Promise<PasswordHash>;
}

type Registration = Omit<Customer, 'customerId'> & { password: string };

export interface Customers {
  find(email: string): Account | undefined;
  register(details: Registration): Account;
}

export function createCustomers(): Customers {
  const registered = new BoundedMap<string, Account>(1000);
  let nextId = 10_000_001;

  const open = ({ password, ...details }: Registration): Account => ({
    customer: { customerId: String(nextId++), ...details },
    passwordHash: hashPassword(password),
  });
  // Kept apart, so that no number of registrations pushes it out.
  const sample = open({ ...SAMPLE_ACCOUNT, firstName: 'Alex', lastName: 'Bidder' });

  return {
    find: (email) => (email === SAMPLE_ACCOUNT.email ? sample : registered.get(email)),
    register(details) {
      const account = open(details);
      registered.set(details.email, account);
      return account;
    },
  };
}
