import type { Meta } from '@storybook/web-components-vite';
import { price } from './examples/price.js';
import { controlsOf, storyOf } from './stage/story.js';

const TAG = 'bh-price';

export default {
  title: 'Elements/Price',
  argTypes: controlsOf(TAG),
  parameters: { layout: 'centered' },
} satisfies Meta;

export const Amount = storyOf(TAG, price.Amount);
export const Estimate = storyOf(TAG, price.Estimate);
export const Converted = storyOf(TAG, price.Converted);
export const EstimateByRegion = storyOf(TAG, price.EstimateByRegion);
export const WithoutRates = storyOf(TAG, price.WithoutRates);
export const UnreadableAmount = storyOf(TAG, price.UnreadableAmount);
