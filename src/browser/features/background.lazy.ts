import { atom } from 'jotai/vanilla';
import { keepDataLayer } from '../../core/analytics/data-layer.lazy.js';
import { keepVisitorIds, type VisitorIds } from '../../core/visitor/ids.lazy.js';
import { loadWhatPricesNeed } from '../../core/currency/prices.lazy.js';
import { runErrorReports } from '../../core/errors/run.lazy.js';
import { announceFlags, runFlags } from '../../core/flags/run.lazy.js';
import { whenTrue } from '../../core/lib/store.js';
import { startAccount } from '../../elements/account/start.lazy.js';
import { startChat } from '../../elements/chat/run.lazy.js';
import { startConsent } from '../../elements/consent/start.lazy.js';
import { startContent } from '../../elements/content/start.lazy.js';
import { startNewsletter } from '../../elements/newsletter/start.lazy.js';
import type { Runtime } from '../../elements/runtime/definition.js';
import { keepFocusUncovered } from '../../elements/ui/uncover-focus.lazy.js';
import { followAlternates, followPrefix } from './follow-router.lazy.js';
import { reviewConfig } from './review-config.lazy.js';
import { warmWhenIdle } from './warm.lazy.js';

// For the script API.
export { signIn } from '../../elements/account/after-login.lazy.js';

async function startKeepingChoices({ shell: { env, store, config, page, calls } }: Runtime): Promise<void> {
  const hasHandler = atom((get) => get(config).handlerUrl && get(page.isListed));
  await whenTrue(store, hasHandler, env.signal);
  (await calls({ canWait: true })).keepChoices();
}

type Starter = (runtime: Runtime, ids: VisitorIds) => unknown;

/** Every feature's work that the first paint does not need, in the order in which it starts. */
const BACKGROUND: Starter[] = [
  startAccount,
  followPrefix,
  followAlternates,
  ({ shell }) => runErrorReports(shell),
  // Ahead of the consent signals: a tag that fires on them reads the brand and persona from the data layer.
  ({ shell }) => keepDataLayer(shell),
  startConsent,
  keepFocusUncovered,
  ({ shell }, ids) => runFlags(shell, ids.flagId),
  ({ shell }) => announceFlags(shell),
  ({ shell }) => loadWhatPricesNeed(shell),
  startKeepingChoices,
  startContent,
  startNewsletter,
  startChat,
  warmWhenIdle,
  ({ shell }) => reviewConfig(shell),
];

/** Runs once the page is parsed, and needs no React. */
export function startBackground(runtime: Runtime): void {
  const ids = keepVisitorIds(runtime.shell);
  // One that fails, at once or later, must not stop the others.
  const run = async (start: Starter): Promise<unknown> => start(runtime, ids);
  for (const start of BACKGROUND) run(start).catch(runtime.shell.report);
}
