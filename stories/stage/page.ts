import { html, nothing, type TemplateResult } from 'lit-html';
import { html as staticHtml, unsafeStatic } from 'lit-html/static.js';
import { ref } from 'lit-html/directives/ref.js';
import type { Example } from '../examples/example.js';
import type { Tag } from '../examples/index.js';

function element(tag: Tag, { attributes = {}, content }: Example): TemplateResult {
  const name = unsafeStatic(tag);
  const setAttributes = (node?: Element): void =>
    Object.entries(attributes).forEach(([attribute, value]) => node?.setAttribute(attribute, value));
  const light = content && html`<span slot=${content.slot ?? nothing}>${content.text}</span>`;
  return staticHtml`<${name} ${ref(setAttributes)}>${light}</${name}>`;
}

/** The element on a small page. The page has a modal host, so that every button works. */
export const examplePage = (tag: Tag, example: Example, note?: string): TemplateResult => html`
  ${example.longPage ? html`<div data-bh-newsletter-trigger style="height: 150vh"></div>` : nothing}
  <div style="font: 16px/24px Arial, sans-serif">${element(tag, example)}</div>
  ${example.hero ? html`<div style="height: 250vh; background: #24303a"></div>` : nothing}
  ${note && html`<p style="margin: 32px; font: 14px Arial, sans-serif">${note}</p>`}
  ${tag === 'bh-modal-host' ? nothing : html`<bh-modal-host></bh-modal-host>`}
`;
