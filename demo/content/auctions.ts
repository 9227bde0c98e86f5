import type { Artwork } from '../art/index.js';
import { BRUSSELS, HONG_KONG, LONDON, type Location, NEW_YORK, PARIS } from './locations.js';
import type { Text } from './text.js';

export interface Auction {
  id: string;
  name: Text;
  location: Location;
  /** Days from today, so that the calendar never goes stale. A finished sale's are negative. */
  inDays: number;
  art: Artwork;
  departments: string[];
  online?: boolean;
}

const PICTURES = ['PIC', 'PIC-CON'];
const LUXURY = ['JWL', 'WAT'];
const CERAMICS = ['ORI-CHI'];
const CARS = ['MOT-CAR'];

export const COLLECTORS_SALE: Auction = {
  id: '27000',
  name: [
    'The Collector’s Sale',
    'La vente du collectionneur',
    'De veiling van de verzamelaar',
    '藏家珍品拍卖',
    '藏家珍品拍賣',
    'Die Sammlerauktion',
  ],
  location: LONDON,
  inDays: 9,
  art: 'landscape/0',
  departments: [...PICTURES, ...CERAMICS, ...LUXURY],
};
export const CARS_SALE: Auction = {
  id: '27001',
  name: [
    'The Grand Touring Sale',
    'La vente Grand Tourisme',
    'De Grand Touring-veiling',
    '经典旅行跑车拍卖',
    '經典旅行跑車拍賣',
    'Die Gran-Turismo-Auktion',
  ],
  location: LONDON,
  inDays: 23,
  art: 'car/0',
  departments: CARS,
};
export const NEW_YORK_SALE: Auction = {
  id: '27002',
  name: [
    'Modern Masters',
    'Maîtres modernes',
    'Moderne meesters',
    '现代艺术大师',
    '現代藝術大師',
    'Meister der Moderne',
  ],
  location: NEW_YORK,
  inDays: 14,
  art: 'abstract/0',
  departments: PICTURES,
};
export const PARIS_SALE: Auction = {
  id: '27003',
  name: [
    'Fine Jewels and Watches',
    'Haute joaillerie et montres',
    'Juwelen en horloges',
    '瑰丽珠宝与名表',
    '瑰麗珠寶與名錶',
    'Feiner Schmuck und Uhren',
  ],
  location: PARIS,
  inDays: 18,
  art: 'jewel/0',
  departments: LUXURY,
};
export const ONLINE_SALE: Auction = {
  id: '27004',
  name: [
    'Classics Online',
    'Classiques en ligne',
    'Klassiekers online',
    '经典名车网上拍卖',
    '經典名車網上拍賣',
    'Klassiker online',
  ],
  location: LONDON,
  inDays: 27,
  art: 'car/1',
  departments: CARS,
  online: true,
};
export const WATCH_SALE: Auction = {
  id: '27008',
  name: [
    'The Measure of Time',
    'La mesure du temps',
    'De maat van de tijd',
    '时间的刻度',
    '時間的刻度',
    'Das Maß der Zeit',
  ],
  location: PARIS,
  inDays: 56,
  art: 'watch/0',
  departments: LUXURY,
  online: true,
};

export const AUCTIONS: Auction[] = [
  COLLECTORS_SALE,
  NEW_YORK_SALE,
  PARIS_SALE,
  CARS_SALE,
  ONLINE_SALE,
  {
    id: '27005',
    name: [
      'Imperial Porcelain',
      'Porcelaines impériales',
      'Keizerlijk porselein',
      '御制瓷器',
      '御製瓷器',
      'Kaiserliches Porzellan',
    ],
    location: HONG_KONG,
    inDays: 35,
    art: 'vase/3',
    departments: CERAMICS,
  },
  {
    id: '27006',
    name: [
      'A Century of Painting',
      'Un siècle de peinture',
      'Een eeuw schilderkunst',
      '百年绘画',
      '百年繪畫',
      'Ein Jahrhundert Malerei',
    ],
    location: BRUSSELS,
    inDays: 42,
    art: 'landscape/2',
    departments: PICTURES,
  },
  {
    id: '27007',
    name: [
      'Motor Cars in Paris',
      'Automobiles à Paris',
      'Klassieke wagens in Parijs',
      '巴黎名车拍卖',
      '巴黎名車拍賣',
      'Automobile in Paris',
    ],
    location: PARIS,
    inDays: 49,
    art: 'car/5',
    departments: CARS,
  },
  WATCH_SALE,
  {
    id: '26900',
    name: [
      'Impressionist Pictures',
      'Tableaux impressionnistes',
      'Impressionistische schilderijen',
      '印象派绘画',
      '印象派繪畫',
      'Gemälde des Impressionismus',
    ],
    location: LONDON,
    inDays: -12,
    art: 'landscape/1',
    departments: PICTURES,
  },
  {
    id: '26910',
    name: [
      'Important Watches and Jewels',
      'Montres et bijoux importants',
      'Belangrijke horloges en juwelen',
      '重要名表与珠宝',
      '重要名錶與珠寶',
      'Bedeutende Uhren und Juwelen',
    ],
    location: NEW_YORK,
    inDays: -20,
    art: 'watch/2',
    departments: LUXURY,
  },
  {
    id: '26920',
    name: ['Arts of Asia', 'Arts d’Asie', 'Aziatische kunst', '亚洲艺术', '亞洲藝術', 'Kunst Asiens'],
    location: PARIS,
    inDays: -33,
    art: 'vase/1',
    departments: CERAMICS,
  },
  {
    id: '26930',
    name: [
      'The Coast Road Collection',
      'La collection de la côte',
      'De kustcollectie',
      '海岸名车珍藏',
      '海岸名車珍藏',
      'Die Küstensammlung',
    ],
    location: BRUSSELS,
    inDays: -47,
    art: 'car/4',
    departments: CARS,
  },
];

export const isUpcoming = (auction: Auction): boolean => auction.inDays > 0;
