import type { WithConsent } from '../consent/state.js';
import { YEAR } from '../cookies/header.js';
import type { Foundation } from '../foundation/index.js';
import type { Http } from '../http/client.lazy.js';
import { readTextUnlessHtml } from '../http/reply.js';
import { endpointUrl } from '../http/urls.js';
import { attempt, isRecord } from '../lib/values.js';

/** Trades a mailing's customer id for a session id, which makes the visitor a known one. */
export async function createSessionId(
  shell: Foundation & WithConsent,
  http: Http,
  customerId: string,
  experimentId: string,
): Promise<void> {
  const json = { id: customerId, xm_id: experimentId };
  const text = (
    await readTextUnlessHtml(await http(endpointUrl(shell, 'session'), { method: 'POST', json }))
  ).trim();
  // JSON or plain text. Digits stay text, since a long id would not survive as a number.
  const id: unknown = /^["{[]|^null$/.test(text) ? attempt(() => JSON.parse(text)) : text;
  if (isRecord(id))
    shell.env.warn('Ignored the reply of the session call: expected the id alone, not an object.');
  // Consent may have been withdrawn while the call was under way.
  if (id && typeof id === 'string' && shell.store.get(shell.consent.groups).C0004) {
    shell.setCookies(['session_id', encodeURIComponent(id), YEAR]);
  }
}
