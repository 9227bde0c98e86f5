import type { Feature } from '../runtime/feature.js';
import { price } from './index.js';

export const priceFeature = { tags: [price] } satisfies Feature;
