import { renderToString } from 'react-dom/server';
import type { Brand } from '../../core/config/resolve-brands.js';
import type { Shell } from '../../core/shell.js';
import type { Attributes } from '../../core/site/site.js';
import type { Definition } from '../../elements/runtime/definition.js';
import { stylesOf } from '../../elements/runtime/styles.js';
import { startTag } from './html.js';

/** Only the loader knows where the icon sprite is. Until then the icons are blank, and not solid squares. */
export const styleText = (definition: { css: string }, brand: Brand): string =>
  stylesOf(definition, brand).join('').replace('var(--_social-icons)', 'linear-gradient(#0000,#0000)');

/** One element as declarative shadow DOM, in the form that the loader adopts. */
export function renderElement<Props>(
  definition: Definition<Props>,
  shell: Shell,
  attributes: Attributes,
): string {
  const { get } = shell.store;
  const site = shell.page.siteFor(get, attributes);
  const view = definition.view(definition.container({ shell, get, site, attributes, isFirst: () => true }));
  const style = definition.inert ? definition.css : styleText(definition, site.brand);
  return (
    startTag(definition.tag, { 'data-rendered': '', ...attributes }) +
    `<template shadowrootmode="open"><style>${style}</style>` +
    `<span class="shell">${renderToString(view)}</span></template></${definition.tag}>`
  );
}
