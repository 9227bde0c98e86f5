export const WIDTH = 1200;
export const HEIGHT = 900;

export type Random = () => number;
export type Colour = readonly [red: number, green: number, blue: number];

/** Numbers in [0, 1) by Lehmer's generator, so that a seed always gives the same picture. */
export function seeded(seed: number): Random {
  let state = ((seed + 1) * 104_729) % 2_147_483_647;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** The entry for a seed, wrapping around. */
export const variant = <List extends readonly [unknown, ...unknown[]]>(
  options: List,
  seed: number,
): List[number] => options[seed % options.length] ?? options[0];

export const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** Copies of a shape, turned evenly around the origin. */
export const around = (count: number, shape: string): string =>
  repeat(count, (index) => `<g transform="rotate(${((360 * index) / count).toFixed(1)})">${shape}</g>`);

export const rgb = (value: number): Colour => [value >> 16, (value >> 8) & 255, value & 255];

export function mix(from: Colour, to: Colour, amount: number): Colour {
  const share = Math.min(1, Math.max(0, amount));
  const blend = (channel: 0 | 1 | 2): number => from[channel] + (to[channel] - from[channel]) * share;
  return [blend(0), blend(1), blend(2)];
}

export const hex = (colour: Colour): string =>
  `#${colour.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;

/** Stops are written as `offset colour, offset colour`. */
const stops = (list: string): string =>
  list
    .split(', ')
    .map((stop) => stop.replace(/(\S+) (\S+)/, '<stop offset="$1" stop-color="$2"/>'))
    .join('');

export const linear = (id: string, list: string, direction = 'x2="0" y2="1"'): string =>
  `<linearGradient id="${id}" ${direction}>${stops(list)}</linearGradient>`;

export const radial = (id: string, list: string, shape = ''): string =>
  `<radialGradient id="${id}" ${shape}>${stops(list)}</radialGradient>`;

export const GOLD = linear(
  'gold',
  '0 #f3e2ae, .3 #c39b4d, .5 #f0d999, .75 #96702e, 1 #d9b96f',
  'x2="1" y2="1"',
);

/** A photographer's backdrop, lit from behind the object. It also defines `#shadow`. */
export const studio = (light: string, dark: string): string =>
  radial('studio', `0 ${light}, 1 ${dark}`, 'cy=".45" r=".75"') +
  radial('shadow', '0 #000a, .55 #0004, 1 #0000') +
  `<rect width="${WIDTH}" height="${HEIGHT}" fill="url(#studio)"/>`;
