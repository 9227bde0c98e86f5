import { atom } from 'jotai/vanilla';
import { onChange, watch } from '../../core/lib/store.js';
import { TOAST_DURATION } from '../../core/modals/state.js';
import type { Shell } from '../../core/shell.js';
import type { Runtime } from '../runtime/definition.js';
import type { Feature } from '../runtime/feature.js';
import { modalHost } from './index.js';
import { provideModalHost } from './placement.js';
import { createScene, type Scene } from './scene.js';

const loadLayer = (): Promise<typeof import('./mount.lazy.js')> => import('./mount.lazy.js');

/** Does the next best thing where the modal or the toasts cannot load. */
function makeDo(shell: Shell, { modal, kind, site }: Scene): void {
  const { store, modals } = shell;
  let notice = store
    .get(modals.toasts)
    .map(({ text }) => text)
    .join(' ');
  store.set(modals.toasts, []);
  modals.show(null);
  if (modal && !kind?.fallBack?.(shell, modal)) notice = site.t('formError');
  if (!notice) return;
  store.set(modals.notice, notice);
  setTimeout(() => store.set(modals.notice, ''), TOAST_DURATION);
}

/** Fetches what the scene needs, and puts the React layer into the modal host. */
function showScenes(runtime: Runtime): void {
  const { shell, load } = runtime;
  const { env, store, modals } = shell;
  const scene = createScene(runtime);
  const wanted = atom((get) => {
    const reason = get(modals.active) ?? get(modals.toasts)[0] ?? get(modals.warmed);
    return reason ? { ...get(scene) } : null;
  });

  async function show(wish: Scene | null): Promise<void> {
    if (!wish) return;
    const { home, kind, site } = wish;
    const chunks = [
      load(loadLayer),
      load(runtime.textsOf(site.locale)),
      kind && load(kind.load),
      runtime.loadReact(),
    ] as const;
    const [layer] = await Promise.all(chunks).catch(() => []);
    if (store.get(wanted) !== wish) return;
    if (!layer) makeDo(shell, wish);
    else if (home) layer.mount(home, scene);
  }
  watch(store, wanted, show, env.signal);
}

export const modalHostFeature = {
  tags: [modalHost],
  start(runtime: Runtime): void {
    const { env, store, page, modals } = runtime.shell;
    onChange(store, page.route, () => modals.show(null), env.signal);
    provideModalHost(runtime);
    showScenes(runtime);
  },
} satisfies Feature;
