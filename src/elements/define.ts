import { defineElement, type FindHost } from './base/element.js';
import { footer } from './footer/index.js';
import { header } from './header/index.js';

export function defineElements(findHost: FindHost): void {
  // The header first: its attributes speak for the page.
  defineElement(header, findHost);
  defineElement(footer, findHost);
}
