import type { Feature } from '../runtime/feature.js';
import { footer } from './index.js';

export const footerFeature = { tags: [footer] } satisfies Feature;
