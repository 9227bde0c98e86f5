import {
  type Auction,
  CARS_SALE,
  COLLECTORS_SALE,
  NEW_YORK_SALE,
  ONLINE_SALE,
  PARIS_SALE,
  WATCH_SALE,
} from './auctions.js';
import type { BrandId } from './brands.js';
import type { Text } from './text.js';

/** The sale that leads each brand's home page. */
export const HEROES: Record<BrandId, { auction: Auction; intro: Text }> = {
  main: {
    auction: COLLECTORS_SALE,
    intro: [
      'Paintings, porcelain and jewels, gathered over sixty years by one discerning eye.',
      'Tableaux, porcelaines et bijoux, réunis en soixante ans par un œil exigeant.',
      'Schilderijen, porselein en juwelen, in zestig jaar bijeengebracht door één kenner.',
      '绘画、瓷器与珠宝，一位藏家六十载的慧眼之选。',
      '繪畫、瓷器與珠寶，一位藏家六十載的慧眼之選。',
      'Gemälde, Porzellan und Schmuck, in sechzig Jahren von einem Kenner zusammengetragen.',
    ],
  },
  us: {
    auction: NEW_YORK_SALE,
    intro: [
      'From the first open-air sketches to pure color: a century of looking anew.',
      'Des premières études en plein air à la couleur pure : un siècle de regards neufs.',
      'Van de eerste schetsen in open lucht tot pure kleur: een eeuw anders kijken.',
      '从户外写生到纯粹色彩，见证百年艺术新视野。',
      '從戶外寫生到純粹色彩，見證百年藝術新視野。',
      'Von den ersten Freilichtskizzen zur reinen Farbe: ein Jahrhundert neuen Sehens.',
    ],
  },
  fr: {
    auction: PARIS_SALE,
    intro: [
      'Rare stones and signed pieces from the great Paris workshops.',
      'Pierres rares et pièces signées des grands ateliers parisiens.',
      'Zeldzame stenen en gesigneerde stukken uit de grote Parijse ateliers.',
      '珍罕宝石与巴黎名坊的署名杰作。',
      '珍罕寶石與巴黎名坊的署名傑作。',
      'Seltene Steine und signierte Stücke aus den großen Pariser Werkstätten.',
    ],
  },
  cars: {
    auction: CARS_SALE,
    intro: [
      'Six cars built to cross a continent before dinner, led by a 1962 berlinetta.',
      'Six voitures nées pour traverser un continent, dont une berlinette de 1962.',
      'Zes wagens gebouwd om een continent te doorkruisen, met voorop een berlinetta uit 1962.',
      '六辆为纵横大陆而生的名车，由1962年双门跑车领衔。',
      '六輛為縱橫大陸而生的名車，由1962年雙門跑車領銜。',
      'Sechs Wagen für die große Reise, angeführt von einer Berlinetta von 1962.',
    ],
  },
  'cars-online': {
    auction: ONLINE_SALE,
    intro: [
      'Inspected by our specialists, and yours to bid on at any hour.',
      'Inspectées par nos spécialistes, à vous d’enchérir à toute heure.',
      'Gekeurd door onze specialisten. U biedt wanneer u wilt.',
      '经专家悉心检验，随时随地参与竞投。',
      '經專家悉心檢驗，隨時隨地參與競投。',
      'Von unseren Experten geprüft. Bieten Sie, wann Sie möchten.',
    ],
  },
  uhren: {
    auction: WATCH_SALE,
    intro: [
      'Chronographs and jewels from one collection, each still in its first case.',
      'Chronographes et bijoux d’une seule collection, chacun dans son écrin d’origine.',
      'Chronografen en juwelen uit één collectie, elk nog in het eerste etui.',
      '同一珍藏的计时腕表与珠宝，件件附原装盒。',
      '同一珍藏的計時腕錶與珠寶，件件附原裝盒。',
      'Chronographen und Schmuck aus einer Sammlung, jedes Stück noch im ersten Etui.',
    ],
  },
};

export const HOME = {
  name: [
    'Auctioneers since 1821',
    'Maison de ventes depuis 1821',
    'Veilinghuis sinds 1821',
    '始于1821年的拍卖行',
    '始於1821年的拍賣行',
    'Auktionshaus seit 1821',
  ],
  viewSale: [
    'View the sale',
    'Découvrir la vente',
    'Bekijk de veiling',
    '浏览拍卖',
    '瀏覽拍賣',
    'Zur Auktion',
  ],
  upcoming: [
    'Upcoming auctions',
    'Ventes à venir',
    'Komende veilingen',
    '即将举行的拍卖',
    '即將舉行的拍賣',
    'Kommende Auktionen',
  ],
  calendar: [
    'Full calendar',
    'Tout le calendrier',
    'Volledige kalender',
    '全部日程',
    '全部日程',
    'Alle Termine',
  ],
  highlights: ['Highlights', 'Lots phares', 'Topstukken', '精选拍品', '精選拍品', 'Höhepunkte'],
  allLots: ['All lots', 'Tous les lots', 'Alle kavels', '全部拍品', '全部拍品', 'Alle Lose'],
  departments: ['Departments', 'Départements', 'Afdelingen', '专家部门', '專家部門', 'Abteilungen'],
  allDepartments: [
    'All departments',
    'Tous les départements',
    'Alle afdelingen',
    '全部部门',
    '全部部門',
    'Alle Abteilungen',
  ],
  stories: ['Stories', 'Magazine', 'Verhalen', '专题故事', '專題故事', 'Magazin'],
  allStories: ['All stories', 'Tous les articles', 'Alle verhalen', '全部故事', '全部故事', 'Alle Artikel'],
  sellTitle: [
    'What might it be worth?',
    'Quelle est sa valeur ?',
    'Wat zou het waard zijn?',
    '您的珍藏价值几何？',
    '您的珍藏價值幾何？',
    'Was mag es wert sein?',
  ],
  sellText: [
    'Show our specialists one object or a whole collection. The estimate is free and confidential.',
    'Présentez un objet ou une collection à nos spécialistes. L’estimation est gratuite et confidentielle.',
    'Toon onze specialisten één object of een hele collectie. De schatting is gratis en vertrouwelijk.',
    '无论一件藏品还是整个收藏，我们的专家均提供免费且保密的估价。',
    '無論一件藏品還是整個收藏，我們的專家均提供免費且保密的估價。',
    'Zeigen Sie unseren Experten ein Objekt oder eine ganze Sammlung. Die Schätzung ist kostenlos und vertraulich.',
  ],
  sellAction: [
    'Sell with us',
    'Vendre avec nous',
    'Verkoop bij ons',
    '委托拍卖',
    '委託拍賣',
    'Bei uns verkaufen',
  ],
} satisfies Record<string, Text>;
