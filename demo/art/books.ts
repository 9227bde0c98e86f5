import { linear, repeat, seeded, studio, variant } from './canvas.js';

const LEATHERS = ['#6d1f24', '#24402f', '#8a5a2e', '#1f2f4d', '#d9cba8'] as const;

/** A row of gilt bindings. */
export function books(seed: number): string {
  const random = seeded(seed);
  const spines = repeat(9, (index) => {
    const height = 440 + Math.round(random() * 130);
    const bands = repeat(6, (band) => `M4 ${24 + (band * (height - 56)) / 5}h80m0 8H4`);
    const fleurons = repeat(
      3,
      (panel) => `M44 ${14 + ((panel + 2.5) * (height - 56)) / 5}l11 14-11 14-11-14Z`,
    );
    return `<g transform="translate(${196 + index * 90} ${740 - height})">
      <rect width="88" height="${height}" rx="6" fill="${variant(LEATHERS, Math.floor(random() * 5))}"/>
      <rect x="12" y="${height / 5 + 32}" width="64" height="${height / 5 - 38}" fill="#241a16" stroke="#d9b96f"/>
      <path d="${bands}" stroke="#d9b96f" stroke-width="2"/><path d="${fleurons}" fill="#d9b96f"/>
      <rect width="88" height="${height}" rx="6" fill="url(#spine)"/></g>`;
  });
  return `${studio('#e9e5de', '#b4aea4')}${linear('spine', '0 #0009, .35 #fff2, .6 #0000, 1 #0009', 'x2="1"')}
    <ellipse cx="600" cy="740" rx="520" ry="26" fill="url(#shadow)"/>${spines}`;
}
