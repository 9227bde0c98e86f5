import { expect } from 'chai';
import {
  attributesOf,
  createElement,
  createRoot,
  DEFINITIONS,
  flushSync,
  hydrateRoot,
  markupOf,
  paint,
  until,
  useEffect,
} from '#kit';
import { forEachExample, stageExample } from './support/examples.js';

/** One line a node. The order of attributes, React's comments, the visitor's `open` and an image's fate do not count. */
function outline(parent, indent = '') {
  const copy = parent.cloneNode(true);
  for (const node of [...copy.childNodes]) if (node instanceof Comment) node.remove();
  copy.normalize();
  return [...copy.childNodes].flatMap((node) => {
    if (node instanceof Text) return indent + JSON.stringify(node.data);
    const attributes = [...node.attributes]
      .filter(({ name }) => !['open', 'data-failed'].includes(name))
      .map(({ name, value }) => `${name}="${value}"`);
    const kind = node instanceof SVGElement ? 'svg:' : '';
    return [
      `${indent}<${kind}${node.localName} ${attributes.sort().join(' ')}>`,
      ...outline(node, `${indent} `),
    ];
  });
}

const nodesOf = (parent) => [...parent.childNodes].flatMap((node) => [node, ...nodesOf(node)]);

function expectSameNodes(parent, before, label) {
  const after = nodesOf(parent);
  expect(after.length, label).to.equal(before.length);
  expect(after.filter((node, index) => node !== before[index]).length, `${label}: new nodes`).to.equal(0);
}

function viewOf(stage, tag) {
  const { shell } = stage.runtime;
  const { get } = shell.store;
  const element = stage.querySelector(tag);
  const attributes = Object.fromEntries(
    attributesOf(tag).map((name) => [name, element.getAttribute(name) ?? undefined]),
  );
  const { container, view } = DEFINITIONS[tag];
  const site = shell.page.siteFor(get, attributes);
  return view(container({ shell, get, site, attributes, isFirst: () => true }));
}

function Committed({ onCommit, children }) {
  useEffect(onCommit, [onCommit]);
  return children;
}

async function hydrateOver(container, view) {
  let root;
  await new Promise((onCommit, onRecoverableError) => {
    root = hydrateRoot(container, createElement(Committed, { onCommit }, view), { onRecoverableError });
  });
  return root;
}

describe('the painter, the server and React draw the same', () => {
  forEachExample(async (tag, example) => {
    const stage = await stageExample(tag, example);
    await stage.play();
    const view = viewOf(stage, tag);
    const [painted, served, rendered] = [1, 2, 3].map(() => document.createElement('span'));
    paint(painted, view);
    served.innerHTML = markupOf(view);
    const client = createRoot(rendered);
    flushSync(() => client.render(view));

    const expected = outline(painted);
    expect(outline(served), 'server').to.deep.equal(expected);
    expect(outline(rendered), 'client').to.deep.equal(expected);
    client.unmount();

    for (const [label, container] of Object.entries({ painted, served })) {
      const nodes = nodesOf(container);
      const root = await hydrateOver(container, view);
      expect(outline(container), `${label}, hydrated`).to.deep.equal(expected);
      expectSameNodes(container, nodes, label);
      root.unmount();
    }

    // Suggestions are React's alone, and no part of the view.
    if (example.suggestions) return;
    // The element got here by updates, which must end where a fresh drawing does.
    const wrapper = stage.querySelector(tag).shadowRoot.querySelector('.shell');
    await until(() => String(outline(wrapper)) === String(expected), 'the element to match its view');
  });
});

describe('an element keeps its nodes when the visitor reaches for it and React takes over', () => {
  for (const tag of ['bh-header', 'bh-footer', 'bh-currency', 'bh-consent']) {
    it(tag, async () => {
      const stage = await stageExample(tag, { shows: '.shell' });
      const element = stage.querySelector(tag);
      const wrapper = element.shadowRoot.querySelector('.shell');
      const top = wrapper.firstElementChild;
      const nodes = nodesOf(wrapper);
      const isReacts = () => Object.keys(top).some((key) => key.startsWith('__reactFiber'));
      expect(isReacts()).to.equal(false);

      top.dispatchEvent(new PointerEvent('pointerover', { bubbles: true }));
      await until(isReacts, 'hydration');
      element.locale = 'fr';
      await until(() => top.lang === 'fr-FR', 'React to update the element');
      expectSameNodes(wrapper, nodes, tag);
    });
  }
});

it('the painter leaves out an attribute that is null, as React does', () => {
  const container = document.createElement('span');
  paint(container, createElement('p', { title: 'Lot 1', lang: 'en' }));
  paint(container, createElement('p', { title: null, lang: 'en' }));
  expect(container.innerHTML).to.equal('<p lang="en"></p>');
});
