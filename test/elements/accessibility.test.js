import 'axe-core/axe.min.js';
import { expect } from 'chai';
import { IDENTITIES, WCAG_22_AA } from '#kit';
import { forEachExample, stageExample } from './support/examples.js';

// Under a scroll lock, axe takes whatever lies outside the body's box for hidden, and skips it.
document.body.style.minHeight = '100vh';

async function findingsIn(stage, { covers }) {
  // A dialog or toast is judged where it comes to rest.
  for (const { shadowRoot } of stage.querySelectorAll('*')) {
    for (const animation of shadowRoot?.getAnimations() ?? []) animation.finish();
  }
  const { violations, passes } = await window.axe.run(stage, {
    ...WCAG_22_AA,
    resultTypes: ['violations'],
    elementRef: true,
    selectors: false,
    preload: false,
    iframes: false,
  });
  const judged = [...violations, ...passes].map(({ id }) => id);
  expect(judged, 'the rules that found something to judge').to.include('color-contrast');
  // WCAG sets no size for a target while something that the visitor opened lies over it.
  const isExempt = (id, element) => id === 'target-size' && covers && element.matches(covers);
  return violations.flatMap(({ id, nodes }) =>
    nodes.filter(({ element }) => !isExempt(id, element)).map(({ html }) => `${id}: ${html}`),
  );
}

describe('in every brand, an example reaches its state with no axe finding', () => {
  forEachExample(async (tag, example) => {
    for (const brand of Object.keys(IDENTITIES)) {
      const stage = await stageExample(tag, example, { brand });
      await stage.play();
      expect(await findingsIn(stage, example), brand).to.deep.equal([]);
    }
  });
});

it('axe sees poor contrast in a shadow root and in a dialog', async () => {
  const config = { brands: { main: { theme: { ink: '#ccc' } } } };
  for (const [tag, example] of [
    ['bh-header', { shows: 'nav' }],
    ['bh-modal-host', { steps: [{ open: 'LOGIN' }], shows: 'dialog[open]' }],
  ]) {
    const stage = await stageExample(tag, { ...example, config });
    await stage.play();
    expect((await findingsIn(stage, example)).join(), tag).to.contain('color-contrast');
  }
});
