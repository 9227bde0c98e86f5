import { around, linear, radial, repeat, seeded, studio, variant } from './canvas.js';

/** The right half of each outline, from the lip to the foot, around x = 0. */
const MEIPING = 'M0 130H52q8 8-4 16v34C130 186 204 230 204 340C204 480 118 620 116 730q0 22 8 40H0Z';
const PEAR = 'M0 120H82C50 150 36 200 40 270C46 400 196 450 196 600C196 680 150 730 100 748v22H0Z';
const BOTTLE = 'M0 120H52q4 8-6 14V300C46 390 218 400 218 570C218 660 170 720 100 748v22H0Z';
const GOURD = 'M0 115H36C28 160 30 190 52 212C140 260 136 370 66 412C230 470 236 680 104 752v18H0Z';

const WARES = [
  { outline: MEIPING, glaze: '0 #f5f6f1, 1 #e4eae8', ink: '#22407f' },
  { outline: PEAR, glaze: '0 #eadfd0, .07 #a3323a, .5 #861523, 1 #4c0b16', ink: '' },
  { outline: BOTTLE, glaze: '0 #c2d6c0, 1 #86a891', ink: '#6c927c' },
  { outline: GOURD, glaze: '0 #f0cf5c, 1 #dba92f', ink: '#27477a' },
] as const;

function lotusScroll(ink: string, turn: number): string {
  const petals = around(10, '<path d="M0-12C-15-24-9-40 0-47C9-40 15-24 0-12"/>');
  const leaves = around(7, '<path d="M0-68q4-20 25-17q-5 17-25 17M8-67q8 4 10 14q-12-2-10-14"/>');
  const flower = `<g id="lotus">${petals}<circle r="7"/>${leaves}<circle r="68" fill="none" stroke="${ink}" stroke-width="3" stroke-dasharray="190 24"/></g>`;
  // Flowers narrow towards the edges, as they would on a round body.
  const field = repeat(15, (index) => {
    const row = Math.floor(index / 5);
    const angle = ((index % 5) - 2 + (row % 2) / 2 - 0.25) * 0.72;
    const place = `translate(${Math.sin(angle) * 232} ${338 + row * 132}) scale(${Math.max(0.2, Math.cos(angle)) * 0.92} .86)`;
    return `<use href="#lotus" transform="${place} rotate(${turn + index * 47})"/>`;
  });
  const lappets = repeat(13, (index) => {
    const x = (index - 6) * 34;
    return `<path d="M${x - 13} 760v-48q0-14 13-24q13 10 13 24v48ZM${x - 14} 196v26q0 14 14 24q14-10 14-24v-26Z"/>`;
  });
  const rings = [150, 158, 252, 259, 674, 681].map((y) => `M-270 ${y - 6}Q0 ${y + 10} 270 ${y - 6}`).join('');
  return `<defs>${flower}</defs><g fill="${ink}" opacity=".88">${field}${lappets}
    <path d="${rings}" fill="none" stroke="${ink}" stroke-width="2.5"/></g>`;
}

export function vase(seed: number): string {
  const { outline, glaze, ink } = variant(WARES, seed);
  const cover = (paint: string): string =>
    `<rect x="-270" y="110" width="540" height="665" fill="url(#${paint})"/>`;
  return `${studio('#e9e5de', '#b4aea4')}${linear('glaze', glaze)}
    ${radial('round', '0 #fff3, .45 #0000, .8 #0a0a1440, 1 #0a0a1490', 'cx=".42" cy=".42" r=".6"')}
    ${radial('glint', '0 #fffc, .4 #fff5, 1 #fff0')}
    <g transform="translate(600)">
      <clipPath id="body"><path d="${outline}" transform="translate(-1)"/><path d="${outline}" transform="scale(-1 1)"/></clipPath>
      <ellipse cx="30" cy="770" rx="250" ry="26" fill="url(#shadow)"/>
      <g clip-path="url(#body)">${cover('glaze')}${ink && lotusScroll(ink, seeded(seed)() * 360)}${cover('round')}
        <ellipse cx="-84" cy="${outline === MEIPING ? 300 : 530}" rx="34" ry="78" fill="url(#glint)"/>
        <rect x="-140" y="763" width="280" height="8" fill="#a98d68"/>
      </g>
    </g>`;
}
