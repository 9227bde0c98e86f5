import type { IntercomChat } from '../../core/chat/intercom.lazy.js';
import type { ChatProvider } from '../../core/chat/provider.js';
import type { ChatConfig } from '../../core/config/integrations.js';
import type { Chunk } from '../../core/foundation/chunks.js';
import type { Customer } from '../../core/lib/customer.js';
import { onChange, recordAtom, watch } from '../../core/lib/store.js';
import type { Runtime } from '../runtime/definition.js';
import { runPageCallback } from '../runtime/page-callback.js';

const INTERCOM: Chunk<typeof import('../../core/chat/intercom.lazy.js')> = () =>
  import('../../core/chat/intercom.lazy.js');

/** Runs the support chat while someone is logged in, and ends it when they leave. */
export function startChat({ shell }: Runtime): void {
  const { env, store, auth, page } = shell;
  const wanted = recordAtom((get) => {
    const { chat } = get(shell.config);
    const { appId, region }: ChatConfig = typeof chat === 'string' ? { appId: chat } : (chat ?? {});
    return { customerId: get(auth.user)?.customerId, provider: get(shell.chatProvider), appId, region };
  });
  let running: ChatProvider | undefined;
  let intercom: IntercomChat | undefined;

  async function loadIntercom(appId: string, region: ChatConfig['region']): Promise<IntercomChat> {
    const { createIntercom } = await shell.chunks.load(INTERCOM, { canWait: true });
    return createIntercom({ appId, region }, () => store.get(page.site).tag, env);
  }

  watch(
    store,
    wanted,
    async (chat) => {
      runPageCallback(() => running?.stop());
      running = intercom = undefined;
      const user = store.get(auth.user);
      if (!user) return;
      const loaded = !chat.provider && chat.appId ? await loadIntercom(chat.appId, chat.region) : undefined;
      if (store.get(wanted) !== chat) return;
      [running, intercom] = [chat.provider ?? loaded, loaded];
      runPageCallback(() => running?.start(user));
    },
    env.signal,
  );

  const fetchUser = async (): Promise<Customer> => (await shell.calls()).account().fetchUser();
  onChange(
    store,
    recordAtom((get) => ({ route: get(page.route), tag: get(page.site).tag })),
    () => {
      const user = store.get(auth.user);
      if (user) intercom?.update(user, fetchUser);
    },
    env.signal,
  );
}
