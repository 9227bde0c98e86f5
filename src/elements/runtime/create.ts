import type { Shell } from '../../core/shell.js';
import type { Assets, Definition, ReactChunk, ReactSide, Runtime } from './definition.js';
import { createRegistry } from './registry.js';
import { createScrollLock } from './scroll-lock.js';

export function createRuntime(
  shell: Shell,
  definitions: Definition[],
  modalKinds: Runtime['modalKinds'],
  reactChunk: ReactChunk,
  assets: Assets,
): Runtime {
  const pageTags = definitions.filter((each) => each.setsPageAttributes).map(({ tag }) => tag);
  let react: ReactSide | undefined;
  const runtime: Runtime = {
    shell,
    assets,
    locate: (get, { href }) => shell.env.files?.locate(href, get(shell.filesUrl)) ?? href,
    sheets: new Map(),
    ...createRegistry(shell, pageTags),
    configured: shell.env.ready.then(() => new Promise((resolve) => setTimeout(resolve))),
    async loadReact(options) {
      const { startReact } = await shell.chunks.load(reactChunk, options);
      return (react ??= startReact(runtime));
    },
    modalKinds,
    openModal(name, props, opener) {
      const kind = modalKinds[name];
      const modal = { name, props: props ?? {}, opener, unlisted: kind?.unlisted };
      if (!kind?.intercept?.(shell, modal)) shell.modals.show(modal);
    },
    lockScroll: createScrollLock(),
  };
  return runtime;
}
