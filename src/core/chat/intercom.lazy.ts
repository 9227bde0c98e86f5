import { boot, Intercom, shutdown } from '@intercom/messenger-js-sdk';
import type { ChatProvider } from './provider.js';

const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value ? value : undefined;

export function createIntercom(appId: string): ChatProvider {
  return {
    start({ customerId, email, firstName, lastName }) {
      const name = textOf([firstName, lastName].filter(textOf).join(' '));
      const settings = { app_id: appId, user_id: String(customerId), email: textOf(email), name };
      // The package loads its widget once only; after a shutdown it has to be booted.
      if ('Intercom' in window) boot(settings);
      else Intercom(settings);
    },
    stop: shutdown,
  };
}
