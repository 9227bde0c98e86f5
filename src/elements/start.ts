import { createBrowserEnv } from '../core/browser-env.js';
import { createShell } from '../core/shell.js';
import { addFonts } from '../themes/fonts.js';
import { defineElements } from './define.js';
import { createApi } from './page/api.js';
import type { BhShell } from './page/api-types.js';
import { callHost } from './page/call-host.js';
import { createConfigReader } from './page/config-scripts.js';
import type { Files } from './page/files.js';
import { followPage } from './page/follow.js';
import type { QueuedCallback } from './page/globals.js';
import { createHostPage } from './page/host-page.js';
import { choosePace } from './page/pace.js';

/** Starts the page's one shell. Where the script is there twice, in any versions, the first wins. */
export function start(files: Files): BhShell {
  if (window.BhShell?.version) return window.BhShell;

  const shell = createShell({}, createBrowserEnv(files));
  const host = createHostPage(shell, files);
  const api = (window.BhShell = createApi(host));
  const readConfig = createConfigReader(shell);
  readConfig();
  void shell.env.ready.then(readConfig);

  const pace = choosePace();
  pace(() => pace(() => addFonts(files.fonts)));
  followPage(host, pace);
  defineElements((element) => {
    if (element.localName !== 'bh-price') readConfig();
    return host;
  }, pace);

  const queued = window.bhQueue;
  const push = (...callbacks: QueuedCallback[]): void => callbacks.forEach((run) => callHost(() => run(api)));
  window.bhQueue = { push };
  if (Array.isArray(queued)) push(...(queued as QueuedCallback[]));
  return api;
}
