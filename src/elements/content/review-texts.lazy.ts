import type { Config } from '../../core/config/index.js';
import type { Chunk } from '../../core/foundation/chunks.js';
import type { Shell } from '../../core/shell.js';

/** It holds every English text, which only a page with texts of its own should pay for. */
const MESSAGE_KEYS: Chunk<typeof import('../../core/config/message-keys.lazy.js')> = () =>
  import('../../core/config/message-keys.lazy.js');

/** Warns of faults in the replacement texts of a config, or of a content file. */
export async function reviewTexts(
  { env, chunks }: Shell,
  given: Config,
  root: 'config' | 'content',
): Promise<void> {
  if (given.messages)
    (await chunks.load(MESSAGE_KEYS, { canWait: true })).checkMessageKeys(given, env.warn, root);
}
