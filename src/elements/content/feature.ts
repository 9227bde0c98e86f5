import { contentUrlOf, readStoredContent } from '../../core/content/stored.js';
import { watch } from '../../core/lib/store.js';
import type { Feature } from '../runtime/definition.js';

export const contentFeature = {
  tags: [],
  /** Gives the first paint the copy that an earlier page kept. */
  start({ shell }) {
    const { env, store, content } = shell;
    const showStored = (url: string | undefined): void =>
      store.set(content, url ? readStoredContent(env, url).copy : undefined);
    watch(store, contentUrlOf(shell), showStored, env.signal);
  },
} satisfies Feature;
