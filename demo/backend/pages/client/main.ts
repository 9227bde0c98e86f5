import { render } from 'lit-html';
import type { ConsoleState } from '../../console/routes.js';
import { consoleView } from './view.js';

// It polls, since a stream would take one of the six connections that a browser allows a host.
const POLL_MS = 1000;

const root = document.getElementById('console') as HTMLElement;
let state: ConsoleState | undefined;
let latestCall = 0;

async function call(path: string, init?: RequestInit): Promise<void> {
  const thisCall = ++latestCall;
  let problem = '';
  try {
    const response = await fetch(`/api/console/${path}`, { ...init, signal: AbortSignal.timeout(5000) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    const reply = (await response.json()) as ConsoleState;
    // A poll that left before a click must not undo it.
    if (thisCall === latestCall) state = reply;
  } catch (error) {
    problem = `The demo server did not answer (${(error as Error).message}). Is it still running?`;
  }
  render(consoleView(state, problem, send), root);
}

function send(path: string, body: object = {}): void {
  const headers = { 'Content-Type': 'application/json' };
  void call(path, { method: 'POST', headers, body: JSON.stringify(body) });
}

async function poll(): Promise<void> {
  if (!document.hidden || !state) await call('state');
  setTimeout(poll, POLL_MS);
}

void poll();
