export const AUCTION_ID = 27000;

export const LOTS = [
  { number: 1, title: 'Harbour at first light', low: 8000, high: 12_000 },
  { number: 2, title: 'A celadon bottle vase', low: 3000, high: 5000 },
];
