/** Each serif also has a file with its ASCII part, which is all that most headings need. */
export type FontName = 'body' | `${'heading' | 'wordmark'}${'' | 'Ascii'}`;

/** The serifs take the vertical metrics of their fallback, so that swapping them in moves no line. */
const SERIF: FontFaceDescriptors = { display: 'swap', ascentOverride: '89%', descentOverride: '22%' };

/** A shadow root cannot declare fonts, so they join the document's, under names that no page uses. */
export function addFonts(files: Record<FontName, URL>): void {
  const add = (name: string, file: URL, descriptors: FontFaceDescriptors): unknown =>
    document.fonts.add(new FontFace(`bh-${name}`, `url("${file.href}")`, descriptors));
  // Body text wraps, so it never swaps. The font has Arial's widths: a first visit looks the same without it.
  add('body', files.body, { display: 'optional' });
  for (const name of ['heading', 'wordmark'] as const) {
    add(name, files[`${name}Ascii`], { ...SERIF, unicodeRange: 'U+20-7E' });
    add(name, files[name], { ...SERIF, unicodeRange: 'U+A0-2FFF' });
  }
}
