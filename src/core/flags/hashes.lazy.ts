// In secure mode, LaunchDarkly evaluates a context only with the hash that the house's server has made for it.
import type { FlagContext, FlagsConfig } from '../config/integrations.js';
import type { Warn } from '../lib/warn.js';
import { copyJson } from '../lib/values.js';
import { withTimeout } from '../lib/waiting.js';
import type { FlagDetails } from './state.js';

const TIMEOUT = 5000;

/** A hash signs a context's keys, and none of its other attributes. */
const signedKeys = (context: FlagContext): string =>
  context.kind === 'user' ? context.key : `${context.user.key}:${context.visitor.key}`;

export interface Hashes {
  /** Takes a new text for the hash of this context. A function is asked when one is needed. */
  note(given: FlagsConfig['hash'], context: FlagContext): void;
  /** The context's hash: undefined outside secure mode, and null where there is none. */
  find(given: FlagsConfig['hash'], context: FlagContext): Promise<string | null | undefined>;
}

export function createHashes(getSigned: () => FlagDetails['signed'], warn: Warn): Hashes {
  const known = new Map<string, string>();
  let lastText: string | undefined;

  return {
    note(given, context) {
      if (typeof given === 'string' && given !== lastText) known.set(signedKeys(context), (lastText = given));
    },
    async find(given, context) {
      const signed = getSigned();
      const isSigned =
        signed && signedKeys(JSON.parse(signed.context) as FlagContext) === signedKeys(context);
      const hash = isSigned ? signed.hash : known.get(signedKeys(context));
      if (!signed && !given) return undefined;
      if (hash) return hash;
      if (typeof given !== 'function') {
        warn('The flags keep their values, since the context has changed and flags.hash has not.');
        return null;
      }
      const asking = (async () => given(copyJson(context)))();
      const made: unknown = await withTimeout(TIMEOUT, asking, () => '').catch(() => undefined);
      if (typeof made === 'string' && made.trim()) return made.trim();
      warn('The flags keep their values, since flags.hash threw, or gave no text within 5 s.');
      return null;
    },
  };
}
