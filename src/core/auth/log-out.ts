import type { Foundation } from '../foundation/index.js';
import { linkUrl } from '../site/links.js';
import type { Account } from './account.lazy.js';

/** Logs out in place, or through the logout page where the calls cannot load. */
export function logOut({
  env,
  store,
  page,
  calls,
}: Foundation & { calls(): Promise<Account> }): Promise<void> {
  return calls().then(
    ({ logout }) => logout(),
    () => env.navigate(linkUrl(store.get(page.site), 'logout')),
  );
}
