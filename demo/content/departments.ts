import type { Artwork } from '../art/index.js';
import type { Text } from './text.js';

export interface Department {
  id: string;
  name: Text;
  intro: Text;
  art: Artwork;
}

export const DEPARTMENTS: Department[] = [
  {
    id: 'PIC',
    name: [
      'Impressionist Art',
      'Art impressionniste',
      'Impressionisme',
      '印象派艺术',
      '印象派藝術',
      'Impressionismus',
    ],
    intro: [
      'Paintings made in the open air, from 1870 to the First World War.',
      'La peinture de plein air, de 1870 à la Grande Guerre.',
      'Schilderijen uit de open lucht, van 1870 tot de Eerste Wereldoorlog.',
      '从1870年到第一次世界大战的户外写生画作。',
      '從1870年到第一次世界大戰的戶外寫生畫作。',
      'Freilichtmalerei von 1870 bis zum Ersten Weltkrieg.',
    ],
    art: 'landscape/1',
  },
  {
    id: 'PIC-CON',
    name: [
      'Post-War Art',
      'Art d’après-guerre',
      'Naoorlogse kunst',
      '战后艺术',
      '戰後藝術',
      'Nachkriegskunst',
    ],
    intro: [
      'Colour, form and the studios that remade them after 1945.',
      'La couleur, la forme et les ateliers qui les ont réinventées après 1945.',
      'Kleur, vorm en de ateliers die ze na 1945 opnieuw uitvonden.',
      '色彩、形式，以及1945年后重塑它们的画室。',
      '色彩、形式，以及1945年後重塑它們的畫室。',
      'Farbe, Form und die Ateliers, die sie nach 1945 neu erfanden.',
    ],
    art: 'abstract/1',
  },
  {
    id: 'ORI-CHI',
    name: [
      'Chinese Ceramics',
      'Céramiques chinoises',
      'Chinees keramiek',
      '中国瓷器',
      '中國瓷器',
      'Chinesische Keramik',
    ],
    intro: [
      'A thousand years of glaze, from celadon to imperial yellow.',
      'Mille ans de couvertes, du céladon au jaune impérial.',
      'Duizend jaar glazuur, van celadon tot keizerlijk geel.',
      '千年釉色，从青瓷到明黄。',
      '千年釉色，從青瓷到明黃。',
      'Tausend Jahre Glasur, von Seladon bis Kaisergelb.',
    ],
    art: 'vase/0',
  },
  {
    id: 'JWL',
    name: ['Jewellery', 'Joaillerie', 'Juwelen', '珠宝', '珠寶', 'Schmuck'],
    intro: [
      'Rare stones and signed jewels from private collections.',
      'Pierres rares et bijoux signés de collections privées.',
      'Zeldzame stenen en gesigneerde juwelen uit privécollecties.',
      '来自私人珍藏的稀世宝石与名家珠宝。',
      '來自私人珍藏的稀世寶石與名家珠寶。',
      'Seltene Steine und signierter Schmuck aus Privatbesitz.',
    ],
    art: 'jewel/1',
  },
  {
    id: 'WAT',
    name: ['Watches', 'Montres', 'Horloges', '名表', '名錶', 'Uhren'],
    intro: [
      'Wristwatches chosen for their originality and condition.',
      'Des montres choisies pour leur authenticité et leur état.',
      'Polshorloges, gekozen om hun originaliteit en staat.',
      '以原装程度与品相甄选的腕表。',
      '以原裝程度與品相甄選的腕錶。',
      'Armbanduhren, ausgewählt nach Originalität und Zustand.',
    ],
    art: 'watch/1',
  },
  {
    id: 'MOT-CAR',
    name: ['Motor Cars', 'Automobiles', 'Klassieke wagens', '经典名车', '經典名車', 'Automobile'],
    intro: [
      'Grand tourers and racing cars with histories to match.',
      'Grandes routières et voitures de course au passé documenté.',
      'Reiswagens en racewagens met een verleden.',
      '来历不凡的旅行跑车与赛车。',
      '來歷不凡的旅行跑車與賽車。',
      'Reise- und Rennwagen mit Geschichte.',
    ],
    art: 'car/2',
  },
  {
    id: 'BOK',
    name: ['Rare Books', 'Livres précieux', 'Zeldzame boeken', '珍本古籍', '珍本古籍', 'Wertvolle Bücher'],
    intro: [
      'Fine bindings and first editions, by private sale.',
      'Belles reliures et éditions originales, en vente privée.',
      'Fraaie banden en eerste drukken, in onderhandse verkoop.',
      '精装本与初版书，私人洽购。',
      '精裝本與初版書，私人洽購。',
      'Schöne Einbände und Erstausgaben im Privatverkauf.',
    ],
    art: 'books/4',
  },
];
