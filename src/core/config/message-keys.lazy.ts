import { painted, screens } from '../../i18n/catalogues/en.js';
import type { Env } from '../env.js';
import { complaint } from './complaint.js';
import type { Config } from './types.js';

/** Warns of replacement texts whose key no catalogue has. The loader cannot, having only its own keys. */
export function checkMessageKeys({ messages = {} }: Config, warn: Env['warn']): void {
  for (const [locale, texts] of Object.entries(messages)) {
    for (const key of Object.keys(texts)) {
      if (Object.hasOwn(painted, key) || Object.hasOwn(screens, key)) continue;
      warn(complaint(`config.messages.${locale} key`, key, 'a key of the catalogue'));
    }
  }
}
