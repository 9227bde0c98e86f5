import { html } from 'hono/html';
import type { Mail } from '../accounts/password-reset-routes.js';
import type { LogEntry } from '../bounded.js';
import { layout, type Markup } from './layout.js';

const TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeStyle: 'long', timeZone: 'UTC' });

const letter = ({ receivedAt, data: { to, firstName, link } }: LogEntry<Mail>): Markup =>
  html`<article>
    <div>
      <h2>Reset your password</h2>
      <p class="note">
        To ${to}<br /><time datetime="${receivedAt}">${TIME.format(new Date(receivedAt))}</time>
      </p>
    </div>
    <div>
      <p>Dear ${firstName},</p>
      <p>
        Somebody asked to reset your password. The link works once. If it was not you, there is nothing to do.
      </p>
      <p><a class="button" href="${link}">Choose a new password</a></p>
    </div>
  </article>`;

const empty = html`<section>
  <h2>No mail yet</h2>
  <p>Ask for a password reset from the <a href="/login/">login page</a>, then load this page again.</p>
</section>`;

export const outboxPage = (mails: LogEntry<Mail>[]): Markup =>
  layout({
    title: 'Outbox',
    lead: 'The demo sends no mail. What it would have sent waits here, newest first, for anyone to read.',
    content: mails.length > 0 ? html`${mails.toReversed().map(letter)}` : empty,
  });
