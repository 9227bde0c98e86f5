import { html, raw } from 'hono/html';
import type { Mail } from './customers.js';
import css from './tool.css?inline';
import { CODE_MAIL, greeting, RESET_MAIL, say } from './texts.js';

type Html = ReturnType<typeof html>;

function letter(mail: Mail): Html {
  const { to, firstName, language } = mail;
  const { subject, text } = 'code' in mail ? CODE_MAIL : RESET_MAIL;
  const action =
    'code' in mail
      ? html`<code>${mail.code}</code>`
      : html`<a class="button" href="${mail.link}">${say(RESET_MAIL.action, language)}</a>`;
  return html`<article>
    <h2 lang="${language}">${say(subject, language)}</h2>
    <p class="note">To ${to}</p>
    <div lang="${language}">
      <p>${say(greeting(firstName), language)}</p>
      <p>${say(text, language)}</p>
      <p>${action}</p>
    </div>
  </article>`;
}

export const outboxPage = (mails: Mail[]): Html =>
  html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="robots" content="noindex" />
      <title>Outbox</title>
      <link rel="icon" href="data:," />
      ${raw(`<style>${css}</style>`)}
      <main class="sheet">
        <h1>Outbox</h1>
        <p class="note">
          The stand-in sends no mail. What it would have sent waits here, newest first, until it stops.
          <a href="/">Back to the site</a>
        </p>
        ${mails.length ? mails.toReversed().map(letter) : html`<article><h2>No mail yet</h2></article>`}
      </main>
    </html>`;
