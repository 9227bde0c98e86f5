import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { DEFINITIONS } from '../../../src/browser/features/index.js';
import { markupOf } from '../../../src/server/render/html.js';
import { contextOf } from '../../../src/server/visit.js';
import { CONFIG, visitTo, WWW } from './support.js';

/** Evens out spellings that parse alike, and React's own order of attributes. */
const normalize = (html) =>
  html
    .replaceAll('&#x27;', "'")
    .replace(/<link rel="preload".*?>/g, '')
    .replace(/<([a-z][\w-]*)([^>]*?)\/?>/g, (_, tag, rest) => {
      const attributes = [...rest.matchAll(/([\w-]+)(?:="([^"]*)")?/g)];
      return `<${tag} ${attributes.map(([, name, value = '']) => `${name.toLowerCase()}=${value}`).sort()}>`;
    });

const VISITS = {
  'a guest': () => visitTo(`${WWW}/stories/`),
  'a customer under maintenance': () =>
    visitTo(`${WWW}/fr/?a=1&b="`, { Cookie: 'access=a' }, { ...CONFIG, maintenance: 'partial' }),
  'texts that look like markup': () =>
    visitTo(WWW, {}, { ...CONFIG, messages: { en: { stories: '<b>"&amp;"</b>', search: '"><i>' } } }),
};

for (const [name, visit] of Object.entries(VISITS)) {
  test.each(DEFINITIONS)(`$tag is written as React writes it, for ${name}`, (definition) => {
    const { shell } = contextOf(visit());
    const { get, set } = shell.store;
    set(shell.consent.owned, true);
    set(shell.modals.notice, 'Notice');
    const attributes = { amount: '1200', currency: 'GBP' };
    const source = { shell, get, site: get(shell.page.site), attributes, isFirst: () => true };
    const view = definition.view(definition.container(source));
    expect(markupOf(view)).toContain('<');
    expect(normalize(markupOf(view))).toBe(normalize(renderToStaticMarkup(view)));
  });
}
