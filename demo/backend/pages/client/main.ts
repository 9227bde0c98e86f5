import { render } from 'lit-html';
import type { ConsoleState } from '../../console/routes.js';
import { consoleView, type Model } from './view.js';

// It polls, since a stream would take one of the six connections that a browser allows a host.
const POLL_MS = 1000;

const root = document.getElementById('console') as HTMLElement;
const model: Model = { problems: {}, drafts: {}, before: {} };
let latestCall = 0;

/** Gives whether the server did as asked. A failure stays in sight until that same call succeeds. */
async function call(path: string, init?: RequestInit): Promise<boolean> {
  const thisCall = ++latestCall;
  try {
    const response = await fetch(`/api/console/${path}`, { ...init, signal: AbortSignal.timeout(5000) });
    const reply = (await response.json()) as ConsoleState & { detail?: string };
    model.problems[path] = response.ok
      ? ''
      : (reply.detail ?? `The demo server answered ${response.status}.`);
    // A poll that left before a click must not undo it.
    if (response.ok && thisCall === latestCall) model.state = reply;
    // The editor has now been told what they would replace.
    if (response.status === 409 && (await call('state'))) model.before = { ...model.state?.edits };
  } catch (error) {
    model.problems[path] =
      `The demo server did not answer (${(error as Error).message}). Is it still running?`;
  }
  draw();
  return !model.problems[path];
}

const send = (path: string, body: object = {}): Promise<boolean> =>
  call(path, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) });

const draw = (): unknown => render(consoleView(model, send), root);

async function poll(): Promise<void> {
  if (!document.hidden || !model.state) await call('state');
  setTimeout(poll, POLL_MS);
}

void poll();
