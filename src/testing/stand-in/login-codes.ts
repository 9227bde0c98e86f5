import { randomInt, randomUUID } from 'node:crypto';
import type { Account, Mail } from './customers.js';
import { refuse } from './refusal.js';
import { codeSentTo, REASONS, say } from './texts.js';

const LIFETIME = 10 * 60_000;
const ATTEMPTS = 5;

interface Challenge {
  challenge: string;
  hint: string;
}

interface Waiting {
  account: Account;
  code: string;
  expiresAt: number;
  /** Sending a code again counts as one, so that it gives no further guesses. */
  attempts: number;
}

export interface LoginCodes {
  send(account: Account, language: string): Challenge;
  resend(challenge: string, language: string): Challenge;
  /** The account, for the right code. A wrong one is a 400, and a challenge that is used up a 410. */
  check(challenge: string, code: string): Account;
  spendAll(account: Account): void;
}

export function createLoginCodes(mails: Mail[]): LoginCodes {
  const waiting = new Map<string, Waiting>();

  function send(account: Account, language: string, attempts = 0): Challenge {
    const [challenge, code] = [randomUUID(), String(randomInt(1_000_000)).padStart(6, '0')];
    const { email, firstName } = account.customer;
    waiting.set(challenge, { account, code, attempts, expiresAt: Date.now() + LIFETIME });
    mails.push({ to: email, firstName, code, language });
    return { challenge, hint: say(codeSentTo(email.replace(/(?<=.)[^@]*/, '•••')), language) };
  }

  function attempt(challenge: string): Waiting {
    const found = waiting.get(challenge);
    if (!found || found.expiresAt <= Date.now() || ++found.attempts > ATTEMPTS)
      refuse(410, REASONS.spentCode);
    return found;
  }

  return {
    send,
    resend(challenge, language) {
      const { account, attempts } = attempt(challenge);
      waiting.delete(challenge);
      // No attempt would be left for the new code.
      if (attempts === ATTEMPTS) refuse(410, REASONS.spentCode);
      return send(account, language, attempts);
    },
    check(challenge, code) {
      const found = attempt(challenge);
      if (code !== found.code) refuse(400, { code: REASONS.wrongCode });
      waiting.delete(challenge);
      return found.account;
    },
    spendAll(account) {
      for (const [challenge, found] of waiting) if (found.account === account) waiting.delete(challenge);
    },
  };
}
