import type { Meta } from '@storybook/web-components-vite';
import { search } from './examples/search.js';
import { controlsOf, storyOf } from './stage/story.js';

const TAG = 'bh-header';

export default {
  title: 'Elements/Header/Search',
  tags: ['!autodocs'],
  argTypes: controlsOf(TAG),
} satisfies Meta;

export const Suggestions = storyOf(TAG, search.Suggestions);
export const SuggestionsWithoutImages = storyOf(TAG, search.SuggestionsWithoutImages);
export const SuggestionsMobile = storyOf(TAG, search.SuggestionsMobile);
