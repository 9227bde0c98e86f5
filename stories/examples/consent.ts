import type { Examples } from './example.js';

export const consent = {
  Box: { shows: '[part=box]:popover-open' },
  Notice: {
    config: { consent: { regions: { CA: 'notice' }, region: 'CA-ON' } },
    shows: '[part=box]:popover-open',
  },
  PanelUnderOptOut: {
    config: { consent: { regions: { US: 'opt-out' }, region: 'US-CA' } },
    steps: [{ open: 'CONSENT' }],
    shows: 'dialog[open] [name=C0002]:checked',
  },
  Panel: { steps: [{ click: '[data-action=cookieSettings]' }], shows: 'dialog[open] [name=C0002]' },
  PanelAfterChoice: {
    cookies: {
      OptanonConsent: 'groups=C0001%3A1%2CC0002%3A1%2CC0003%3A1%2CC0004%3A0',
      OptanonAlertBoxClosed: '2025-01-01T12:00:00.000Z',
    },
    steps: [{ open: 'CONSENT' }],
    shows: 'dialog[open] [name=C0002]:checked',
  },
  PanelWithCookies: {
    config: {
      consent: {
        groups: { C0005: { label: 'Social media', description: 'These show posts from social networks.' } },
        cookies: {
          C0002: [{ name: '_ga', provider: 'Google', purpose: 'Counts visits.', duration: '2 years' }],
        },
      },
    },
    steps: [{ click: '[data-action=cookieSettings]' }, { click: '.group:has([name=C0002]) summary' }],
    shows: 'dialog[open] details[open] .cookies',
  },
  PanelWithServices: {
    config: {
      consent: {
        services: {
          youtube: {
            group: 'C0004',
            label: 'YouTube',
            description: 'Plays the films on our pages.',
            cookies: [{ name: 'yt_*', purpose: 'Remembers the player’s settings.', duration: '6 months' }],
          },
          meta: { group: 'C0004', label: 'Meta' },
        },
      },
    },
    cookies: { OptanonConsent: `bhServices=youtube:C0004:1:${Date.now()}&bhServicesFor=0:1:` },
    steps: [{ open: 'CONSENT' }],
    shows: 'dialog[open] [name=C0004]:indeterminate',
  },
  Mobile: { viewport: 'xs', shows: '[part=box]:popover-open' },
} satisfies Examples;
