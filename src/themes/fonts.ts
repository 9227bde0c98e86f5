export type FontName = 'body' | 'heading' | 'wordmark';

/** The serifs take the vertical metrics of their fallback, so that swapping them in moves no line. */
const SERIF: FontFaceDescriptors = { display: 'swap', ascentOverride: '89%', descentOverride: '22%' };

const DESCRIPTORS: Record<FontName, FontFaceDescriptors> = {
  // Body text wraps, so it never swaps. The font has Arial's widths: a first visit looks the same without it.
  body: { display: 'optional' },
  heading: SERIF,
  wordmark: SERIF,
};

/** A shadow root cannot declare fonts, so they join the document's, under names no host uses. */
export function addFonts(files: Record<FontName, URL>): void {
  for (const name of Object.keys(DESCRIPTORS) as FontName[]) {
    document.fonts.add(new FontFace(`bh-${name}`, `url("${files[name].href}")`, DESCRIPTORS[name]));
  }
}
