import type { Artwork } from '../art/index.js';

/** An invented object by an invented maker. Estimates are in pounds. */
export interface Work {
  department: string;
  maker: string;
  title: string;
  details: string;
  art: Artwork;
  low: number;
  high: number;
}

type Row = [
  department: string,
  art: Artwork,
  low: number,
  high: number,
  maker: string,
  title: string,
  details: string,
];

// prettier-ignore
const ROWS: Row[] = [
  ['PIC', 'framed-landscape/0', 8_000, 12_000, 'Élise Marchandeau', 'Harbour at first light', 'Oil on canvas, 27 × 35 cm, signed and dated 1884'],
  ['ORI-CHI', 'vase/2', 3_000, 5_000, 'Ming dynasty', 'A celadon bottle vase', 'Stoneware, 28 cm high, fifteenth century'],
  ['PIC-CON', 'framed-abstract/0', 20_000, 30_000, 'Ines Halvorby', 'Composition in ochre and slate', 'Acrylic on linen, 120 × 160 cm, painted in 1967'],
  ['WAT', 'watch/0', 16_000, 24_000, 'Vauclair', 'A gold chronograph', '18 carat gold, 36 mm, manual winding, circa 1952'],
  ['JWL', 'jewel/0', 60_000, 80_000, 'Maison Orvanne', 'An emerald and diamond necklace', 'Platinum, the emerald of 14.2 carats, circa 1925'],
  ['ORI-CHI', 'vase/0', 40_000, 60_000, 'Qing dynasty', 'A blue and white lotus vase', 'Porcelain, 34 cm high, eighteenth century'],
  ['JWL', 'jewel/1', 20_000, 28_000, 'Maison Orvanne', 'A pair of sapphire earrings', 'Platinum and diamonds, 5.4 cm long, circa 1955'],
  ['PIC', 'framed-landscape/1', 48_000, 64_000, 'Aurèle Vantenay', 'Poppies and Poplars', 'Oil on canvas, 60 × 81 cm, painted in 1891'],
  ['ORI-CHI', 'vase/1', 12_000, 16_000, 'Qing dynasty', 'A copper-red pear-shaped vase', 'Porcelain, 30 cm high, nineteenth century'],
  ['WAT', 'watch/1', 6_000, 8_000, 'Vauclair', 'A steel chronograph with blue dial', 'Stainless steel, 38 mm, with its box, circa 1968'],
  ['PIC-CON', 'framed-abstract/1', 16_000, 20_000, 'Teodor Valmira', 'Terracotta Suite', 'Oil on board, 90 × 120 cm, painted in 1972'],
  ['JWL', 'jewel/2', 72_000, 96_000, 'Delcourt-Aubrey', 'A ruby and diamond necklace', 'Platinum, the ruby of 8.1 carats, circa 1935'],
  ['PIC', 'framed-landscape/2', 120_000, 180_000, 'Élise Marchandeau', 'The Lily Pond, Evening', 'Oil on canvas, 89 × 116 cm, painted in 1906'],
  ['ORI-CHI', 'vase/3', 28_000, 40_000, 'Qing dynasty', 'A yellow-ground double-gourd vase', 'Porcelain, 32 cm high, eighteenth century'],
  ['PIC-CON', 'framed-abstract/2', 12_000, 16_000, 'Ines Halvorby', 'Winter Garden', 'Acrylic on linen, 90 × 120 cm, painted in 1974'],
  ['JWL', 'jewel/3', 36_000, 48_000, 'Delcourt-Aubrey', 'A pair of yellow diamond earrings', 'Platinum, 4.8 cm long, circa 1960'],
  ['WAT', 'watch/2', 10_000, 14_000, 'Vauclair', 'A gold chronograph with green dial', '18 carat gold, 37 mm, one of twenty-five, 1971'],
  ['MOT-CAR', 'car/0', 480_000, 560_000, 'Corvani', '1962 3000 GT Berlinetta', 'Three-litre V12, matching numbers, three owners from new'],
  ['MOT-CAR', 'car/1', 120_000, 160_000, 'Ashcombe', '1958 Mark II Roadster', 'Straight six with overdrive, restored in its first colours'],
  ['MOT-CAR', 'car/2', 320_000, 400_000, 'Ashcombe', '1961 Lightweight Coupé', 'Aluminium body, one of nine works cars'],
  ['MOT-CAR', 'car/3', 72_000, 88_000, 'Bellerive', '1956 Grand Sport Cabriolet', 'Coachbuilt in Paris, in one family for fifty years'],
  ['MOT-CAR', 'car/4', 160_000, 200_000, 'Corvani', '1965 3300 Gran Turismo', 'Five-speed gearbox, 41,000 km from new'],
  ['MOT-CAR', 'car/5', 240_000, 280_000, 'Bellerive', '1957 Barquette de Course', 'Raced in period, with its logbooks and spares'],
];

export const WORKS: Work[] = ROWS.map(([department, art, low, high, maker, title, details]) => ({
  department,
  art,
  low,
  high,
  maker,
  title,
  details,
}));
