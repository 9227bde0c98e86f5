import type { Config } from 'bh-shell';
import { byLocale, type Text } from '../content/text.js';

export const FILM_COOKIE = 'film_viewer';
export const PLACE_COOKIE = 'demo_ip';

// prettier-ignore
const WORDS = {
  counts: ['Counts visits, to show which pages are read.', 'Compte les visites, pour savoir quelles pages sont lues.', 'Telt bezoeken, om te zien welke pagina’s gelezen worden.', '统计访问量，以了解哪些页面受到关注。', '統計瀏覽量，以了解哪些頁面受到關注。', 'Zählt Besuche, um zu sehen, welche Seiten gelesen werden.'],
  viewer: ['Recognises a viewer of our films.', 'Reconnaît les spectateurs de nos films.', 'Herkent wie onze films bekijkt.', '识别影片的观看者。', '識別影片的觀看者。', 'Erkennt Zuschauer unserer Filme wieder.'],
  plays: ['Plays the films on our pages.', 'Diffuse les films de nos pages.', 'Speelt de films op onze pagina’s af.', '播放我们页面上的影片。', '播放我們頁面上的影片。', 'Spielt die Filme auf unseren Seiten ab.'],
  place: ['Remembers where you pretend to be.', 'Retient le lieu que vous simulez.', 'Onthoudt waar u zogenaamd bent.', '记住您模拟的所在地。', '記住您模擬的所在地。', 'Merkt sich Ihren simulierten Standort.'],
  month: ['30 days', '30 jours', '30 dagen', '30天', '30天', '30 Tage'],
  tab: ['Until the tab is closed', 'Jusqu’à la fermeture de l’onglet', 'Tot het tabblad sluit', '至标签页关闭', '至分頁關閉', 'Bis der Tab geschlossen wird'],
  day: ['1 day', '1 jour', '1 dag', '1天', '1天', '1 Tag'],
} satisfies Record<string, Text>;

/** What public/analytics.js and Reel, an invented video site, store. */
export const CONSENT: Config['consent'] = {
  cookies: {
    C0001: [{ name: PLACE_COOKIE, provider: 'Bramwell Hale', purpose: byLocale(WORDS.place) }],
    C0002: [
      {
        name: 'demo_analytics',
        provider: 'Bramwell Hale',
        purpose: byLocale(WORDS.counts),
        duration: byLocale(WORDS.month),
      },
      {
        name: 'demo_views',
        provider: 'Bramwell Hale',
        purpose: byLocale(WORDS.counts),
        duration: byLocale(WORDS.tab),
      },
    ],
  },
  services: {
    films: {
      group: 'C0004',
      label: 'Reel',
      description: byLocale(WORDS.plays),
      cookies: [
        {
          name: FILM_COOKIE,
          provider: 'films.localhost',
          purpose: byLocale(WORDS.viewer),
          duration: byLocale(WORDS.day),
        },
      ],
    },
  },
  clearStorage: { C0002: ['demo_views'] },
};

/** A sample, and no legal advice. */
export const US_REGIONS = { US: 'opt-out', HK: 'notice' } as const;

/** Places to visit the US brand from, by addresses that the backend knows. */
export const SAMPLE_PLACES = {
  'Los Angeles (opt-out)': '198.51.100.1',
  'Hong Kong (notice)': '203.0.113.1',
  'London (opt-in)': '192.0.2.1',
};
