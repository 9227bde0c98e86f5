import type { Config } from '../../dist/module/core/config/index.js';
import type { MenuEntry, MenuItem } from '../../dist/module/core/config/menus.js';

const departments = (...labels: string[]): MenuItem[] =>
  labels.map((label) => ({ label, href: `/department/${label.toLowerCase().replaceAll(/\W+/g, '-')}/` }));

const JOURNAL_ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" fill="none" stroke="#857f78" stroke-width="1.5"><path d="M1 3h14v10H1zm0 0 7 6 7-6"/></svg>';

/** A house with all four menus of its own. */
export const OWN_MENUS = {
  navigation: [
    'upcoming',
    'results',
    {
      link: 'departments',
      children: [
        {
          label: 'Fine art',
          children: departments(
            'Old Masters',
            'Impressionist and Modern',
            'Contemporary',
            'Prints',
            'Photographs',
          ),
        },
        {
          label: 'Decorative arts',
          children: departments('Furniture', 'Ceramics and Glass', 'Silver', 'Clocks'),
        },
        { label: 'Luxury', href: '/luxury/', children: departments('Jewellery', 'Watches', 'Handbags') },
        {
          label: 'Collections',
          children: departments('Books and Manuscripts', 'Motor Cars', 'Coins and Medals'),
        },
      ],
    },
    { label: { en: 'Wine', fr: 'Vins', 'nl-be': 'Wijn' }, href: '/wine/' },
    'sell',
    {
      link: 'services',
      children: [
        { label: 'Valuations', href: '/services/valuations/' },
        { label: 'Private sales', href: '/services/private-sales/' },
        { label: 'Trusts and estates', href: '/services/estates/' },
        { label: 'Shipping', href: '/shipping/' },
        'howToBuy',
        'catalogues',
      ],
    },
    'stories',
  ],
  footer: [
    { label: 'The house', children: ['about', 'locations', 'careers', 'press'] },
    { label: 'Help', children: ['contacts', 'howToBuy', { label: 'Shipping', href: '/shipping/' }] },
    { link: 'services', children: ['sell', { label: 'Valuations', href: '/services/valuations/' }] },
    { label: 'Legal', children: ['privacy', 'terms'] },
  ],
  social: [
    'youtube',
    'instagram',
    {
      label: 'Journal',
      href: 'https://www.example.com/journal',
      icon: `data:image/svg+xml,${encodeURIComponent(JOURNAL_ICON)}`,
    },
  ],
  accountMenu: [
    'account',
    { label: 'My bids', href: '/account/bids/' },
    { label: 'Saved lots', href: '/account/saved/' },
  ],
} satisfies Config;

const svg = (size: string, shapes: string): string =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size}">${shapes}</svg>`)}`;

const card = (label: string, description: string, ground: string, figure: string): MenuEntry => ({
  label,
  description,
  href: '/auction/1/',
  image: svg(
    '60 40',
    `<path fill="${ground}" d="M0 0h60v40H0z"/><path fill="${figure}" d="M26 7h8l-2 6c9 5 7 13 2 21h-8c-5-8-7-16 2-21z"/>`,
  ),
});

const SALES = [
  card('The Collector’s Sale', 'London, 9 January', '#e9e5dc', '#7d9b86'),
  card('Chinese Ceramics', 'Hong Kong, 21 January', '#efece6', '#2f4a7c'),
  card('Design', 'Paris, 3 February', '#2b2622', '#c98a3c'),
  card('Antiquities', 'New York, 17 February', '#d9c7b0', '#8a3f22'),
];

/** A house with cards, addresses, a badge and search scopes. */
export const FLAGSHIP = {
  navigation: [
    { link: 'upcoming', description: 'The season’s leading sales.', children: SALES },
    {
      link: 'departments',
      children: [
        { label: 'Fine art', children: departments('Old Masters', 'Contemporary', 'Prints') },
        { label: 'Luxury', children: departments('Jewellery', 'Watches') },
        ...SALES.slice(0, 1),
      ],
    },
    {
      link: 'services',
      children: [
        { label: 'Valuations', description: 'Free, and with no obligation', href: '/services/valuations/' },
        { label: 'Private sales', description: 'Outside the calendar', href: '/services/private-sales/' },
        { text: 'Client services\n+44 20 7000 0000' },
        { ...SALES[1], image: 'data:image/png,missing' },
      ],
    },
    'stories',
  ],
  footer: [
    {
      label: 'London',
      children: [
        { text: '12 King Street\nLondon SW1' },
        { label: '+44 20 7000 0000', href: 'tel:+442070000000' },
      ],
    },
    { label: 'The house', children: ['about', 'careers', 'press'] },
    {
      label: 'Bid anywhere',
      children: [
        {
          label: 'Get the app',
          href: 'https://www.example.com/app',
          image: svg(
            '120 40',
            '<rect width="120" height="40" rx="5" fill="#24303a"/><text x="22" y="25" fill="#fff" font-family="Arial" font-size="15">Get the app</text>',
          ),
        },
      ],
    },
  ],
  search: {
    scopes: [
      { value: 'upcoming', label: 'Upcoming lots' },
      { value: 'past', label: 'Past lots' },
    ],
  },
} satisfies Config;

export const TWELVE_ITEMS = {
  navigation: [
    'upcoming',
    'results',
    ...departments('Impressionist and Modern Art', 'Jewellery and Watches', 'Wine', 'Motor Cars'),
    'sell',
    'departments',
    'locations',
    'stories',
    'services',
    'network',
  ],
} satisfies Config;

/** The brand `night`, made by config alone. */
export const DARK_BRAND = {
  brands: {
    night: {
      extends: 'main',
      name: 'Ashgrove',
      theme: {
        accent: '#d4b483',
        'on-accent': '#14120f',
        ink: '#f3efe8',
        muted: '#b3aca1',
        rule: '#38342e',
        ground: '#14120f',
        surface: '#201d19',
        error: '#ff9b8f',
      },
    },
  },
} satisfies Config;
