import { texts as painted } from '../../i18n/en/painted.js';
import { texts as screens } from '../../i18n/en/screens.lazy.js';
import type { Warn } from '../lib/warn.js';
import { complaint } from './complaint.js';
import { messageRule } from './messages.js';
import type { Config } from './types.js';

/** Warns of a replacement text with an unknown key, or with a placeholder that gets no value. */
export function checkMessageKeys({ messages = {} }: Config, warn: Warn): void {
  const originals = new Map(Object.entries({ ...painted, ...screens }));
  for (const [locale, texts] of Object.entries(messages)) {
    for (const [key, text] of Object.entries(texts)) {
      // A language may have more plural forms than English.
      const original = originals.get(key) ?? originals.get(key.replace(/_(zero|two|few|many)$/, '_other'));
      if (original) messageRule(original)(text, `config.messages.${locale}.${key}`, warn);
      else warn(complaint(`config.messages.${locale} key`, key, 'a key of the catalogue'));
    }
  }
}
