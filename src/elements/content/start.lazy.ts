import { atom } from 'jotai/vanilla';
import { RESERVED_SPACES_KEY } from '../../core/content/reserved-space.js';
import type { Chunk } from '../../core/foundation/chunks.js';
import { whenTrue } from '../../core/lib/store.js';
import { attempt } from '../../core/lib/values.js';
import type { Runtime } from '../runtime/definition.js';

const FOLLOW: Chunk<typeof import('./follow.lazy.js')> = () => import('./follow.lazy.js');

/** Fetches the code for content, only on a page that has a content file. */
export async function startContent(runtime: Runtime): Promise<void> {
  const { env, store, config, chunks } = runtime.shell;
  const hasFile = atom((get) => !!get(config).contentUrl);
  // Space must not be reserved for the announcement of a file that a new config has dropped.
  if (!store.get(hasFile)) attempt(() => localStorage.removeItem(RESERVED_SPACES_KEY));
  await whenTrue(store, hasFile, env.signal);
  (await chunks.load(FOLLOW, { canWait: true })).followContent(runtime);
}
