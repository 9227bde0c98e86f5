import type { Ending } from '../../core/auth/state.js';
import { watch } from '../../core/lib/store.js';
import type { Shell } from '../../core/shell.js';
import { textsOf } from '../../i18n/load-texts.lazy.js';
import type { Runtime } from '../runtime/definition.js';

/** A quicker logout shows no dialog, which would only flash. */
const LOGOUT_DIALOG_DELAY = 300;

/** Browsers fire no timely event for a cookie that runs out. */
const EXPIRY_CHECK_INTERVAL = 5000;

const BIDDING_MODALS = ['BID_NOW', 'REGISTER_NOW'];
const LOGIN_MODALS = ['LOGIN', 'CREATE_ACCOUNT', 'RESET_PASSWORD', 'RESET_PASSWORD_COMPLETE'];

async function toastEnding({ shell, load }: Runtime): Promise<void> {
  const { locale } = shell.store.get(shell.page.site);
  const { texts } = await load(textsOf(locale));
  const { sessionEnded } = { ...texts, ...shell.store.get(shell.config).messages?.[locale] };
  if (sessionEnded) shell.modals.toast(sessionEnded);
}

function tellOfEnding(runtime: Runtime, { cause, customerId }: Ending): void {
  const { store, modals, report } = runtime.shell;
  const active = store.get(modals.active);
  const login = { name: 'LOGIN', props: {}, reason: 'sessionEnded' } as const;
  if (active && LOGIN_MODALS.includes(active.name)) return;
  if (active && BIDDING_MODALS.includes(active.name)) {
    modals.show({ ...login, opener: active.opener, resume: active, resumeFor: customerId });
  } else if (!active && cause === 'expired') {
    modals.show(login);
  } else {
    // Another modal is in use, or the site's own logout may have deleted the cookies.
    toastEnding(runtime).catch(report);
  }
}

function showSlowLogouts({ env, store, auth, modals }: Shell): void {
  const dialog = { name: 'LOGGING_OUT', props: {}, unlisted: true };
  let timer: ReturnType<typeof setTimeout> | undefined;
  function follow(leaving: boolean): void {
    clearTimeout(timer);
    if (leaving) timer = setTimeout(() => modals.show(dialog), LOGOUT_DIALOG_DELAY);
    else if (store.get(modals.active) === dialog) modals.show(null);
  }
  watch(store, auth.leaving, follow, env.signal);
}

/** Tells the visitor when their sign-in has ended, and that a logout is under way. */
export function startNotices(runtime: Runtime): void {
  const { shell } = runtime;
  const { env, store, auth, cookies } = shell;
  watch(
    store,
    auth.ending,
    (ending) => {
      if (ending) tellOfEnding(runtime, ending);
    },
    env.signal,
  );
  showSlowLogouts(shell);
  const timer = setInterval(() => {
    if (store.get(auth.loggedIn) && !document.hidden) cookies.sync();
  }, EXPIRY_CHECK_INTERVAL);
  env.signal.addEventListener('abort', () => clearInterval(timer));
}
