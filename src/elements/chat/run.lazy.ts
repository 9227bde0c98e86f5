import type { ChatProvider } from '../../core/chat/provider.js';
import type { ChatConfig } from '../../core/config/account.js';
import { recordAtom, watch } from '../../core/lib/store.js';
import { callPage } from '../runtime/call-page.js';
import type { Runtime } from '../runtime/definition.js';

/** Runs the support chat while someone is logged in, and ends it when they leave. */
export function startChat({ shell }: Runtime): void {
  const { env, store, auth } = shell;
  const wanted = recordAtom((get) => {
    const { chat } = get(shell.config);
    const { appId, region }: ChatConfig = typeof chat === 'string' ? { appId: chat } : (chat ?? {});
    const provider = get(shell.chatProvider);
    // Intercom starts again in a new language. A page's own provider is left running.
    const tag = provider ? '' : get(shell.page.site).tag;
    return { customerId: get(auth.user)?.customerId, provider, appId, region, tag };
  });
  let running: ChatProvider | undefined;

  const loadIntercom = (
    appId: string,
    region: ChatConfig['region'],
    tag: string,
  ): Promise<ChatProvider | undefined> =>
    import('../../core/chat/intercom.lazy.js').then(
      ({ createIntercom }) => createIntercom(appId, region, tag),
      (error: unknown) => void shell.report(error),
    );

  watch(
    store,
    wanted,
    async (wish) => {
      callPage(() => running?.stop());
      running = undefined;
      const user = store.get(auth.user);
      if (!user) return;
      const provider =
        wish.provider ?? (wish.appId ? await loadIntercom(wish.appId, wish.region, wish.tag) : undefined);
      if (store.get(wanted) !== wish) return;
      running = provider;
      callPage(() => provider?.start(user));
    },
    env.signal,
  );
}
