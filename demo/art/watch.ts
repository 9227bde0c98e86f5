import { GOLD, around, linear, radial, repeat, studio, variant } from './canvas.js';

const MODELS = [
  { metal: 'gold', dial: '0 #fbf6e8, 1 #e3d7ba', ink: '#2a2620', strap: '#4b2a1a' },
  { metal: 'steel', dial: '0 #35598f, 1 #0e1e3d', ink: '#e8ebf0', strap: '#171c29' },
  { metal: 'gold', dial: '0 #2f6a55, 1 #0d2a21', ink: '#efdba4', strap: '#8a5630' },
] as const;

export function watch(seed: number): string {
  const { metal, dial, ink, strap } = variant(MODELS, seed);
  const fill = `fill="url(#${metal})"`;
  const hand = (angle: number, length: number): string =>
    `<g transform="rotate(${angle})"><path d="M0 26L-10 0 0-${length} 10 0Z" fill="${ink}"/><path d="M0 26V-${length}L10 0Z" fill="#8888"/></g>`;
  const register = (x: number, angle: number): string =>
    `<g transform="translate(${x})" stroke="${ink}"><circle r="48" fill="#0002" stroke-width=".8"/>
      ${around(20, '<path d="M0-46v7"/>')}<path d="M0 8V-38" stroke-width="2.5" transform="rotate(${angle})"/><circle r="4" fill="${ink}"/></g>`;
  const half = `<path d="M-108 190L-92 460H92L108 190Z" fill="${strap}"/><path d="M-108 190L-92 460H92L108 190Z" fill="url(#pad)"/>
    ${repeat(6, (row) => `<path d="M-92 ${262 + row * 34}q92 ${row % 2 ? 9 : -5} 184 0" fill="none" stroke="#0004" stroke-width="2"/>`)}
    <path d="M-93 230L-79 460M93 230L79 460" stroke="#e6d8bb" stroke-opacity=".7" stroke-width="2" stroke-dasharray="9 6"/>
    <path d="M-158 150Q-136 220-130 282H-108V180ZM158 150Q136 220 130 282H108V180Z" ${fill}/>`;
  return `${studio('#ebe6dd', '#bdb5a8')}${GOLD}${radial('dial', dial)}
    ${linear('steel', '0 #fff, .3 #9ba1a9, .5 #eef0f2, .75 #6e747c, 1 #cdd1d6', 'x2="1" y2="1"')}
    ${linear('pad', '0 #0008, .35 #fff2, 1 #0008', 'x2="1"')}${linear('glass', '0 #fff4, 1 #fff0')}
    <g transform="translate(600 450)">
      <circle cx="18" cy="26" r="290" fill="url(#shadow)"/>${around(2, half)}
      <rect x="220" y="-26" width="38" height="52" rx="8" ${fill}/>
      <path d="${repeat(7, (index) => `M236 ${index * 7 - 21}h21`)}" stroke="#0005" stroke-width="1.5"/>
      <circle r="230" ${fill}/><circle r="214" ${fill} transform="rotate(160)" stroke="#0003"/>
      <circle r="198" fill="url(#dial)" stroke="#0006" stroke-width="3"/>
      <g stroke="${ink}" fill="none">${around(120, '<path d="M0-10V-172" stroke-opacity=".07"/>')}
        <circle r="188"/><circle r="178"/>${around(60, '<path d="M0-178v-10"/>')}</g>
      ${around(12, `<rect x="-4.5" y="-170" width="9" height="30" ${fill} stroke="#0006"/>`)}
      ${register(-82, seed * 70 + 40)}${register(82, seed * 50 + 200)}
      <g fill="${ink}" font-family="Georgia,serif" text-anchor="middle">
        <text y="-88" font-size="20" letter-spacing="4">VAUCLAIR</text><text y="104" font-size="11" letter-spacing="3">CHRONOGRAPHE</text></g>
      ${hand(305, 116)}${hand(56, 172)}<path d="M0 44V-182" stroke="#b4452f" stroke-width="2" transform="rotate(205)"/>
      <circle r="9" ${fill}/><path d="M-190 50A196 196 0 0 1 110-162Q-90-110-190 50" fill="url(#glass)"/>
    </g>`;
}
