import { html, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { LogEntry } from '../../bounded.js';

type Data = Record<string, unknown>;
type Summarise = (data: Data) => [kind: unknown, subject: unknown];

export const summariseEvent: Summarise = ({ kind, key, features }) => [
  kind,
  key ?? Object.keys(features ?? {}).join(', '),
];

export const summariseEntry: Summarise = ({ event, label, query, action }) => [
  event,
  label ?? query ?? action,
];

export const summariseReport: Summarise = ({ exception, level, message }) => {
  const values = (exception as { values?: unknown } | undefined)?.values;
  const thrown = Array.isArray(values) ? (values.at(-1) as Data | undefined) : undefined;
  return thrown ? [thrown.type, thrown.value] : [level, message];
};

export const summariseReceipt: Summarise = ({ groups, consentId }) => [
  Object.entries(groups ?? {})
    .filter(([, granted]) => granted)
    .map(([group]) => group)
    .join(' '),
  consentId,
];

// Any page may send these, so no field is sure to be text.
const asText = (value: unknown): string => (typeof value === 'string' ? value : '');

function row({ receivedAt, data }: LogEntry<Data>, summarise: Summarise): TemplateResult {
  const [kind, subject] = summarise(data).map(asText);
  return html`<details>
    <summary>
      <time datetime=${receivedAt}>${new Date(receivedAt).toLocaleTimeString('en-GB')}</time>
      <span><b>${kind}</b> ${subject}</span>
    </summary>
    <pre>${JSON.stringify(data, null, 2)}</pre>
  </details>`;
}

/** Newest first. Rows are keyed, so that an open one stays open while others arrive. */
export const arrivals = (entries: LogEntry<Data>[], summarise: Summarise): TemplateResult =>
  entries.length === 0
    ? html`<p class="note">None yet.</p>`
    : html`${repeat(
        entries.toReversed(),
        ({ id }) => id,
        (entry) => row(entry, summarise),
      )}`;
