import { BOSTON, HONG_KONG, LONDON, type Location, NEW_YORK, PARIS } from './locations.js';

export interface Specialist {
  id: string;
  name: string;
  department: string;
  location: Location;
}

export const SPECIALISTS: Specialist[] = [
  { id: '410', name: 'Beatrice Lowmarsh', department: 'PIC', location: LONDON },
  { id: '411', name: 'Marcus Adeyane', department: 'PIC-CON', location: NEW_YORK },
  { id: '412', name: 'Camille Rochevert', department: 'JWL', location: PARIS },
  { id: '413', name: 'Winnie Lau', department: 'ORI-CHI', location: HONG_KONG },
  { id: '414', name: 'Julian Ferrante', department: 'WAT', location: NEW_YORK },
  { id: '416', name: 'Nora Pellinger', department: 'BOK', location: BOSTON },
  { id: '415', name: 'Thomas Aldwick', department: 'MOT-CAR', location: LONDON },
];
