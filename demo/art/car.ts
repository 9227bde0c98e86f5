import { around, hex, linear, mix, repeat, rgb, studio, variant } from './canvas.js';

const CARS = [
  { paint: 0xa5161c, open: false, number: '' },
  { paint: 0x8fb4c4, open: true, number: '' },
  { paint: 0x1c4a36, open: false, number: '7' },
  { paint: 0xe6dcc0, open: true, number: '' },
  { paint: 0xa4a9ae, open: false, number: '' },
  { paint: 0x1f3a70, open: true, number: '24' },
] as const;

const BODY = `M158 574C128 562 120 522 132 494C150 462 215 440 300 433C380 427 430 441 500 443L690 441C760 432 850 426 920 436
  C1000 447 1062 478 1080 520C1086 545 1070 572 1040 582L968 588A92 92 0 1 0 792 590H418A92 92 0 1 0 241 586Z`;

const COUPE = `<path d="M186 460C290 412 380 348 500 340C560 336 606 339 630 350L716 446Z" fill="url(#paint)"/>
  <path d="M622 350L634 351Q690 392 730 438L702 440Z" fill="url(#glass)" stroke="#d8dadd" stroke-width="2.5"/>
  <path d="M372 424C400 386 456 360 520 356C560 354 592 355 608 362L672 436Q500 440 372 424Z" fill="url(#glass)" stroke="#e3e5e8" stroke-width="4"/>
  <path d="M478 362L468 434M612 368L618 436" stroke="#e3e5e8" stroke-width="4"/>
  <path d="M270 420C350 378 420 350 505 345" fill="none" stroke="#fff7" stroke-width="3" stroke-linecap="round"/>`;

const ROADSTER = `<path d="M452 446L440 402Q452 386 476 398L500 446Z" fill="#7c4226"/><path d="M350 434Q390 410 440 424L446 444Z" fill="#2b221d"/>
  <path d="M596 398L618 448" stroke="#5a3418" stroke-width="8" stroke-linecap="round"/>
  <path d="M668 442L626 368Q650 364 662 374L722 438Z" fill="#cfe0e655" stroke="#e3e5e8" stroke-width="4" stroke-linejoin="round"/>`;

const wheel = (x: number): string => `<g transform="translate(${x} 562)">
  <circle r="79" fill="#111"/><circle r="69" fill="none" stroke="#2b2b2b" stroke-width="3"/>
  <circle r="54" fill="#1d1e20" stroke="url(#chrome)" stroke-width="8"/>
  <g stroke="#d5d8dc" stroke-width="1.1">${around(24, '<path d="M-12 0L6-52M12 0L-6-52"/>')}</g>
  <circle r="15" fill="url(#chrome)"/><rect x="-25" y="-4" width="50" height="8" rx="4" fill="#eef0f2" transform="rotate(${x})"/></g>`;

export function car(seed: number): string {
  const { paint, open, number } = variant(CARS, seed);
  const lit = (amount: number): string =>
    hex(mix(rgb(paint), rgb(amount > 0 ? 0xffffff : 0), Math.abs(amount)));
  const roundel = `<circle cx="572" cy="514" r="42" fill="#f3efe4"/>
    <text x="572" y="531" font-family="Arial,sans-serif" font-weight="bold" font-size="48" text-anchor="middle">${number}</text>`;
  return `${open ? studio('#f1ece3', '#b9b1a4') : studio('#6b6864', '#171615')}
    ${linear('paint', `0 ${lit(0.3)}, .2 ${lit(0)}, .37 ${lit(-0.1)}, .43 ${lit(0.4)}, .56 ${lit(0.04)}, .68 ${lit(-0.08)}, .72 ${lit(-0.28)}, 1 ${lit(-0.6)}`, 'gradientUnits="userSpaceOnUse" x2="0" y1="336" y2="592"')}
    ${linear('chrome', '0 #fff, .45 #b9bdc2, .55 #55595f, 1 #e1e3e6')}${linear('glass', '0 #8d9da5, 1 #1d262b')}
    ${linear('floor', '0 #0000, .12 #0002, 1 #0001')}
    <rect y="570" width="1200" height="330" fill="url(#floor)"/>
    <ellipse cx="600" cy="640" rx="580" ry="36" fill="url(#shadow)"/><ellipse cx="600" cy="639" rx="450" ry="13" fill="url(#shadow)"/>
    <path d="M225 465H985V592L800 606H240Z" fill="#0b0b0b"/><rect x="140" y="582" width="110" height="10" rx="5" fill="url(#chrome)"/>
    ${open ? ROADSTER : COUPE}<path d="${BODY}" fill="url(#paint)"/>
    <g fill="none" stroke-linecap="round">
      <path d="M160 480C220 448 330 442 420 452S700 456 780 449S960 446 1010 472" stroke="#fff6" stroke-width="3"/>
      <path d="M466 444C458 500 466 560 500 572H668Q690 520 680 443" stroke="#0006" stroke-width="1.6"/>
      <path d="M239 548A92 92 0 0 1 421 548M789 548A92 92 0 0 1 971 548" stroke="#fff4" stroke-width="3"/>
      <path d="M426 584H784M484 472h30" stroke="#dfe2e5" stroke-width="5"/>
      ${repeat(3, (index) => `<path d="M${722 + index * 17} 494l-10 42" stroke="#000a" stroke-width="6"/>`)}
    </g>
    <path d="M996 462Q1046 474 1066 504Q1016 504 996 462Z" fill="#e9eeee" stroke="#9ca1a7" stroke-width="3"/>
    <rect x="1026" y="540" width="68" height="13" rx="6" fill="url(#chrome)"/><rect x="114" y="532" width="84" height="13" rx="6" fill="url(#chrome)"/>
    <rect x="127" y="496" width="13" height="24" rx="6" fill="#c5401f" stroke="#d8dadd" stroke-width="2"/>
    ${number && roundel}${wheel(330)}${wheel(880)}`;
}
