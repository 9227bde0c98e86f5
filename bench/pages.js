import { readFileSync } from 'node:fs';
import { withConfig } from '../dist/module/cli/build.js';
import { reserveCssFor } from '../dist/module/cli/reserve.js';
import { renderShell, resolveVisit } from '../dist/module/server/index.js';
import ARABIC from '../demo/config/arabic.json' with { type: 'json' };
import { includesOf } from '../dist/module/cli/includes.js';

const NAVIGATION = [
  'Upcoming auctions',
  'Sell',
  'Auction results',
  'Departments',
  'Locations',
  'Stories',
  'Services',
  'Auction network',
];
const FOOTER = {
  'The house': ['About us', 'Contacts', 'Careers', 'Press'],
  Buying: ['How to buy', 'Buy catalogues', 'Help'],
  Legal: ['Privacy policy', 'Terms', 'Modern slavery statement'],
};

const column = (label) => ({
  label,
  children: Array.from({ length: 8 }, (_, index) => ({ label: `${label} ${index + 1}`, href: '/page/' })),
});
/** A house's own config, as `bh-shell build` puts it into the loader. */
const HOUSE = {
  brands: { main: { name: 'Aldous & Co', theme: { accent: '#24476b' } } },
  maintenance: 'partial',
  navigation: [
    { link: 'departments', children: ['Fine art', 'Jewellery', 'Furniture', 'Books'].map(column) },
    'upcoming',
    'results',
    'sell',
    column('Services'),
  ],
};

/** What else could move a page: a right-to-left language, and a content file with a menu and an announcement. */
const EDITED = {
  locales: { ar: { name: 'العربية' } },
  messages: { ar: ARABIC },
  contentUrl: '/content.json',
};
const CONTENT = {
  navigation: HOUSE.navigation,
  announcement: { text: 'ينتهي قريبًا قبول القطع لمزادات الربيع في لندن وباريس ونيويورك', dismissible: true },
};

const lots = Array.from(
  { length: 200 },
  (_, index) =>
    `<article><h2>Lot ${index + 1}</h2><p>A mahogany writing table of the late eighteenth century, with a leather top above three drawers, on turned and tapering legs. From a private collection, and by descent to the present owner.</p></article>`,
).join('');

const page = (head, before, after, content = lots) =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Catalogue</title><link rel="icon" href="data:,"><style>body{margin:0;font:16px/1.5 Arial,sans-serif}main{padding:0 20px}</style>${head}</head><body>${before}<main id="main"><h1>Catalogue</h1>${content}</main>${after}</body></html>`;

const link = (text) => `<a href="/page/">${text}</a>`;

// Its stylesheet loads without blocking, as our script does, and its space is reserved.
const PEER_HEAD =
  '<style>rh-navigation-primary{display:block}rh-navigation-primary:not(:defined){height:50px;overflow:hidden;visibility:hidden}@media(min-width:1200px){rh-navigation-primary:not(:defined){height:80px}}</style><link rel="stylesheet" href="/peer.css" media="print" onload="this.media=\'all\'"><script type="module" async src="/peer.js"></script>';
const PEER_HEADER = `<rh-navigation-primary>${NAVIGATION.map((text) => `<rh-navigation-primary-item>${link(text)}</rh-navigation-primary-item>`).join('')}</rh-navigation-primary>`;
const PEER_FOOTER = `<rh-footer>${Object.entries(FOOTER)
  .map(
    ([title, texts]) =>
      `<h3 slot="links">${title}</h3><ul slot="links">${texts.map((text) => `<li>${link(text)}</li>`).join('')}</ul>`,
  )
  .join('')}</rh-footer>`;

/** The least that a script tag can do, and so the soonest that one can paint. */
const STUB =
  "customElements.define('bh-header', class extends HTMLElement { connectedCallback() { this.attachShadow({ mode: 'open' }).innerHTML = '<nav>Sell</nav>'; } });";

/** The same long page with each shell, by path. */
export async function createPages(otherDist) {
  const script = '<script src="/dist/bh-shell.js" async></script>';
  const headOf = (dist, prefix) =>
    `<style>${readFileSync(`${dist}/reserve.css`, 'utf8')}</style>${script.replace('/dist', prefix)}`;
  const head = headOf('dist', '/dist');
  const builtHead = `<style>${reserveCssFor(HOUSE, readFileSync('dist/reserve.css', 'utf8'))}</style><script src="/dist/built.js" async></script>`;
  const floating = '<bh-consent></bh-consent><bh-modal-host></bh-modal-host>';
  const withTags = (start) => page(start, '<bh-header></bh-header>', `<bh-footer></bh-footer>${floating}`);
  const { header, footer } = await renderShell(
    await resolveVisit(new Request('http://localhost/rendered/'), {}),
  );
  const included = Object.fromEntries(await includesOf({}));
  const edited = page(
    `${head.replace('bh-shell.js', 'edited.js')}<script>${readFileSync('dist/reserve.js', 'utf8')}</script>`,
    '<bh-header><a slot="tools" href="/page/">السلة (2)</a></bh-header>',
    `<bh-footer></bh-footer>${floating}`,
  ).replace('lang="en"', 'lang="ar" dir="rtl"');
  const prices = (count) =>
    Array.from(
      { length: count },
      (_, index) =>
        `<p><bh-price amount="${800 + index}" amount-high="${1200 + index}" currency="GBP"></bh-price></p>`,
    ).join('');
  return {
    '/bare/': page('', '', ''),
    '/peer/': page(PEER_HEAD, PEER_HEADER, PEER_FOOTER),
    '/script/': withTags(head),
    ...(otherDist && { '/other/': withTags(headOf(otherDist, '/other-dist')) }),
    '/stub/': page(head.replace('bh-shell.js', 'stub.js'), '<bh-header></bh-header>', ''),
    '/dist/stub.js': STUB,
    '/built/': withTags(builtHead),
    '/dist/built.js': withConfig(readFileSync('dist/bh-shell.js', 'utf8'), HOUSE),
    '/rendered/': page(script, header, footer + floating),
    '/included/': page(
      script,
      included['html/main/en/header.html'],
      included['html/main/en/footer.html'] + floating,
    ),
    '/edited/': edited,
    '/dist/edited.js': withConfig(readFileSync('dist/bh-shell.js', 'utf8'), EDITED),
    '/content.json': JSON.stringify(CONTENT),
    '/empty/': page(script, '', '', ''),
    '/prices/1000/': page(script, '', '', prices(1000)),
    '/prices/10000/': page(script, '', '', prices(10_000)),
  };
}
