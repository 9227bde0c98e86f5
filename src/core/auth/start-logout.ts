import type { Foundation } from '../foundation/index.js';
import { linkUrl } from '../site/links.js';
import { deleteLoginCookies, logoutMark } from './cookies.js';

/** Logs out in place, or through the logout page where the calls cannot load. */
export async function logOut(
  shell: Foundation & { calls(): Promise<{ logout(): Promise<void> }> },
): Promise<void> {
  try {
    await (await shell.calls()).logout();
  } catch {
    // Not before the page is left, since the logout page needs the tokens to revoke them.
    addEventListener('pagehide', () => deleteLoginCookies(shell, logoutMark(shell)), { once: true });
    shell.env.navigate(linkUrl(shell.store.get(shell.page.site), 'logout'));
  }
}
