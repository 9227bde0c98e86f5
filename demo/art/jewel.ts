import { type Colour, type Random, hex, mix, repeat, rgb, seeded, studio, variant } from './canvas.js';

type Stone = readonly [dark: Colour, bright: Colour];
const DIAMOND: Stone = [rgb(0x8894a6), rgb(0xffffff)];
const SUITES = [
  { stone: [rgb(0x03301f), rgb(0x3fdca0)], velvet: '#24322f', necklace: true },
  { stone: [rgb(0x081652), rgb(0x6b9bff)], velvet: '#2a2f3d', necklace: false },
  { stone: [rgb(0x4a0413), rgb(0xff5673)], velvet: '#352a2c', necklace: true },
  { stone: [rgb(0xa26a08), rgb(0xfff0a0)], velvet: '#33302b', necklace: false },
] as const;

/** A brilliant cut of radius 100: rings of triangular facets, each catching its own light. */
function cut(id: string, [dark, bright]: Stone, sides: number, random: Random): string {
  const radii = [100, 80, 54, 26, 0];
  const point = (ring: number, step: number): string => {
    const [angle, radius] = [((step + ring / 2) / sides) * Math.PI * 2, radii[ring] ?? 0];
    return `${(Math.cos(angle) * radius).toFixed(1)},${(Math.sin(angle) * radius).toFixed(1)}`;
  };
  const facet = (...corners: string[]): string =>
    `<polygon points="${corners.join(' ')}" fill="${hex(mix(dark, bright, random() ** 1.4 * 1.1))}"/>`;
  const facets = repeat(4 * sides, (index) => {
    const [ring, step] = [Math.floor(index / sides), index % sides];
    return (
      facet(point(ring, step), point(ring, step + 1), point(ring + 1, step)) +
      facet(point(ring + 1, step), point(ring + 1, step + 1), point(ring, step + 1))
    );
  });
  return `<g id="${id}" stroke="#fff" stroke-opacity=".22" stroke-width=".7"><circle r="106" fill="#cfd3d9"/>${facets}</g>`;
}

const set = (id: string, x: number, y: number, size: number, stretch = 1): string =>
  `<use href="#${id}" transform="translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${size / 100} ${(size * stretch) / 100})"/>`;

/** An oval stone in a halo of diamonds. */
const cluster = (x: number, y: number, size: number): string =>
  repeat(16, (index) => {
    const angle = (index / 16) * Math.PI * 2;
    return set('diamond', x + Math.sin(angle) * size * 1.22, y + Math.cos(angle) * size * 1.5, size * 0.26);
  }) + set('stone', x, y, size, 1.28);

const necklace = (): string =>
  repeat(45, (index) => {
    const angle = (index - 22) * 0.083;
    const [x, y] = [600 + Math.sin(angle) * 340, Math.cos(angle) * 400 + 10];
    return set(index % 4 === 2 ? 'stone' : 'diamond', x, y, 17 - Math.abs(angle) * 1.5);
  }) +
  set('diamond', 600, 450, 22) +
  cluster(600, 624, 86);

const earring = (x: number): string =>
  cluster(x, 205, 36) +
  repeat(3, (index) => set('diamond', x, 288 + index * 40, 17 + index * 2)) +
  cluster(x, 552, 92);

export function jewel(seed: number): string {
  const random = seeded(seed);
  const suite = variant(SUITES, seed);
  return `${studio(suite.velvet, '#0c0d0f')}
    <defs>${cut('diamond', DIAMOND, 8, random)}${cut('stone', suite.stone, 14, random)}</defs>
    ${suite.necklace ? necklace() : earring(420) + earring(780)}`;
}
