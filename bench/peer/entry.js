import '@rhds/elements/rh-navigation-primary/rh-navigation-primary.js';
import '@rhds/elements/rh-footer/rh-footer.js';
import { RhIcon } from '@rhds/elements/rh-icon/rh-icon.js';
import menuBars from '@rhds/icons/ui/menu-bars.js';
import { run } from 'vanilla-cookieconsent';

// Bundled, which spares the peer the request for its menu icon.
RhIcon.resolve = () => menuBars.cloneNode(true);

run({
  hideFromBots: false,
  categories: {
    necessary: { enabled: true, readOnly: true },
    performance: {},
    functional: {},
    targeting: {},
  },
  language: {
    default: 'en',
    translations: {
      en: {
        consentModal: {
          title: 'Cookies',
          description: 'With your consent, we use cookies to improve our website and tailor advertising.',
          acceptAllBtn: 'Accept all',
          acceptNecessaryBtn: 'Reject all',
          showPreferencesBtn: 'Cookie settings',
        },
        preferencesModal: { title: 'Cookie settings', savePreferencesBtn: 'Save choices', sections: [] },
      },
    },
  },
});
