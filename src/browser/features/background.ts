import type { Chunk } from '../../core/foundation/chunks.js';

/** Both the start-up and the script API load it, and must share its retries. */
export const BACKGROUND: Chunk<typeof import('./background.lazy.js')> = () => import('./background.lazy.js');
