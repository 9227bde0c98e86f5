import type { PrimitiveAtom } from 'jotai/vanilla';
import type { Relay } from '../lib/relay.js';
import type { Store } from '../lib/store.js';
import type { Warn } from '../lib/warn.js';
import { checkConfig } from './check.js';
import { mergeDeep } from './merge.js';
import type { Config } from './types.js';

interface Configured {
  env: { warn: Warn };
  store: Store;
  config: PrimitiveAtom<Config>;
  configParts: Relay<unknown>;
}

/** Applies the keys that the loader left, and from now on each new part whole, with a warning for each fault. */
export function takeWholeConfig({ env, store, config, configParts }: Configured): void {
  const withPart = (known: Config, part: unknown): Config =>
    mergeDeep(known, checkConfig(part, env.warn, { known }));
  const waiting = configParts.waiting.splice(0);
  configParts.send = (part) => store.set(config, withPart(store.get(config), part));
  if (waiting.length) store.set(config, waiting.reduce(withPart, {}));
}
