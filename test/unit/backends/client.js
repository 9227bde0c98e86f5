import { onTestFinished, vi } from 'vitest';
import { SAMPLE_ACCOUNT } from 'bh-shell/testing';
import { createBackend } from '../../../demo/backend/index.js';

export const ORIGIN = 'http://www.bh.localhost:4173';

export const bearer = (token) => ({ Authorization: `Bearer ${token}` });

/** A fresh backend, and short ways to call it. */
export function startBackend(options) {
  const { app, close } = createBackend(options);
  onTestFinished(close);
  const request = async (path, init) => app.request(new URL(path, ORIGIN), init);
  const get = (path, headers) => request(path, { headers });
  const send = (method) => (path, body, headers) =>
    request(path, {
      method,
      headers: { 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
  const post = send('POST');
  return {
    close,
    request,
    get,
    post,
    report: send('REPORT'),
    login: async (account = SAMPLE_ACCOUNT) => (await post('/api/token/', account)).json(),
    state: async () => (await get('/api/console/state')).json(),
  };
}

export function skipSeconds(seconds) {
  vi.setSystemTime(Date.now() + seconds * 1000);
  onTestFinished(() => vi.useRealTimers());
}

export async function replyOf(pending) {
  const response = await pending;
  return [response.status, await response.json()];
}

export const statusOf = async (pending) => (await pending).status;
