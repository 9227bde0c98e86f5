import type { Meta } from '@storybook/web-components-vite';
import { currency } from './examples/currency.js';
import { controlsOf, storyOf } from './stage/story.js';

const TAG = 'bh-currency';

export default {
  title: 'Elements/Currency',
  argTypes: controlsOf(TAG),
  parameters: { layout: 'centered' },
} satisfies Meta;

export const Default = storyOf(TAG, currency.Default);
export const Selected = storyOf(TAG, currency.Selected);
