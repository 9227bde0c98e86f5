import type { Config } from 'bh-shell';
import { ACCOUNT } from './account.js';
import { artworkPath } from '../art/index.js';
import { type Auction, CARS_SALE, COLLECTORS_SALE, NEW_YORK_SALE, PARIS_SALE } from './auctions.js';
import { DEPARTMENTS } from './departments.js';
import { HONG_KONG, LONDON, NEW_YORK } from './locations.js';
import { byLocale, LANGUAGES, say, type Text } from './text.js';

// prettier-ignore
const FIELDS = {
  art: ['Fine art', 'Beaux-arts', 'Beeldende kunst', '美术', '美術', 'Kunst'],
  objects: ['Works of art and books', 'Objets d’art et livres', 'Kunstvoorwerpen en boeken', '工艺品与古籍', '工藝品與古籍', 'Kunsthandwerk und Bücher'],
  luxury: ['Luxury', 'Luxe', 'Luxe', '奢侈品', '奢侈品', 'Luxus'],
} satisfies Record<string, Text>;

// prettier-ignore
const WORDS = {
  departments: ['Seven fields, and a specialist for each.', 'Sept domaines, chacun avec son spécialiste.', 'Zeven vakgebieden, elk met een specialist.', '七大门类，各有专家。', '七大門類，各有專家。', 'Sieben Gebiete, jedes mit eigenem Experten.'],
  season: ['The season’s leading sales.', 'Les grandes ventes de la saison.', 'De grote veilingen van het seizoen.', '本季重点拍卖。', '本季重點拍賣。', 'Die großen Auktionen der Saison.'],
  all: ['All lots', 'Tous les lots', 'Alle kavels', '全部拍品', '全部拍品', 'Alle Lose'],
  upcoming: ['Upcoming', 'À venir', 'Binnenkort', '即将拍卖', '即將拍賣', 'Demnächst'],
  past: ['Past', 'Passés', 'Afgelopen', '已结束', '已結束', 'Beendet'],
  salerooms: ['Salerooms', 'Salles de vente', 'Veilingzalen', '拍卖厅', '拍賣廳', 'Auktionssäle'],
  house: ['The house', 'La maison', 'Het huis', '关于我们', '關於我們', 'Das Haus'],
  buying: ['Buying', 'Acheter', 'Kopen', '竞投', '競投', 'Kaufen'],
  cookies: ['Cookie policy', 'Politique des cookies', 'Cookiebeleid', 'Cookie 政策', 'Cookie 政策', 'Cookie-Richtlinie'],
  legal: ['Legal', 'Mentions légales', 'Juridisch', '法律信息', '法律資訊', 'Rechtliches'],
  app: ['Get the app', 'Télécharger l’application', 'Download de app', '下载应用', '下載應用程式', 'App laden'],
} satisfies Record<string, Text>;

/** The demo's pages have no Arabic, but its shell does. */
// prettier-ignore
const IN_ARABIC: Record<keyof typeof WORDS, string> = {
  departments: 'سبعة مجالات، ولكل منها خبير.', season: 'أبرز مزادات الموسم.', all: 'كل القطع', upcoming: 'القادمة', past: 'السابقة',
  salerooms: 'قاعات المزاد', house: 'الدار', buying: 'الشراء', legal: 'معلومات قانونية', cookies: 'سياسة ملفات تعريف الارتباط', app: 'حمّل التطبيق',
};

const word = (key: keyof typeof WORDS): Record<string, string> => ({
  ...byLocale(WORDS[key]),
  ar: IN_ARABIC[key],
});

type Item = NonNullable<Config['navigation']>[number];

const card = ({ id, name, location, art }: Auction): Item => ({
  label: byLocale(name),
  description: byLocale(location.name),
  image: artworkPath(art),
  href: `/auction/${id}/`,
});

const salerooms = [LONDON, NEW_YORK, HONG_KONG].map(({ name, address }) => ({
  text: Object.fromEntries(LANGUAGES.map((lang) => [lang, `${say(name, lang)}\n${address}`])),
}));

const column = (heading: Text, ids: string[]): Item => ({
  label: byLocale(heading),
  children: DEPARTMENTS.filter(({ id }) => ids.includes(id)).map(({ id, name }) => ({
    label: byLocale(name),
    href: `/department/${id}/`,
  })),
});

export const MENUS: Pick<Config, 'navigation' | 'accountMenu' | 'search'> = {
  navigation: [
    {
      link: 'upcoming',
      description: word('season'),
      children: [COLLECTORS_SALE, NEW_YORK_SALE, PARIS_SALE, CARS_SALE].map(card),
    },
    // The named link is for a hub on another site, and so has no language prefix. This site's page has one.
    { link: 'sell', href: '/sell/' },
    'results',
    {
      link: 'departments',
      description: word('departments'),
      children: [
        column(FIELDS.art, ['PIC', 'PIC-CON']),
        column(FIELDS.objects, ['ORI-CHI', 'BOK']),
        column(FIELDS.luxury, ['JWL', 'WAT', 'MOT-CAR']),
        card(COLLECTORS_SALE),
      ],
    },
    'locations',
    'stories',
    'services',
    'network',
  ],
  accountMenu: [
    'account',
    { label: byLocale(ACCOUNT.bids), href: '/account/#bids' },
    { label: byLocale(ACCOUNT.followed), href: '/account/#followed' },
  ],
  search: {
    scopes: (['all', 'upcoming', 'past'] as const).map((value) => ({ value, label: word(value) })),
  },
};

export const MAIN_FOOTER: Config['footer'] = [
  { label: word('salerooms'), children: salerooms },
  { label: word('house'), children: ['about', 'contacts', 'careers', 'press'] },
  {
    label: word('buying'),
    children: [
      'howToBuy',
      'catalogues',
      'help',
      { label: word('app'), image: '/static/app.svg', href: '/how-to-buy/' },
    ],
  },
  {
    label: word('legal'),
    children: [
      'privacy',
      { label: word('cookies'), href: '/legals/cookies/' },
      'terms',
      'modernSlavery',
      'cookieSettings',
    ],
  },
];

// prettier-ignore
export const ANNOUNCEMENT: Text = ['Entries are invited for next season', 'Nous préparons la saison prochaine', 'Inbreng voor volgend seizoen is welkom', '新一季拍卖现正征集', '新一季拍賣現正徵集', 'Einlieferungen für die nächste Saison erbeten'];
