import { contentUrlOf, readKept } from '../../core/content/kept.js';
import { watch } from '../../core/lib/store.js';
import type { Feature } from '../runtime/definition.js';

export const contentFeature = {
  tags: [],
  /** Gives the first paint the copy that an earlier page kept. */
  start({ shell }) {
    const { env, store, content } = shell;
    const showKept = (url: string | undefined): void =>
      store.set(content, url ? readKept(env, url).copy : undefined);
    watch(store, contentUrlOf(shell), showKept, env.signal);
  },
} satisfies Feature;
