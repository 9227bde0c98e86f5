import { withLoadTimeout } from '../foundation/chunks.js';
import type { Foundation } from '../foundation/index.js';
import { linkUrl } from '../site/links.js';
import { deleteLoginCookies, signedOutCookie } from './cookies.js';

type Parts = Foundation & {
  modals: { showBusySign(): () => void };
  calls(): Promise<{ account(): { logout(): Promise<void> } }>;
};

/** Logs out in place, or through the logout page where the calls cannot load. */
export async function logOut(shell: Parts): Promise<void> {
  let hasLeft = false;
  // Whoever leaves meanwhile leaves signed out. Not sooner, since the logout page needs the tokens to revoke them.
  function forget(): void {
    hasLeft = true;
    deleteLoginCookies(shell, signedOutCookie(shell));
  }
  addEventListener('pagehide', forget, { once: true });
  const calls = await withLoadTimeout(shell.calls())
    .catch(() => undefined)
    .finally(shell.modals.showBusySign());
  // Back has restored this page, and whoever is signed in by now did not ask for this.
  if (hasLeft) return;
  if (!calls) return shell.env.navigate(linkUrl(shell.store.get(shell.page.site), 'logout'));
  removeEventListener('pagehide', forget);
  await calls.account().logout();
}
