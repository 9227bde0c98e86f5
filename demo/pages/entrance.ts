import { html } from 'hono/html';
import { CODE_ACCOUNT, SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { ACCOUNT, ENTRANCE } from '../content/account.js';
import { type Language, say, sayAll, type Text } from '../content/text.js';
import { STRIP } from '../parts/demo-strip.js';
import { titledPage } from '../parts/sections.js';
import type { Html, PageFunction } from '../site/visit.js';

function sampleAccount(lang: Language): Html {
  const words = sayAll(ENTRANCE, lang);
  return html`<div class="wrap prose">
    <section>
      <h2>${words.sample}</h2>
      <p>
        ${words.sampleText}<br /><code>${SAMPLE_ACCOUNT.email}</code> <code>${SAMPLE_ACCOUNT.password}</code>
      </p>
    </section>
    <section>
      <h2>${words.code}</h2>
      <p>${words.codeText}<br /><code>${CODE_ACCOUNT.email}</code> <code>${CODE_ACCOUNT.password}</code></p>
    </section>
    <section>
      <h2>${words.mail}</h2>
      <p>${words.mailText} <a href="/outbox/" target="_blank">${say(STRIP.outbox, lang)}</a></p>
    </section>
  </div>`;
}

const entrance =
  (modal: string, name: Text, intro: Text): PageFunction =>
  (visit) => {
    const { lang, prefix } = visit;
    const action = html`<button class="button" type="button" data-modal="${modal}">${say(name, lang)}</button>
      <a class="button" id="to-account" href="${prefix}/account/" hidden>${say(ACCOUNT.title, lang)}</a>`;
    return {
      ...titledPage({ name, intro, action, noIndex: true }, visit, sampleAccount(lang)),
      script: 'entrance',
    };
  };

export const login = entrance('LOGIN', ACCOUNT.login, ENTRANCE.loginIntro);
export const register = entrance('CREATE_ACCOUNT', ENTRANCE.register, ENTRANCE.registerIntro);
