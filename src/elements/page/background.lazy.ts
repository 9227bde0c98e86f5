import { keepDataLayer } from '../../core/analytics.lazy.js';
import { clearRefusedCookies } from '../../core/consent/cleanup.lazy.js';
import { keepVisitorIds } from '../../core/consent/ids.lazy.js';
import { servePrices } from '../../core/currency/upkeep.lazy.js';
import { runErrorReports } from '../../core/errors/run.lazy.js';
import { announceFlags, runFlags } from '../../core/flags/run.lazy.js';
import { watch } from '../../core/store.js';
import { signalConsent } from '../consent/signals.lazy.js';
import { runNewsletterTriggers } from '../footer/triggers.lazy.js';
import { handleArrival } from './arrival.lazy.js';
import { runChat } from './chat.lazy.js';
import type { HostPage } from './host-page.js';
import { keepUser } from './user.lazy.js';
import { warmWhenIdle } from './warm.lazy.js';

/** All that the first paint does not need. It starts once the page is parsed, and needs no React. */
export function startBackground(host: HostPage): void {
  const { shell, files } = host;
  const { env, store, config } = shell;
  const ids = keepVisitorIds(shell);
  const checkMessages = (): void =>
    watch(
      store,
      config,
      (settings) =>
        settings.messages &&
        files.messageKeys().then(
          ({ checkMessageKeys }) => checkMessageKeys(settings, env.warn),
          () => undefined,
        ),
      env.signal,
    );

  for (const start of [
    // First, so that no gated script finds a reset token in the address.
    () => handleArrival(shell, ids),
    () => runErrorReports(shell, files.errorSdk),
    () => clearRefusedCookies(shell),
    () => signalConsent(shell),
    () => keepDataLayer(shell),
    () => keepUser(shell),
    () => runFlags(shell, ids.flagId, files.flagSdk),
    () => announceFlags(shell),
    () => servePrices(shell),
    () => runNewsletterTriggers(host),
    () => runChat(host),
    () => warmWhenIdle(host),
    checkMessages,
  ]) {
    // One that fails must not stop the others.
    try {
      start();
    } catch (error) {
      shell.report(error);
    }
  }
}
