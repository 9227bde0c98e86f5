import { html } from 'hono/html';
import { ENTRANCE } from '../content/account.js';
import { LANGUAGE_TAGS, say, sayAll, type Text } from '../content/text.js';
import type { Html } from '../page.js';
import type { DemoVisit } from '../visit.js';

// What every page puts into the shell's slots.

// prettier-ignore
const ANNOUNCEMENT = {
  text: ['Entries are invited for next season.', 'Nous préparons la saison prochaine.', 'Inbreng voor volgend seizoen is welkom.', '新一季拍卖现正征集。', '新一季拍賣現正徵集。', 'Einlieferungen für die nächste Saison erbeten.'],
  action: ['Request an estimate', 'Demander une estimation', 'Vraag een schatting', '申请估价', '申請估價', 'Schätzung anfragen'],
} satisfies Record<string, Text>;

export function announcement({ locale, prefix }: DemoVisit): Html {
  const { text, action } = sayAll(ANNOUNCEMENT, locale);
  return html`<p slot="announcement" lang="${LANGUAGE_TAGS[locale]}">
    ${text} <a href="${prefix}/sell/">${action}</a>
  </p>`;
}

export const phoneField = ({ locale }: DemoVisit): Html =>
  html`<label slot="register-fields" class="register-field" lang="${LANGUAGE_TAGS[locale]}">
    ${say(ENTRANCE.phone, locale)}
    <input name="phone" type="tel" autocomplete="tel" />
  </label>`;
