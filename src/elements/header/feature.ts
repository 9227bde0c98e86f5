import type { Feature } from '../runtime/feature.js';
import { header } from './index.js';

export const headerFeature = { tags: [header] } satisfies Feature;
