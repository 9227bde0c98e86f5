/** Each font also has a small file, which is all that most English texts need. Together they spare a page 29 KB. */
export type FontName =
  `body${'' | 'Basic' | 'Extended'}` | `${'heading' | 'wordmark'}${'' | 'Ascii' | 'Extended'}`;

export const ASCII = 'U+20-7E';
/** With the signs of prices, and the punctuation of English texts. */
export const BASIC = `${ASCII},U+A0-A9,U+2013-201D,U+20AC`;
export const ACCENTS = 'U+AA-FF,U+131,U+152-153,U+2BB-329,U+2000-2012,U+201E-20AB,U+20AD-2FFF';

/** The Latin Extended letters that the main files lack, as in Polish, Czech and Turkish. */
const EXTENDED = 'U+100-130,U+132-151,U+154-24F,U+1E00-1E9F,U+1EF2-1EFF';

/** The serifs take the vertical metrics of their fallback, so that swapping them in moves no line. */
const SERIF: FontFaceDescriptors = { display: 'swap', ascentOverride: '89%', descentOverride: '22%' };

/** A shadow root cannot declare fonts, so they join the document's, under names that no page uses. */
export function addFonts(addressOf: (file: FontName) => string): void {
  const add = (name: string, file: FontName, descriptors: FontFaceDescriptors): unknown =>
    document.fonts.add(new FontFace(`bh-${name}`, `url("${addressOf(file)}")`, descriptors));
  // Body text wraps, so it never swaps. The font has Arial's widths: a first visit looks the same without it.
  add('body', 'body', { display: 'optional', unicodeRange: ACCENTS });
  add('body', 'bodyBasic', { display: 'optional', unicodeRange: BASIC });
  add('body', 'bodyExtended', { display: 'optional', unicodeRange: EXTENDED });
  for (const name of ['heading', 'wordmark'] as const) {
    add(name, `${name}Ascii`, { ...SERIF, unicodeRange: ASCII });
    add(name, name, { ...SERIF, unicodeRange: 'U+A0-FF,U+131,U+152-153,U+2BB-329,U+2000-2FFF' });
    add(name, `${name}Extended`, { ...SERIF, unicodeRange: EXTENDED });
  }
}
