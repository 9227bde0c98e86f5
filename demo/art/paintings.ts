import { GOLD, HEIGHT, WIDTH, hex, mix, repeat, rgb, seeded, studio, variant } from './canvas.js';
import { harbour, meadow, pond } from './scenes.js';

/** Broad brushes cover the canvas; finer ones return only where the colour changes by more than `contrast`. */
const BRUSHES = [
  { size: 46, gap: 40, contrast: -1 },
  { size: 13, gap: 16, contrast: -1 },
  { size: 7, gap: 11, contrast: 26 },
  { size: 4, gap: 5, contrast: 100 },
];
const TINTS = [rgb(0xfff3d6), rgb(0x4a5590), rgb(0xe8a48c), rgb(0x79b0a8)] as const;

export function landscape(seed: number): string {
  const random = seeded(seed);
  const scene = variant([harbour, meadow, pond], seed)(random);
  const layers = BRUSHES.map(({ size, gap, contrast }) => {
    const strokes: { order: number; path: string }[] = [];
    for (let top = -gap / 2; top < HEIGHT; top += gap) {
      for (let left = -gap / 2; left < WIDTH; left += gap) {
        const [x, y] = [left + random() * gap, top + random() * gap];
        const [colour, angle] = scene(x / WIDTH, y / HEIGHT);
        const [beside] = scene((x + 8) / WIDTH, (y + 6) / HEIGHT);
        const [across] = scene((x - 8) / WIDTH, (y - 6) / HEIGHT);
        if (Math.hypot(...beside.map((value, index) => value - (across[index] ?? 0))) <= contrast) continue;
        const [length, turn] = [size * (1.2 + random() * 2), angle + (random() - 0.5) * 0.3];
        const [dx, dy] = [Math.cos(turn) * length, Math.sin(turn) * length];
        const curve = [dx / 2, dy / 2 + (random() - 0.5) * size * 0.6, dx, dy].map(Math.round).join(' ');
        const paint = hex(mix(colour, variant(TINTS, Math.floor(random() * 4)), random() * 0.17));
        const path = `<path d="M${Math.round(x - dx / 2)} ${Math.round(y - dy / 2)}q${curve}" stroke="${paint}"/>`;
        strokes.push({ order: random(), path });
      }
    }
    const paths = strokes.sort((a, b) => a.order - b.order).map(({ path }) => path);
    return `<g stroke-width="${size}">${paths.join('')}</g>`;
  });
  return `<rect width="${WIDTH}" height="${HEIGHT}" fill="#b9b29c"/>
    <g fill="none" stroke-linecap="round" stroke-opacity=".8">${layers.join('')}</g>`;
}

const PALETTES = [
  ['#1d3557', '#efe6d2', '#c8452d', '#e0a93b', '#7c9aa8', '#1b1b1f'],
  ['#b5532f', '#f0e3cc', '#d99a5b', '#5b2a27', '#e3bfa4', '#2d3b3a'],
  ['#1f4d43', '#ebe5d3', '#9db49a', '#d6a540', '#16262b', '#c9795a'],
] as const;
const CUTOUTS = [
  'M-150 150V-150A300 300 0 0 1 150 150Z',
  'M-150 150A150 150 0 0 1 150 150ZM-150 0A150 150 0 0 1 150 0Z',
  'M-112 0A112 112 0 1 1 112 0A112 112 0 1 1-112 0',
  'M-150 150A300 300 0 0 1 150-150A300 300 0 0 1-150 150',
  'M-150 150V-150A300 300 0 0 1 150 150H0A150 150 0 0 0-150 0Z',
] as const;

export function abstract(seed: number): string {
  const random = seeded(seed);
  const palette = variant(PALETTES, seed);
  const roll = (sides: number): number => Math.floor(random() * sides);
  const panels = repeat(12, (index) => {
    const ground = index + Math.floor(index / 4) * 5;
    return `<g transform="translate(${150 + (index % 4) * 300} ${150 + Math.floor(index / 4) * 300}) rotate(${roll(4) * 90})">
      <rect x="-151" y="-151" width="302" height="302" fill="${variant(palette, ground)}"/>
      <path d="${variant(CUTOUTS, roll(5))}" fill="${variant(palette, ground + 1 + roll(3))}"/></g>`;
  });
  return `${panels}<pattern id="weave" width="5" height="5" patternUnits="userSpaceOnUse">
    <path d="M0 1h5M1 0v5" stroke="#fff" stroke-opacity=".07"/></pattern>
    <rect width="${WIDTH}" height="${HEIGHT}" fill="url(#weave)"/>`;
}

/** Hangs a picture on a wall, inside mouldings given from the outside in as width and paint. */
function hung(picture: string, mouldings: [number, string][]): string {
  const band = (width: number, paint: string): string =>
    `<rect x="${240 - width}" y="${175 - width}" width="${720 + width * 2}" height="${540 + width * 2}" ${paint}/>`;
  const outer = mouldings[0]?.[0] ?? 0;
  return `${studio('#f4f1eb', '#dcd7cd')}${GOLD}
    <g transform="translate(4 14)">${repeat(9, (step) => band(outer - 8 + step * 3, `rx="${step * 3}" opacity=".035"`))}</g>
    ${mouldings.map(([width, fill]) => band(width, `fill="${fill}"`)).join('')}
    <svg x="240" y="175" width="720" height="540" viewBox="0 0 ${WIDTH} ${HEIGHT}">${picture}</svg>`;
}

export const framedLandscape = (seed: number): string =>
  hung(landscape(seed), [
    [62, '#8a6829'],
    [59, 'url(#gold)'],
    [47, '#7d5c22'],
    [44, '#b48f45'],
    [28, 'url(#gold)'],
    [18, '#6e511f'],
    [15, '#e9e0cb'],
    [3, '#a88439'],
  ]);

export const framedAbstract = (seed: number): string =>
  hung(abstract(seed), [
    [16, '#b99b72'],
    [7, '#2a241e'],
  ]);
