import { executeServerCommand } from '@web/test-runner-commands';
import { expect } from 'chai';
import { forEachExample, stageExample } from './support/examples.js';

/** Between a line of text and the screen's edge lie a gutter or a dialog's margin, and a little padding. */
const MARGIN = 28;

const elementsIn = (root) =>
  [...root.querySelectorAll('*')].flatMap((each) => [
    each,
    ...(each.shadowRoot ? elementsIn(each.shadowRoot) : []),
  ]);

const isShown = (element) =>
  element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
  !element.closest('svg,.picture,.skip:not(:focus),.suggestions-count');

function brokenWords(text) {
  const range = new Range();
  return [...text.data.matchAll(/\p{L}{2,}/gu)].flatMap(({ 0: word, index }) => {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const pieces = [...range.getClientRects()].filter(({ width }) => width);
    const isBroken = new Set(pieces.map(({ top }) => Math.round(top))).size > 1;
    const wouldFit = pieces.reduce((sum, { width }) => sum + width, 0) <= innerWidth - 2 * MARGIN;
    if (isBroken && wouldFit) return `"${word}" is broken`;
    return pieces.some(({ right }) => right > innerWidth + 1) ? `"${word}" is off the screen` : [];
  });
}

function faultsOf(element) {
  const name = `${element.localName}.${element.className}`;
  const { left, right, width } = element.getBoundingClientRect();
  const { overflowX, textOverflow } = getComputedStyle(element);
  const isCutShort = textOverflow === 'ellipsis';
  return [
    width && (left < -1 || right > innerWidth + 1) && `${name} leaves the screen`,
    overflowX === 'auto' && element.scrollWidth > element.clientWidth + 1 && `${name} scrolls sideways`,
    element.matches('.invitation[popover]') &&
      element.offsetHeight > innerHeight / 3 &&
      'the banner covers too much',
    ...[...element.childNodes].filter((node) => node instanceof Text && !isCutShort).flatMap(brokenWords),
  ].filter(Boolean);
}

describe('with the browser’s text at 200%, an example reflows', () => {
  before(() => executeServerCommand('text-size', 32));
  after(() => executeServerCommand('text-size', 16));

  for (const [width, locale] of [
    [390, 'en'],
    [320, 'fr'],
  ]) {
    describe(`at ${width} px in ${locale}`, () =>
      forEachExample(async (tag, example) => {
        const stage = await stageExample(tag, example, { locale }, width);
        await stage.play();
        await document.fonts.ready;
        for (const { shadowRoot } of stage.querySelectorAll('*'))
          for (const animation of shadowRoot?.getAnimations() ?? []) animation.finish();
        expect(getComputedStyle(stage.querySelector('bh-modal-host')).fontSize).to.equal('32px');
        const faults = new Set(elementsIn(stage).filter(isShown).flatMap(faultsOf));
        if (faults.size) expect.fail([...faults].join(', '));
      }));
  }
});
