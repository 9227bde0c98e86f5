import { currencyCookie, type Example, type Examples } from './example.js';
import { DARK_BRAND, FLAGSHIP, OWN_MENUS, TWELVE_ITEMS } from './menus.js';

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 40"><path d="M20 2 38 20 20 38 2 20z"/><text x="48" y="28" font-family="serif" font-size="24">Ashgrove</text></svg>';

const panel = (position: number): Example => ({
  config: FLAGSHIP,
  steps: [{ click: `nav li:nth-child(${position}) summary` }],
  shows: '[open] .picture',
});

const scrolled = { attributes: { sticky: '' }, hero: true, steps: [{ scroll: 400 }], shows: '.logo' };

export const header = {
  Default: { shows: '.logo' },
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
  OwnMenus: { config: OWN_MENUS, path: '/department/prints/', shows: 'summary[aria-current]' },
  Panel: { config: OWN_MENUS, steps: [{ click: 'nav summary' }], shows: '[open] .panel' },
  PanelOfLinks: { config: OWN_MENUS, steps: [{ click: 'li:nth-child(6) summary' }], shows: '[open] .panel' },
  FourCards: panel(1),
  CardBesideColumns: panel(2),
  DescriptionsAndFailedImage: panel(3),
  SearchScopes: { config: FLAGSHIP, shows: 'select' },
  Sticky: { ...scrolled, config: FLAGSHIP },
  StickyWithLongNavigation: scrolled,
  StickyMobile: {
    ...scrolled,
    config: FLAGSHIP,
    content: { slot: 'tools', text: 'Basket (2)' },
    viewport: 'xs',
  },
  Overlay: { attributes: { overlay: '', sticky: 'hide' }, config: FLAGSHIP, hero: true, shows: '.logo' },
  TwelveItems: { config: TWELVE_ITEMS, viewport: 'xl', shows: 'nav li:nth-child(12)' },
  AccountMenu: {
    config: OWN_MENUS,
    persona: 'logged-in',
    steps: [{ click: 'summary[aria-label$=Ada]' }],
    covers: '.tab',
    shows: '.visitor [open] ul',
  },
  Announcement: {
    config: {
      announcement: {
        text: 'Entries for the spring sales close on 14 March',
        href: '/sell/',
        dismissible: true,
      },
    },
    shows: '[part=announcement]',
  },
  OwnTools: { content: { slot: 'tools', text: 'Basket (2)' }, shows: '[slot=tools]' },
  SimpleOwnTools: {
    attributes: { variant: 'simple' },
    content: { slot: 'tools', text: 'Basket (2)' },
    shows: '[slot=tools]',
  },
  SlottedAnnouncement: {
    content: { slot: 'announcement', text: 'Entries for the spring sales close on 14 March.' },
    shows: '[slot=announcement]',
  },
  Simple: { attributes: { variant: 'simple' }, shows: '.simple .login' },
  SimpleAccountMenu: {
    attributes: { variant: 'simple' },
    config: OWN_MENUS,
    persona: 'logged-in',
    steps: [{ click: 'summary[aria-label$=Ada]' }],
    shows: '.visitor [open] ul',
  },
  DarkTheme: {
    attributes: { brand: 'night' },
    config: { ...OWN_MENUS, ...DARK_BRAND },
    steps: [{ click: 'nav summary' }],
    shows: '[open] .panel',
  },
  Mobile: { viewport: 'xs', shows: '.toggle' },
  MobileMenu: { viewport: 'xs', steps: [{ click: '.toggle' }], shows: '.menu:popover-open' },
  MobilePanel: {
    config: OWN_MENUS,
    viewport: 'xs',
    steps: [{ click: '.toggle' }, { click: 'nav summary' }],
    shows: ':popover-open [open] .panel',
  },
  MobileCards: { ...panel(1), viewport: 'xs' },
} satisfies Examples;
