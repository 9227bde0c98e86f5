import { atom, type Getter } from 'jotai/vanilla';
import { createRelay } from '../../core/lib/relay.js';
import { once } from '../../core/lib/values.js';
import type { Shell } from '../../core/shell.js';
import type { Assets, Load, Runtime } from './definition.js';
import { createRegistry } from './registry.js';
import { createScrollLock } from './scroll-lock.js';

function createChunkCache({ store }: Shell): Pick<Runtime, 'load' | 'loaded'> {
  const chunks = atom(new Map<Load<unknown>, unknown>());
  return {
    loaded: <Chunk>(get: Getter, load: Load<Chunk>) => get(chunks).get(load) as Chunk | undefined,
    async load<Chunk>(load: Load<Chunk>) {
      const chunk = (store.get(chunks).get(load) as Chunk | undefined) ?? (await load());
      if (!store.get(chunks).has(load)) store.set(chunks, (known) => new Map(known).set(load, chunk));
      return chunk;
    },
  };
}

export function createRuntime(shell: Shell, modalKinds: Runtime['modalKinds'], assets: Assets): Runtime {
  return {
    shell,
    assets,
    sheets: new Map(),
    ...createRegistry(shell),
    ...createChunkCache(shell),
    unchecked: createRelay(),
    loadReact: once(async () => {
      const chunk = await import('./react.lazy.js');
      chunk.demandSoundPage(shell.env.warn);
      return chunk;
    }),
    modalKinds,
    openModal(name, props, opener) {
      const kind = modalKinds[name];
      const modal = { name, props: props ?? {}, opener, unlisted: kind?.unlisted };
      if (!kind?.divert?.(shell, modal)) shell.modals.show(modal);
    },
    search: atom({}),
    lockScroll: createScrollLock(),
  };
}
