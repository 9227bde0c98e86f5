import type { Suggestion } from '../../dist/module/core/search/provider.js';
import type { Example, Examples } from './example.js';

function vase(ground: string, glaze: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48"><path fill="${ground}" d="M0 0h48v48H0z"/><path fill="${glaze}" d="M19 7h10l-2 8c11 6 9 17 2 26H19c-7-9-9-20 2-26z"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const LOTS: Suggestion[] = [
  {
    label: 'A Longquan celadon vase',
    detail: 'Lot 12 · Asian Art',
    href: '/auction/1/lot/12/',
    image: vase('#e9e5dc', '#7d9b86'),
  },
  {
    label: 'A blue and white baluster vase, Kangxi period, on a later carved hardwood stand',
    detail: 'Lot 31 · Asian Art',
    href: '/auction/1/lot/31/',
    image: vase('#efece6', '#2f4a7c'),
  },
  {
    label: 'A cameo glass vase',
    detail: 'Lot 204 · Design',
    href: '/auction/2/lot/204/',
    image: vase('#2b2622', '#c98a3c'),
  },
];
const DEPARTMENTS: Suggestion[] = [
  { label: 'Vases and vessels', href: '/department/VAS/' },
  { label: 'Chinese vases', href: '/department/CHI/' },
];

const typed = (suggestions: Suggestion[]): Example => ({
  suggestions,
  steps: [{ hover: '.search input' }, { focus: '.search input' }, { fill: { query: 'vase' } }],
  covers: 'nav *, .tools *',
  shows: '[role=listbox]:has(+ [role=status]:not(:empty))',
});

export const search = {
  Suggestions: typed(LOTS),
  SuggestionsWithoutImages: typed(DEPARTMENTS),
  SuggestionsMobile: { ...typed(LOTS), viewport: 'xs' },
} satisfies Examples;
