import { blend, type Color, formatHex, parse, wcagContrast } from 'culori';
import { lightColourOf, type Theme } from '../themes/themes.js';

/** WCAG 2.2's AA level, for text of ordinary size. */
export const LEAST_CONTRAST = 4.5;

type Pair = [text: keyof Theme, background: keyof Theme];

/** Each text colour with each background that the shell puts it on. */
const PAIRS: Pair[] = [
  ...(['ink', 'muted', 'error'] as const).flatMap((text): Pair[] => [
    [text, 'ground'],
    [text, 'surface'],
  ]),
  ['accent', 'ground'],
  ['on-accent', 'accent'],
];

export interface Contrast {
  text: keyof Theme;
  background: keyof Theme;
  /** Rounded down, and the lower of the two where a colour is `light-dark()`. Missing for one such as `var(--blue)`. */
  ratio?: number;
}

function darkColourOf(value: string): string {
  const light = lightColourOf(value);
  if (light === value) return value;
  return value.slice(value.indexOf(',', value.indexOf(light, 'light-dark('.length) + light.length) + 1, -1);
}

const colourOf = (value: string): Color | undefined => parse(value.trim().toLowerCase());

/** As `<input type="color">` takes it. */
export const hexOf = (value: string): string | undefined => formatHex(colourOf(lightColourOf(value)));

/** A colour may be translucent, and the page behind it is taken for white, or for black in the dark. */
function ratioOf(layers: string[], page: string): number | undefined {
  const colours = layers.map(colourOf);
  if (!colours.every((colour) => !!colour)) return undefined;
  return wcagContrast(blend([page, ...colours]), blend([page, ...colours.slice(0, -1)]));
}

export const contrastsOf = (theme: Theme): Contrast[] =>
  PAIRS.map(([text, background]) => {
    const layers = [...new Set(['ground', background, text] as const)].map((token) => theme[token]);
    const [light, dark] = [layers.map(lightColourOf), layers.map(darkColourOf)];
    const ratios = [ratioOf(light, 'white'), ratioOf(dark, dark[0] === light[0] ? 'white' : 'black')];
    const isKnown = ratios.every((ratio) => ratio !== undefined);
    return {
      text,
      background,
      ratio: isKnown ? Math.floor(Math.min(...ratios) * 100 + 1e-9) / 100 : undefined,
    };
  });
