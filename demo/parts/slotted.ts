import { html } from 'hono/html';
import { ENTRANCE } from '../content/account.js';
import { LANGUAGE_TAGS, say, type Text } from '../content/text.js';
import type { DemoVisit, Html } from '../site/visit.js';

/** The site's own field in the shell's create-account form. */
export const phoneField = ({ locale }: DemoVisit): Html =>
  html`<label slot="register-fields" class="register-field" lang="${LANGUAGE_TAGS[locale]}">
    ${say(ENTRANCE.phone, locale)}
    <input name="phone" type="tel" autocomplete="tel" />
  </label>`;

// prettier-ignore
const PREMIUM: Text = ['Prices achieved include the buyer’s premium.', 'Les prix réalisés incluent les frais d’achat.', 'Behaalde prijzen zijn inclusief opgeld.', '成交价已包含买方佣金。', '成交價已包含買家佣金。', 'Erzielte Preise enthalten das Aufgeld.'];

/** The site's own line in the shell's footer. */
export const footerNote = ({ locale }: DemoVisit): Html =>
  html`<p slot="extra" class="footer-note" dir="auto" lang="${LANGUAGE_TAGS[locale]}">
    ${say(PREMIUM, locale)}
  </p>`;
