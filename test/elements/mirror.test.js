import { expect } from 'chai';
import { EXAMPLES, find, LOCALES, until } from '#kit';
import { forEachExample, stageExample } from './support/examples.js';
import { placesOf } from './support/boxes.js';
import { openPage } from './support/page.js';

const ROUNDING = 2;

// Right to left has no letter spacing, and a scroll bar keeps its side.
const sheet = new CSSStyleSheet();
sheet.replaceSync('* { letter-spacing: normal !important; scrollbar-width: none }');
document.adoptedStyleSheets = [sheet];

const BOXES = '[part],.logo,.tab,.panel,ul,h2,label,input,.button,.close,.icon,.emblem,.message,.option';

/** Each main box's distance from the edge where a line starts, and its width. Text in a line follows its own script. */
async function placesIn(tag, example, dir) {
  const locales = Object.fromEntries(LOCALES.map((id) => [id, { dir }]));
  const config = { ...example.config, locales: { ...example.config?.locales, ...locales } };
  const stage = await stageExample(tag, { ...example, config });
  await stage.play();
  const roots = [...stage.querySelectorAll('*')].flatMap(({ shadowRoot }) => shadowRoot ?? []);
  for (const root of roots) {
    root.adoptedStyleSheets.push(sheet);
    for (const animation of root.getAnimations()) animation.cancel();
  }
  await document.fonts.ready;
  const boxes = roots.flatMap((root) => [...root.querySelectorAll(BOXES)]);
  return boxes
    .filter((box) => !getComputedStyle(box).display.startsWith('inline') || box.matches('input,button'))
    .filter((box) => box.getClientRects().length)
    .map((box) => {
      const { left, right, width } = box.getBoundingClientRect();
      return { name: box.cloneNode().outerHTML, start: dir === 'rtl' ? innerWidth - right : left, width };
    });
}

// With the same words in both directions, every box must be in its exact mirror place.
describe('right to left, the main boxes mirror their English places', () => {
  forEachExample(async (tag, example) => {
    const [english, mirrored] = [await placesIn(tag, example, 'ltr'), await placesIn(tag, example, 'rtl')];
    const misplaced = english.filter(({ start, width }, index) =>
      [start - mirrored[index]?.start, width - mirrored[index]?.width].some(
        (gap) => !(Math.abs(gap) <= ROUNDING),
      ),
    );
    expect(misplaced.map(({ name }) => name).slice(0, 5)).to.deep.equal([]);
  });
});

describe('in Arabic', () => {
  async function play(tag, example) {
    const stage = await stageExample(tag, example, { locale: 'ar' });
    await stage.play();
    return (selector) => until(() => find(stage, selector), selector);
  }
  const leftOf = (node, text) => {
    const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes(text));
    const range = new Range();
    range.setStart(walker.currentNode, walker.currentNode.data.indexOf(text));
    range.setEnd(walker.currentNode, range.startOffset + text.length);
    return range.getBoundingClientRect().left;
  };

  it('a price reads from the right, and its symbol from the left', async () => {
    const attributes = { amount: '1200', 'amount-high': '1800', currency: 'USD' };
    const amount = await (await play('bh-price', { attributes, shows: '[part=amount]' }))('[part=amount]');
    expect(leftOf(amount, '200')).to.be.above(leftOf(amount, '800'));
    expect(leftOf(amount, 'US')).to.be.below(leftOf(amount, '$'));
  });

  it('a sentence that begins with a Latin name reads from the right, and a Latin name keeps its full stop', async () => {
    const config = {
      brands: { main: { name: 'Aldous & Co.' } },
      announcement: { text: 'Rolex في دبي' },
      locales: { ar: {} },
      locale: 'ar',
    };
    const { find, reach, shell } = await openPage('<bh-header></bh-header><bh-footer></bh-footer>', {
      config,
    });
    shell.toast('Rolex في دبي');
    for (const sentence of [await reach('[part=announcement]'), await reach('.toast')])
      expect(leftOf(sentence, 'Rolex')).to.be.above(leftOf(sentence, 'دبي'));
    for (const name of ['.wordmark', '[part=copyright]'].map(find))
      expect(leftOf(name, '.')).to.be.above(leftOf(name, 'Aldous'));
  });

  it('an Arabic name keeps its full stop on an English page', async () => {
    const config = { brands: { main: { name: 'دار المزاد.' } } };
    const { find } = await openPage('<bh-header></bh-header>', { config });
    expect(leftOf(find('.wordmark'), '.')).to.be.below(leftOf(find('.wordmark'), 'دار'));
  });

  it('an address, a password and a code run left to right, and no letters are spaced', async () => {
    const { Login, Code } = EXAMPLES['bh-modal-host'];
    for (const [example, names] of [
      [Login, ['email', 'password']],
      [Code, ['code']],
    ]) {
      const get = await play('bh-modal-host', example);
      expect(getComputedStyle(await get('dialog')).direction).to.equal('rtl');
      for (const name of names)
        expect(getComputedStyle(await get(`[name=${name}]`)).direction).to.equal('ltr');
    }
    const heading = await (await play('bh-footer', EXAMPLES['bh-footer'].Default))('.columns h2');
    expect(getComputedStyle(heading).letterSpacing).to.equal('normal');
  });
});

for (const text of ['+44 20 7000 0000', 'اتصل بنا +44 20 7000 0000', 'هاتف: +٤٤ ٢٠ ٧٠٠٠ ٠٠٠٠']) {
  it(`in Arabic, "${text}" keeps its number as written, wherever it shows`, async () => {
    const link = { label: text, href: 'tel:+442070000000' };
    const { tag, shell, reach } = await openPage(
      '<bh-header></bh-header><bh-footer></bh-footer><bh-consent></bh-consent>',
      {
        config: {
          locale: 'ar',
          locales: { ar: {} },
          announcement: { text },
          navigation: [link, { label: 'Buy', children: [{ ...link, description: text }, { text }] }],
          footer: [{ label: text, children: [link, { text: `London\n${text}` }] }],
          consent: { groups: { C0005: { label: text, description: text } } },
          maintenance: 'partial',
          messages: { ar: { maintenancePartial: text } },
        },
      },
    );
    (await reach('nav summary')).click();
    const groupsIn = (name) => placesOf(tag(name).shadowRoot, /\+44|7000|٤٤|٧٠٠٠/g);
    // Before the dialog, which closes the panel.
    const groups = ['bh-header', 'bh-footer'].flatMap(groupsIn);
    shell.openConsent();
    await reach('dialog[open]');
    groups.push(...groupsIn('bh-consent'));
    const isAsWritten = groups.flatMap(({ left }, index) => (index % 2 ? left > groups[index - 1].left : []));
    expect(isAsWritten).to.deep.equal(Array(11).fill(true));
  });
}
