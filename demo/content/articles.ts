import type { Artwork } from '../art/index.js';
import type { Text } from './text.js';

/** A page of prose. A section that is a plain string is in English only. */
export interface Article {
  id: string;
  name: Text;
  intro: Text;
  art?: Artwork;
  /** Shows the film, which comes from another site. */
  film?: boolean;
  /** Has the element that the shell fills with its table of cookies. */
  listsCookies?: boolean;
  sections: [heading: string | Text, text: string | Text][];
}

export const HOW_TO_BUY: Article['sections'] = [
  [
    'Find',
    'Browse the calendar or search for a maker. Every lot shows its estimate in the sale’s currency, and roughly what that is in yours.',
  ],
  [
    'Register',
    'Create an account once and it serves in every saleroom. Then register for the sale that interests you.',
  ],
  [
    'Bid',
    'Leave your highest bid on the lot’s page. The auctioneer bids for you, and only as far as is needed.',
  ],
  [
    'Collect',
    'We send an invoice on the evening of the sale. Collect in person, or ask us to pack and ship.',
  ],
];

export const STORIES: Article[] = [
  {
    id: '1',
    name: [
      'The painter who waited for the light',
      'La peintre qui attendait la lumière',
      'De schilder die op het licht wachtte',
      '等待光线的画家',
      '等待光線的畫家',
      'Die Malerin, die auf das Licht wartete',
    ],
    intro: [
      'For twenty summers Élise Marchandeau painted one pond.',
      'Vingt étés durant, Élise Marchandeau a peint le même étang.',
      'Twintig zomers lang schilderde Élise Marchandeau één vijver.',
      '二十个夏天，她只画同一方池塘。',
      '二十個夏天，她只畫同一方池塘。',
      'Zwanzig Sommer lang malte Élise Marchandeau einen einzigen Teich.',
    ],
    art: 'landscape/2',
    film: true,
    sections: [
      [
        'Six canvases at once',
        'She carried them to the bank in a barrow and changed them as the sun moved, giving none more than half an hour. A picture might take three years of such half hours.',
      ],
      [
        'Out of sight',
        'Most stayed in her studio until 1931. The one in our London sale has hung in the same dining room ever since, and has never been lined or varnished.',
      ],
    ],
  },
  {
    id: '2',
    name: [
      'How to read a glaze',
      'Savoir lire une couverte',
      'Zo lees je een glazuur',
      '如何读懂釉色',
      '如何讀懂釉色',
      'Wie man eine Glasur liest',
    ],
    intro: [
      'What a specialist sees in the first ten seconds.',
      'Ce qu’un spécialiste voit dans les dix premières secondes.',
      'Wat een specialist in de eerste tien seconden ziet.',
      '专家在最初十秒看到了什么。',
      '專家在最初十秒看到了甚麼。',
      'Was ein Experte in den ersten zehn Sekunden sieht.',
    ],
    art: 'vase/1',
    sections: [
      [
        'Begin at the lip',
        'Copper red runs in the kiln and leaves the rim pale. The fall from white to crimson should be gradual, like breath on a window.',
      ],
      [
        'End at the foot',
        'Turn the vase over. The bare clay tells you more about its age than any mark painted there.',
      ],
    ],
  },
  {
    id: '3',
    name: [
      'Number seven comes home',
      'Le retour de la numéro sept',
      'Nummer zeven komt thuis',
      '七号赛车归来',
      '七號賽車歸來',
      'Nummer sieben kehrt heim',
    ],
    intro: [
      'A works racing car, forty years in a barn.',
      'Une voiture d’usine, quarante ans dans une grange.',
      'Een fabrieksracer, veertig jaar in een schuur.',
      '一辆在谷仓中沉睡四十年的厂队赛车。',
      '一輛在穀倉中沉睡四十年的廠隊賽車。',
      'Ein Werksrennwagen, vierzig Jahre in einer Scheune.',
    ],
    art: 'car/2',
    sections: [
      [
        'Found',
        'Under the dust was green paint, and under the paint a chassis number that the marque’s register had long listed as lost.',
      ],
      [
        'Kept, not remade',
        'The engine was rebuilt and the rest was cleaned. The dent from its last race is still there.',
      ],
    ],
  },
  {
    id: '34976',
    name: ['How to buy in New York', 'Acheter à New York'],
    intro: ['Four steps from the catalogue to your wall.', 'Quatre étapes, du catalogue à votre mur.'],
    art: 'abstract/2',
    sections: HOW_TO_BUY,
  },
];

export const SERVICES: Article[] = [
  {
    id: 'VAL',
    name: ['Valuations', 'Estimations'],
    intro: ['For sale, insurance or simple curiosity.', 'Pour vendre, assurer ou simplement savoir.'],
    art: 'jewel/1',
    sections: [
      ['Auction estimates', 'An estimate is free and binds you to nothing. A photograph is enough to begin.'],
      [
        'Formal valuations',
        'For insurers and courts we inspect each object and write an illustrated report.',
      ],
    ],
  },
  {
    id: 'PRI',
    name: ['Private sales', 'Ventes privées'],
    intro: [
      'Buy or sell discreetly, outside the calendar.',
      'Achetez ou vendez en toute discrétion, hors calendrier.',
    ],
    art: 'framed-abstract/2',
    sections: [
      [
        'An agreed price',
        'We settle a figure with you and show the work to a few collectors, one at a time.',
      ],
    ],
  },
  {
    id: 'EST',
    name: ['Trusts and estates', 'Successions'],
    intro: [
      'Patient help for executors and families.',
      'Un accompagnement attentif des familles et des notaires.',
    ],
    art: 'watch/0',
    sections: [
      [
        'One person throughout',
        'A single adviser takes the inventory, arranges the sales and accounts for every object.',
      ],
    ],
  },
];

const SAMPLE: Article['sections'][number] = [
  'A sample text',
  'Bramwell Hale is an invented house. This page stands where a real one’s legal text would, and binds nobody.',
];

export const LEGALS: Article[] = [
  {
    id: '9945',
    name: ['Privacy policy', 'Politique de confidentialité'],
    intro: ['What we keep about you, and why.', 'Les données que nous conservons, et pourquoi.'],
    sections: [
      SAMPLE,
      [
        'Your data',
        'Accounts, bids and subscriptions stay in the demo server’s memory and are gone when it stops.',
      ],
    ],
  },
  {
    id: 'cookies',
    name: ['Cookie policy', 'Politique en matière de cookies'],
    intro: ['What this site stores in your browser.', 'Ce que ce site enregistre dans votre navigateur.'],
    listsCookies: true,
    sections: [
      [
        ['Your choice', 'Votre choix'],
        [
          'Optional cookies wait for your consent. Change your choice at any time under the cookie settings in the footer.',
          'Les cookies facultatifs attendent votre accord. Modifiez votre choix à tout moment dans les paramètres des cookies, en bas de page.',
        ],
      ],
    ],
  },
  {
    id: '26220',
    name: ['Modern slavery statement', 'Déclaration sur l’esclavage moderne'],
    intro: [
      'What we ask of ourselves and our suppliers.',
      'Nos exigences envers nous-mêmes et nos fournisseurs.',
    ],
    sections: [SAMPLE],
  },
  {
    id: '1',
    name: ['Conditions of sale', 'Conditions de vente'],
    intro: [
      'The terms between seller, buyer and auctioneer.',
      'Les règles entre vendeur, acheteur et commissaire-priseur.',
    ],
    sections: [
      SAMPLE,
      ['Estimates', 'A converted estimate is a guide only. Bids and invoices are in the sale’s currency.'],
    ],
  },
];
