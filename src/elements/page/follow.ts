import { watchCookies } from '../../core/cookies/watch.js';
import { watchAddress } from '../../core/routes/watch.js';
import { onChange, watch } from '../../core/store.js';
import { once } from '../../core/values.js';
import { followConsent } from '../consent/follow.js';
import { provideModalHost } from '../modal-host/placement.js';
import type { HostPage } from './host-page.js';
import { atOnce, type Pace } from './pace.js';

/** Keeps the shell in step with the page around it. */
export function followPage(host: HostPage, pace: Pace = atOnce): void {
  const { store, env, page, cookies, progress, modals, newsletter, currency, consent, auth } = host.shell;
  const { signal } = env;
  const readAddress = (): void => store.set(page.address, env.address());

  watchAddress(() => {
    readAddress();
    progress.stop();
  }, signal);
  const language = new MutationObserver(readAddress);
  language.observe(document.documentElement, { attributeFilter: ['lang'] });
  signal.addEventListener('abort', () => language.disconnect());
  if (document.readyState === 'loading') void env.ready.then(readAddress);

  const onRouteChange = (): void => {
    progress.stop();
    modals.show(null);
    if (store.get(newsletter.signup).status !== 'SUBMITTING')
      store.set(newsletter.signup, { status: 'IDLE' });
  };
  onChange(store, page.route, onRouteChange, signal);
  addEventListener('pageshow', progress.stop, { signal });
  for (const type of ['error', 'unhandledrejection'])
    addEventListener(type, (event) => host.shell.faults.send(event), { signal });

  let from = store.get(currency.selected);
  const announceCurrency = (): void => {
    const change = { from, to: store.get(currency.selected) };
    from = change.to;
    env.emit('bh-currency-change', change);
  };
  onChange(store, currency.selected, announceCurrency, signal);
  const announceConsent = (): unknown =>
    env.emit('bh-consent-change', { consent: store.get(consent.groups) });
  onChange(store, consent.choice, announceConsent, signal);

  followConsent(host);
  provideModalHost(host);

  const startBackground = once(async () => {
    await env.ready;
    (await host.files.background()).startBackground(host);
  });
  pace(() => {
    watchCookies(cookies.sync, signal);
    cookies.sync();
    // A load that failed is tried again at the next change that needs it.
    for (const changed of [host.elements, consent.choice, modals.active, currency.code, auth.loggedIn]) {
      watch<unknown>(store, changed, () => startBackground().catch(() => undefined), signal);
    }
  });
}
