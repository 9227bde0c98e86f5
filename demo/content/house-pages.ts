import { type Article, HOW_TO_BUY } from './articles.js';

const ABOUT: Omit<Article, 'id'> = {
  name: ['About us', 'Notre maison'],
  intro: [
    'Auctioneers since 1821, and still curious.',
    'Commissaires-priseurs depuis 1821, et toujours curieux.',
  ],
  art: 'facade/0',
  sections: [
    [
      'Two partners and a gavel',
      'The house began with a sale of books above a saddler’s shop. Pictures followed, then porcelain, jewels and, in time, motor cars.',
    ],
    [
      'Five salerooms',
      'Today we sell in London, New York, Paris, Brussels and Hong Kong. Every lot is still examined by the specialist who describes it.',
    ],
  ],
};

/** The pages that stand alone. Each id is the page's path. */
export const HOUSE_PAGES: Article[] = [
  { id: 'about_us', ...ABOUT },
  { id: 'about-us', ...ABOUT },
  {
    id: 'how-to-buy',
    name: ['How to buy', 'Comment acheter'],
    intro: ['Four steps from the catalogue to your wall.', 'Quatre étapes, du catalogue à votre mur.'],
    art: 'framed-landscape/1',
    sections: HOW_TO_BUY,
  },
  {
    id: 'video/30262',
    name: ['Help with bidding', 'Aide aux enchères'],
    intro: [
      'The script of our short guide. The demo has no film.',
      'Le texte de notre petit guide. La démo ne contient pas de film.',
    ],
    sections: HOW_TO_BUY,
  },
  {
    id: 'careers',
    name: ['Careers', 'Carrières'],
    intro: ['Spend your days among remarkable things.', 'Passez vos journées parmi des objets remarquables.'],
    art: 'facade/2',
    sections: [
      [
        'Cataloguer, Jewellery',
        'Paris. You hold a gemmology diploma and write clearly in French and English.',
      ],
      ['Saleroom technician', 'London. You hang, light and pack works of art, and stay calm on sale day.'],
    ],
  },
  {
    id: 'press_contacts',
    name: ['Press contacts', 'Contacts presse'],
    intro: ['Images, interviews and seats in the saleroom.', 'Images, entretiens et places en salle.'],
    sections: [
      ['Europe', 'Harriet Colvane, press@bramwell-hale.example'],
      ['The Americas and Asia', 'Daniel Okereth, press.world@bramwell-hale.example'],
    ],
  },
  {
    id: 'press_release',
    name: ['Press releases', 'Communiqués de presse'],
    intro: ['News from the salerooms.', 'L’actualité de nos salles des ventes.'],
    sections: [
      ['A Marchandeau unseen since 1931', 'The Lily Pond, Evening leads The Collector’s Sale in London.'],
      ['Lost works racer to be sold', 'One of nine Ashcombe Lightweights joins The Grand Touring Sale.'],
    ],
  },
  {
    id: 'valuation_events',
    name: ['Valuation days', 'Journées d’estimation'],
    intro: ['Bring it in. No appointment, no fee.', 'Apportez vos objets, sans rendez-vous et sans frais.'],
    art: 'jewel/3',
    sections: [
      ['Jewels and watches', 'The first Tuesday of each month, in London and Paris.'],
      ['Pictures and ceramics', 'The last Friday of each month, in every saleroom.'],
    ],
  },
];
