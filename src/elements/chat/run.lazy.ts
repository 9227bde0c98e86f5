import type { ChatProvider } from '../../core/chat/provider.js';
import { recordAtom, watch } from '../../core/lib/store.js';
import { callPage } from '../runtime/call-page.js';
import type { Runtime } from '../runtime/definition.js';

/** Runs the support chat while someone is logged in, and ends it when they leave. */
export function startChat({ shell }: Runtime): void {
  const { env, store, auth } = shell;
  const wanted = recordAtom((get) => ({
    customerId: get(auth.user)?.customerId,
    provider: get(shell.chatProvider),
    appId: get(shell.config).chat,
  }));
  let running: ChatProvider | undefined;

  const loadIntercom = (appId: string): Promise<ChatProvider | undefined> =>
    import('../../core/chat/intercom.lazy.js').then(
      ({ createIntercom }) => createIntercom(appId),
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
      const provider = wish.provider ?? (wish.appId ? await loadIntercom(wish.appId) : undefined);
      if (store.get(wanted) !== wish) return;
      running = provider;
      callPage(() => provider?.start(user));
    },
    env.signal,
  );
}
