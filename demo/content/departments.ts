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
    name: ['Impressionist Art', 'Art impressionniste', 'Impressionisme', '印象派艺术', '印象派藝術'],
    intro: [
      'Paintings made in the open air, from 1870 to the First World War.',
      'La peinture de plein air, de 1870 à la Grande Guerre.',
    ],
    art: 'landscape/1',
  },
  {
    id: 'PIC-CON',
    name: ['Post-War Art', 'Art d’après-guerre', 'Naoorlogse kunst', '战后艺术', '戰後藝術'],
    intro: [
      'Colour, form and the studios that remade them after 1945.',
      'La couleur, la forme et les ateliers qui les ont réinventées après 1945.',
    ],
    art: 'abstract/1',
  },
  {
    id: 'ORI-CHI',
    name: ['Chinese Ceramics', 'Céramiques chinoises', 'Chinees keramiek', '中国瓷器', '中國瓷器'],
    intro: [
      'A thousand years of glaze, from celadon to imperial yellow.',
      'Mille ans de couvertes, du céladon au jaune impérial.',
    ],
    art: 'vase/0',
  },
  {
    id: 'JWL',
    name: ['Jewellery', 'Joaillerie', 'Juwelen', '珠宝', '珠寶'],
    intro: [
      'Rare stones and signed jewels from private collections.',
      'Pierres rares et bijoux signés de collections privées.',
    ],
    art: 'jewel/1',
  },
  {
    id: 'WAT',
    name: ['Watches', 'Montres', 'Horloges', '名表', '名錶'],
    intro: [
      'Wristwatches chosen for their originality and condition.',
      'Des montres choisies pour leur authenticité et leur état.',
    ],
    art: 'watch/1',
  },
  {
    id: 'MOT-CAR',
    name: ['Motor Cars', 'Automobiles', 'Klassieke wagens', '经典名车', '經典名車'],
    intro: [
      'Grand tourers and racing cars with histories to match.',
      'Grandes routières et voitures de course au passé documenté.',
    ],
    art: 'car/2',
  },
  {
    id: 'BOK',
    name: ['Rare Books', 'Livres précieux', 'Zeldzame boeken', '珍本古籍', '珍本古籍'],
    intro: [
      'Fine bindings and first editions, by private sale.',
      'Belles reliures et éditions originales, en vente privée.',
    ],
    art: 'books/4',
  },
];
