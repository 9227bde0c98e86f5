import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { withConfig } from '../dist/module/cli/build.js';
import { reserveCssFor } from '../dist/module/cli/reserve.js';
import { renderShell, resolveVisit } from '../dist/module/server/index.js';
import ARABIC from '../demo/config/arabic.json' with { type: 'json' };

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

const card = (number) => ({
  label: `Sale ${number}`,
  description: 'London, 9 January',
  image: `/picture.svg?${number}`,
  href: '/page/',
});
const WITH_CARDS = {
  navigation: [{ link: 'upcoming', children: [1, 2, 3, 4].map(card) }, 'results', 'sell'],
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

const CONSENT = '<bh-consent></bh-consent>';
const MODAL_HOST = '<bh-modal-host></bh-modal-host>';

const withTags = (head, more = '') =>
  page(head, '<bh-header></bh-header>', `<bh-footer></bh-footer>${CONSENT}${more}`);

/** With the HTML that this build's command writes. */
async function withIncludes(dist, head) {
  const { includesOf } = await import(pathToFileURL(`${dist}/module/cli/includes.js`));
  const files = Object.fromEntries(await includesOf({}));
  return page(head, files['html/main/en/header.html'], files['html/main/en/footer.html'] + CONSENT);
}

/** What a link of the header leads to. Its 400 ids do not compress, which gives it the weight of a real listing. */
function linkedPage() {
  const idOf = (index) => hash('sha256', String(index), 'hex');
  return page(
    '',
    '',
    '',
    Array.from({ length: 400 }, (_, index) => `<a href="/lot/${idOf(index)}/">Lot</a>`).join(''),
  );
}

/** The same long page with each shell, by path. */
export async function createPages(otherDist) {
  const script = '<script src="/dist/bh-shell.js" async></script>';
  const headOf = (dist, prefix) =>
    `<style>${readFileSync(`${dist}/reserve.css`, 'utf8')}</style>${script.replace('/dist', prefix)}`;
  const head = headOf('dist', '/dist');
  const builtHead = `<style>${reserveCssFor(HOUSE, readFileSync('dist/reserve.css', 'utf8'))}</style><script src="/dist/built.js" async></script>`;
  const floating = CONSENT + MODAL_HOST;
  const { header, footer } = await renderShell(
    await resolveVisit(new Request('http://localhost/rendered/'), {}),
  );
  const edited = page(
    `${head.replace('bh-shell.js', 'edited.js')}<script>${readFileSync('dist/reserve.js', 'utf8')}</script>`,
    '<bh-header><a slot="tools" href="/page/">السلة (2)</a></bh-header>',
    `<bh-footer></bh-footer>${floating}`,
  ).replace('lang="en"', 'lang="ar" dir="rtl"');
  const withCards = (attributes) =>
    withTags(head.replace('bh-shell.js', 'cards.js')).replace('<bh-header>', `<bh-header ${attributes}>`);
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
    '/host/': withTags(head, MODAL_HOST),
    '/included/': await withIncludes('dist', script),
    ...(otherDist && {
      '/other/': withTags(headOf(otherDist, '/other-dist')),
      '/other-host/': withTags(headOf(otherDist, '/other-dist'), MODAL_HOST),
      '/other-included/': await withIncludes(otherDist, script.replace('/dist', '/other-dist')),
    }),
    '/linked/': linkedPage(),
    '/stub/': page(head.replace('bh-shell.js', 'stub.js'), '<bh-header></bh-header>', ''),
    '/dist/stub.js': STUB,
    '/built/': withTags(builtHead, MODAL_HOST),
    '/dist/built.js': withConfig(readFileSync('dist/bh-shell.js', 'utf8'), HOUSE),
    '/rendered/': page(script, header, footer + floating),
    '/edited/': edited,
    '/dist/edited.js': withConfig(readFileSync('dist/bh-shell.js', 'utf8'), EDITED),
    '/sticky/': withCards('sticky="hide"'),
    '/overlay/': withCards('sticky overlay'),
    '/dist/cards.js': withConfig(readFileSync('dist/bh-shell.js', 'utf8'), WITH_CARDS),
    '/picture.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="700"/>',
    '/content.json': JSON.stringify(CONTENT),
    '/empty/': page(script, '', '', ''),
    '/prices/1000/': page(script, '', '', prices(1000)),
    '/prices/10000/': page(script, '', '', prices(10_000)),
  };
}
