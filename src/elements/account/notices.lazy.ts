import { atom } from 'jotai/vanilla';
import type { SignIn } from '../../core/auth/sign-in.lazy.js';
import { watch } from '../../core/lib/store.js';
import type { Shell } from '../../core/shell.js';
import type { Runtime } from '../runtime/definition.js';
import { loadTexts } from '../runtime/texts.js';
import { translatorFor } from '../runtime/translator.lazy.js';
import { clearFieldsWithCustomer } from './slotted-fields.lazy.js';

/** A quicker logout shows no dialog, which would only flash. */
const LOGOUT_DIALOG_DELAY = 300;

const BIDDING_MODALS = ['BID_NOW', 'REGISTER_NOW'];
const LOGIN_MODALS = ['LOGIN', 'CREATE_ACCOUNT', 'RESET_PASSWORD', 'RESET_PASSWORD_COMPLETE'];

async function toastSessionEnded(shell: Shell): Promise<void> {
  const { store, page, modals } = shell;
  const { locale } = store.get(page.site);
  await loadTexts(shell, locale, { canWait: true });
  const text = translatorFor(shell, store.get, locale)?.('sessionEnded');
  if (text) modals.toast(text);
}

function tellSessionEnded(shell: Shell, { ending, lastCustomerId }: SignIn): void {
  if (!ending || ending === 'logout') return;
  const { store, modals } = shell;
  const active = store.get(modals.active);
  const login = { name: 'LOGIN', props: {}, reason: 'sessionEnded' } as const;
  if (active && LOGIN_MODALS.includes(active.name)) return;
  if (active && BIDDING_MODALS.includes(active.name)) {
    modals.show({ ...login, opener: active.opener, resume: active, resumeFor: lastCustomerId });
  } else if (!active && ending === 'expired') {
    modals.show(login);
  } else {
    // Another modal is in use, or the site's own logout may have deleted the cookies.
    void toastSessionEnded(shell);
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
  const leaving = atom((get) => get(auth.signIn).name === 'leaving');
  watch(store, leaving, follow, env.signal);
}

/** Tells the visitor when their sign-in has ended, and that a logout is under way, and clears up after it. */
export function startNotices(runtime: Runtime): void {
  const { shell } = runtime;
  const { env, store, auth } = shell;
  watch(store, auth.signIn, (state) => tellSessionEnded(shell, state), env.signal);
  showSlowLogouts(shell);
  clearFieldsWithCustomer(runtime);
}
