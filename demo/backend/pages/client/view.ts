import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Edits } from '../../console/content.js';
import type { ConsoleState } from '../../console/routes.js';
import type { Failure, Flag } from '../../flags/service.js';
import { arrivals, summariseEntry, summariseEvent, summariseReceipt, summariseReport } from './arrivals.js';

type Send = (path: string, body?: object) => Promise<boolean>;

export interface Model {
  state?: ConsoleState;
  /** The failure of each route's last call, or nothing. */
  problems: Record<string, string>;
  /** The texts that the editor has typed and not published, and each as it was when they began. */
  drafts: Partial<Edits>;
  before: Partial<Edits>;
}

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

function contentForm(model: Model, { edits }: ConsoleState, send: Send): TemplateResult {
  async function publish(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const sent = { ...model.drafts };
    if (!(await send('content', { ...sent, before: model.before }))) return;
    // What was typed during the call is still a draft.
    const left = Object.entries(model.drafts).filter(([name, text]) => text !== sent[name as keyof Edits]);
    Object.assign(model, { drafts: Object.fromEntries(left), before: { ...model.state?.edits } });
  }
  function field(label: string, name: keyof Edits): TemplateResult {
    function noteDraft({ target }: Event): void {
      if (!(name in model.drafts)) model.before[name] = edits[name];
      model.drafts[name] = (target as HTMLInputElement).value;
    }
    return html`<label
      >${label} <input .value=${live(model.drafts[name] ?? edits[name])} @input=${noteDraft}
    /></label>`;
  }
  return html`<form class="content" @submit=${publish}>
    ${field('Announcement', 'announcement')} ${field('Menu item', 'stories')}
    <p><button>Publish</button></p>
    <p class="note" role="status">
      Published: ${edits.announcement ? `“${edits.announcement}”` : 'no announcement'} and “${edits.stories}”.
    </p>
  </form>`;
}

const sections = (model: Model, state: ConsoleState, send: Send): TemplateResult[] => [
  section(
    'Content',
    'Every brand and /adopt/ follow within a minute, with no build.',
    contentForm(model, state, send),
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
  section(
    'Start afresh',
    'Forgets all that arrived.',
    html`<button @click=${() => send('clear')}>Clear</button>`,
  ),
];

export const consoleView = (model: Model, send: Send): TemplateResult =>
  html`<p class="problem" role="alert">${[...new Set(Object.values(model.problems))].join(' ').trim()}</p>
    ${model.state && sections(model, model.state, send)}`;
