import { html, type TemplateResult } from 'lit-html';
import type { ConsoleState } from '../../console/routes.js';
import type { Failure, Flag } from '../../flags/service.js';
import { arrivals, summariseEntry, summariseEvent, summariseReceipt, summariseReport } from './arrivals.js';

type Send = (path: string, body?: object) => void;

const FAILURE_LABELS: Record<Failure, string> = {
  none: 'Normally',
  'not-found': 'With 404',
  'wrong-content-type': 'With HTML',
  silence: 'Never',
};

const section = (title: string, note: string, content: unknown): TemplateResult =>
  html`<section>
    <div>
      <h2>${title}</h2>
      <p class="note">${note}</p>
    </div>
    <div>${content}</div>
  </section>`;

const setting = (name: string, note: string, controls: unknown): TemplateResult =>
  html`<div class="setting" role="group" aria-label=${name}>
    <div>
      <h3>${name}</h3>
      <p class="note">${note}</p>
    </div>
    <div class="choices">${controls}</div>
  </div>`;

const choice = (label: string, chosen: boolean, choose: () => void): TemplateResult =>
  html`<button type="button" aria-pressed=${chosen} @click=${choose}>${label}</button>`;

const flagSetting = ({ key, description, variations, value: current }: Flag, send: Send): TemplateResult =>
  setting(
    key,
    description,
    variations.map((value) =>
      choice(String(value), value === current, () => send(`flags/${key}`, { value })),
    ),
  );

const serviceSettings = ({ streams, failure }: ConsoleState, send: Send): TemplateResult[] => [
  setting(
    'Streams',
    `${streams} open. A page reconnects by itself.`,
    html`<button type="button" @click=${() => send('drop-streams')}>Drop all streams</button>`,
  ),
  setting(
    'The service answers',
    'A page that loads during a failure uses its default flags.',
    Object.entries(FAILURE_LABELS).map(([mode, label]) =>
      choice(label, mode === failure, () => send('failure', { mode })),
    ),
  ),
];

const callTable = ({ calls }: ConsoleState, send: Send): TemplateResult =>
  html`<table>
      <thead>
        <tr>
          <th scope="col">Path</th>
          <th scope="col">Calls</th>
        </tr>
      </thead>
      <tbody>
        ${Object.entries(calls).map(
          ([path, count]) =>
            html`<tr>
              <td>${path}</td>
              <td>${count}</td>
            </tr>`,
        )}
      </tbody>
    </table>
    <p><button type="button" @click=${() => send('clear')}>Clear all that arrived</button></p>`;

function contentForm({ edits }: ConsoleState, send: Send): TemplateResult {
  function publish(event: SubmitEvent): void {
    event.preventDefault();
    const typed = [...new FormData(event.target as HTMLFormElement)];
    send('content', Object.fromEntries(typed.filter(([, text]) => String(text).trim())));
  }
  return html`<form class="content" @submit=${publish}>
    <label>Announcement <input name="announcement" maxlength="100" value=${edits.announcement} /></label>
    <label
      >Menu item <input name="stories" maxlength="100" required pattern=".*\\S.*" value=${edits.stories}
    /></label>
    <p><button>Publish</button></p>
    <p class="note" role="status">
      Published: ${edits.announcement ? `“${edits.announcement}”` : 'no announcement'} and “${edits.stories}”.
    </p>
  </form>`;
}

const sections = (state: ConsoleState, send: Send): TemplateResult[] => [
  section(
    'Content',
    'Every brand and /adopt/ follow within a minute, with no build.',
    contentForm(state, send),
  ),
  section(
    'Flags',
    'Every visitor gets the same values.',
    state.flags.map((flag) => flagSetting(flag, send)),
  ),
  section('Flag service', 'See how pages cope when it goes wrong.', serviceSettings(state, send)),
  section(
    'Consent receipts',
    'One for each decision, with the groups and services granted.',
    arrivals(state.receipts, summariseReceipt),
  ),
  section(
    'Data layer',
    'Clicks, searches and choices about cookies.',
    arrivals(state.dataLayer, summariseEntry),
  ),
  section('Flag events', 'Sent only with performance consent.', arrivals(state.events, summariseEvent)),
  section('Error reports', 'Open one to read it whole.', arrivals(state.reports, summariseReport)),
  section('API calls', 'Counted by path, without preflights.', callTable(state, send)),
];

export const consoleView = (state: ConsoleState | undefined, problem: string, send: Send): TemplateResult =>
  html`<p class="problem" role="alert">${problem}</p>
    ${state && sections(state, send)}`;
