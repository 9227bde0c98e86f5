import { safeNext } from '../../core/site/next.js';
import { logOut } from '../../core/auth/start-logout.js';
import { watch } from '../../core/lib/store.js';
import { attempt } from '../../core/lib/values.js';
import type { Shell } from '../../core/shell.js';
import { isInSection } from '../../core/site/links.js';
import { isLogoutAddress } from '../../core/site/login.js';

const FORWARDS = { key: 'bh-shell:next', limit: 3, window: 10_000 };

/** A page with a session of its own may send the visitor straight back to the login page, again and again. */
function isLooping(): boolean {
  const earlier = attempt(() => sessionStorage.getItem(FORWARDS.key))?.split(' ') ?? [];
  const recent = earlier.filter((time) => Date.now() - Number(time) < FORWARDS.window);
  attempt(() => sessionStorage.setItem(FORWARDS.key, [...recent, Date.now()].join(' ')));
  return recent.length >= FORWARDS.limit;
}

/** Goes on once the backend has had its say on the sign-in, unless the visitor has come to set a password. */
function goToNext(shell: Shell, next: string): void {
  const { env, store, auth, page, modals } = shell;
  const route = store.get(page.route);
  const waiting = new AbortController();
  function decide(): void {
    if (store.get(auth.status) === 'loading') return;
    waiting.abort();
    const isResetting = store.get(modals.active)?.name.startsWith('RESET_PASSWORD');
    if (!store.get(auth.loggedIn) || isResetting || store.get(page.route) !== route) return;
    if (isLooping()) env.warn('Stayed on the login page, since its `next` keeps leading back to it.');
    // Replaced, so that Back does not land here and bounce forward again.
    else location.replace(safeNext(shell, next));
  }
  watch(store, auth.status, decide, waiting.signal);
}

/** Does what a signed-in visitor came to a logout, login or registration page for. */
export function actOnSignInPage(shell: Shell): void {
  // A page that the browser renders ahead of a click must sign nobody out.
  if ((document as { prerendering?: boolean }).prerendering) {
    return document.addEventListener('prerenderingchange', () => actOnSignInPage(shell), { once: true });
  }
  const site = shell.store.get(shell.page.site);
  const address = shell.store.get(shell.page.address);
  const next = new URLSearchParams(address.search).get('next');
  const isEntrance = isInSection(site, 'login', address.path) || isInSection(site, 'register', address.path);
  if (isLogoutAddress(site, address)) void logOut(shell);
  else if (next && isEntrance) goToNext(shell, next);
}
