import type { Examples, Step } from './example.js';
import { DARK_BRAND, FLAGSHIP, OWN_MENUS } from './menus.js';

const subscribe = (email: string): Step[] => [{ fill: { email } }, { click: '.entry button' }];
const valid = subscribe('ada@example.com');

export const footer = {
  Default: { shows: '.entry button:enabled' },
  NewsletterSubmitting: { replies: { signup: 'never' }, steps: valid, shows: '.entry button:disabled' },
  NewsletterSuccess: { steps: valid, shows: '.signup [role=status]' },
  NewsletterError: { replies: { signup: { status: 429 } }, steps: valid, shows: '.error:not(:empty)' },
  NewsletterEmailMissing: { steps: subscribe(''), shows: '[aria-invalid=true]' },
  NewsletterEmailInvalid: { steps: subscribe('ada@'), shows: '[aria-invalid=true]' },
  NewsletterBanner: { persona: 'guest', longPage: true, shows: '.invitation:popover-open' },
  FullMaintenance: { config: { maintenance: 'full' }, shows: '.band > p' },
  WithWeChat: { config: { weChat: 'https://www.example.com/wechat' }, shows: '[data-action=weChat]' },
  OwnMenus: { config: OWN_MENUS, shows: '.social img' },
  AddressAndBadge: { config: FLAGSHIP, shows: 'li > p' },
  Extra: { content: { slot: 'extra', text: 'Prices include the buyer’s premium.' }, shows: '[slot=extra]' },
  Simple: { attributes: { variant: 'simple' }, shows: '.simple [data-action=cookieSettings]' },
  DarkTheme: {
    attributes: { brand: 'night' },
    config: DARK_BRAND,
    steps: subscribe('ada@'),
    shows: '[aria-invalid=true]',
  },
  Mobile: { viewport: 'xs', shows: 'footer' },
} satisfies Examples;
