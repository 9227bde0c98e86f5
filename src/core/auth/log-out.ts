import { DAY } from '../cookies/lifetimes.js';
import type { Foundation } from '../foundation/index.js';
import { linkUrl } from '../site/links.js';

/** Deletes the login cookies, and leaves the mark by which other tabs tell a logout from an expiry. */
export function forgetSignIn({ store, page, setCookies }: Foundation): void {
  if (!store.get(page.site).own) return;
  setCookies(['signed-out', '1', DAY], ['signed-in', '', 0], ['refresh', '', 0], ['access', '', 0]);
}

/** Logs out in place, or through the logout page where the calls cannot load. */
export async function logOut(
  shell: Foundation & { calls(): Promise<{ logout(): Promise<void> }> },
): Promise<void> {
  try {
    await (await shell.calls()).logout();
  } catch {
    // Not before the page is left, since the logout page needs the tokens to revoke them.
    addEventListener('pagehide', () => forgetSignIn(shell), { once: true });
    shell.env.navigate(linkUrl(shell.store.get(shell.page.site), 'logout'));
  }
}
