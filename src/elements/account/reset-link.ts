import { onChange } from '../../core/lib/store.js';
import { withoutParameters } from '../../core/lib/urls.js';
import { RESET_TOKEN } from '../../core/site/login.js';
import type { Runtime } from '../runtime/definition.js';

/** Takes a password reset's token out of the address at once, where any script could read it, and opens its form. */
export function followResetLinks({ shell: { env, store, page, modals }, configured }: Runtime): void {
  async function takeToken(): Promise<void> {
    const { href, origin, pathname, search, hash } = location;
    const resetToken = [search, hash]
      .map((part) => new URLSearchParams(part.slice(1)).get(RESET_TOKEN))
      .find(Boolean);
    if (!resetToken || !store.get(page.site).own) return;
    const cleaned =
      origin + pathname + withoutParameters(search, RESET_TOKEN) + withoutParameters(hash, RESET_TOKEN);
    history.replaceState(history.state, '', cleaned);
    await configured;
    if (store.get(page.site).own) modals.show({ name: 'RESET_PASSWORD_COMPLETE', props: {}, resetToken });
    // A tag further down has shown that this page is a partner's, and so is the token.
    else if (location.href === cleaned) history.replaceState(history.state, '', href);
  }
  for (const changed of [page.address, page.site]) onChange(store, changed, takeToken, env.signal);
  void takeToken();
}
