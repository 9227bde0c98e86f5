import { repeat, studio, variant } from './canvas.js';

const HOUSES = [
  { bays: 5, floors: 2, wall: '#efe8da', awning: '#7a1f2b' },
  { bays: 5, floors: 3, wall: '#c99a7e', awning: '#1d3f6e' },
  { bays: 7, floors: 2, wall: '#eadfc6', awning: '#1f5446' },
  { bays: 3, floors: 3, wall: '#dcc2a4', awning: '#9a3412' },
  { bays: 7, floors: 3, wall: '#dfe0dc', awning: '#0e5a6b' },
  { bays: 3, floors: 2, wall: '#b97f68', awning: '#1d3f6e' },
] as const;

/** An architect's elevation of a saleroom. */
export function facade(seed: number): string {
  const { bays, floors, wall, awning } = variant(HOUSES, seed);
  const [width, top] = [bays * 120 + 40, 570 - floors * 140];
  const left = 600 - width / 2;
  const ledge = (y: number, reach: number): string =>
    `<rect x="${left - reach}" y="${y}" width="${width + reach * 2}" height="12" fill="#faf7f0"/>`;
  const windows = repeat(
    bays * floors,
    (
      index,
    ) => `<g transform="translate(${left + 80 + (index % bays) * 120} ${top + 40 + Math.floor(index / bays) * 140})">
      <path d="M-34-8h68l-34-14ZM-34 88h68v7h-68Z" fill="#faf7f0"/><rect x="-26" width="52" height="88" fill="#55636b"/>
      <path d="M0 0v88M-26 29h52M-26 58h52" stroke="#faf7f0"/></g>`,
  );
  const arcade = repeat(bays, (index) => {
    const front =
      index * 2 + 1 === bays
        ? `<path d="M-40 170V40a40 40 0 0 1 80 0v130Z" fill="${awning}"/><path d="M0 44v126M-40 44h80" stroke="#d9b96f"/>`
        : `<rect x="-40" y="30" width="80" height="116" fill="#f3dfae"/><path d="M-40 16h80l10 40H-50Z" fill="${awning}"/>`;
    return `<g transform="translate(${left + 80 + index * 120} 620)">${front}</g>`;
  });
  return `${studio('#f6f3ec', '#dfdad0')}<g stroke="#4a443c" stroke-width="1.6">
    <path d="M${left} ${top - 12}l36-56h${width - 72}l36 56Z" fill="#737a80"/>
    <rect x="${left}" y="${top}" width="${width}" height="${790 - top}" fill="${wall}"/>
    <path d="${repeat(7, (row) => `M${left} ${622 + row * 24}h${width}`)}" stroke-opacity=".25"/>
    ${ledge(top - 12, 16)}${ledge(top, 7)}${ledge(586, 8)}${windows}${arcade}<path d="M60 790H1140" stroke-width="3"/></g>`;
}
