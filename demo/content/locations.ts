import type { Artwork } from '../art/index.js';
import type { Text } from './text.js';

export interface Location {
  id: string;
  name: Text;
  /** As the `countries` query parameter spells it. */
  country: string;
  address: string;
  currency: string;
  /** Roughly one pound in that currency, to give the sample lots likely estimates. */
  pound: number;
  art: Artwork;
}

export const LONDON: Location = {
  id: 'LON',
  name: ['London', 'Londres', 'Londen', '伦敦', '倫敦', 'London'],
  country: 'United Kingdom',
  address: '12 Bramwell Row, Mayfair',
  currency: 'GBP',
  pound: 1,
  art: 'facade/0',
};
export const NEW_YORK: Location = {
  id: 'NYC',
  name: ['New York', 'New York', 'New York', '纽约', '紐約', 'New York'],
  country: 'United States',
  address: '40 Hale Place, Upper East Side',
  currency: 'USD',
  pound: 1.25,
  art: 'facade/1',
};
export const PARIS: Location = {
  id: 'PAR',
  name: ['Paris', 'Paris', 'Parijs', '巴黎', '巴黎', 'Paris'],
  country: 'France',
  address: '6 cour des Enchères, 8e',
  currency: 'EUR',
  pound: 1.25,
  art: 'facade/2',
};
export const BRUSSELS: Location = {
  id: 'BRU',
  name: ['Brussels', 'Bruxelles', 'Brussel', '布鲁塞尔', '布魯塞爾', 'Brüssel'],
  country: 'Belgium',
  address: '3 Veilinghof, Sablon',
  currency: 'EUR',
  pound: 1.25,
  art: 'facade/3',
};
export const HONG_KONG: Location = {
  id: 'HKG',
  name: ['Hong Kong', 'Hong Kong', 'Hongkong', '香港', '香港', 'Hongkong'],
  country: 'Hong Kong',
  address: 'Hale House, Central',
  currency: 'HKD',
  pound: 10,
  art: 'facade/4',
};

export const BOSTON: Location = {
  ...NEW_YORK,
  id: 'BOS',
  name: ['Boston', 'Boston', 'Boston', '波士顿', '波士頓', 'Boston'],
  address: '9 Bramwell Court, Back Bay',
  art: 'facade/5',
};

export const SALEROOMS = [LONDON, NEW_YORK, PARIS, BRUSSELS, HONG_KONG];
export const LOCATIONS = [...SALEROOMS, BOSTON];
