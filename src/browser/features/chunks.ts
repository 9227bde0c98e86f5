// The chunks that hold parts of many features. Any other is named by the feature that it belongs to.
import type { Chunk } from '../../core/foundation/chunks.js';
import type { ReactChunk } from '../../elements/runtime/definition.js';

export const BACKGROUND: Chunk<typeof import('./background.lazy.js')> = () => import('./background.lazy.js');
export const REACT: ReactChunk = () => import('./react.lazy.js');
