import type { Connection } from '../base/definition.js';
import { sheetOf } from '../base/styles.js';
import formCss from '../ui/newsletter-form.css?inline';
import dialogCss from './dialog.css?inline';
import screensCss from './screens.css?inline';

export function adoptScreenStyles({ host, root }: Connection): void {
  const sheet = sheetOf(host, formCss + dialogCss + screensCss);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
