import { currencyCookie, type Examples } from './example.js';

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 40"><path d="M20 2 38 20 20 38 2 20z"/><text x="48" y="28" font-family="serif" font-size="24">Ashgrove</text></svg>';

export const header = {
  Default: { shows: 'nav a' },
  LoggedIn: { persona: 'logged-in', shows: '.logout' },
  ActiveSection: { path: '/auctions/results/', shows: 'nav [aria-current=page]' },
  CurrencySelected: { cookies: currencyCookie('HKD'), shows: '[aria-label$=HKD]' },
  LanguageMenu: {
    brands: ['main', 'fr'],
    steps: [{ click: 'summary' }],
    covers: 'nav a',
    shows: 'details[open]',
  },
  SkipLink: { steps: [{ focus: '.skip' }], shows: '.skip:focus' },
  Navigating: { steps: [{ click: 'nav a' }], shows: '.progress' },
  PartialMaintenance: { attributes: { maintenance: 'partial' }, shows: '.maintenance' },
  FullMaintenance: { attributes: { maintenance: 'full' }, shows: '.visitor p' },
  UntranslatedPage: { path: '/nl-be/stories/', shows: '.banner .link' },
  SlottedLogo: { content: { slot: 'logo', text: 'Ashgrove' }, shows: '[slot=logo]' },
  ImageLogo: {
    attributes: { brand: 'ashgrove' },
    config: {
      brands: {
        ashgrove: {
          extends: 'main',
          name: 'Ashgrove',
          logo: `data:image/svg+xml,${encodeURIComponent(LOGO)}`,
          theme: { accent: '#24476b' },
        },
      },
    },
    shows: '.logo img',
  },
  PartnerPage: {
    attributes: { 'base-url': 'https://www.example.com' },
    shows: '.login[href^="https://www.example.com/"]',
  },
  Mobile: { viewport: 'xs', shows: '.toggle' },
  MobileMenu: { viewport: 'xs', steps: [{ click: '.toggle' }], shows: '.menu:popover-open' },
} satisfies Examples;
