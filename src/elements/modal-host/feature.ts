import { atom } from 'jotai/vanilla';
import { failureText, withLoadTimeout, type LoadOptions } from '../../core/foundation/chunks.js';
import { onChange, watch } from '../../core/lib/store.js';
import { onRestore } from '../../core/lib/waiting.js';
import type { Modal } from '../../core/modals/state.js';
import type { Feature, Runtime } from '../runtime/definition.js';
import { loadTexts } from '../runtime/texts.js';
import { modalHost } from './index.js';
import { provideModalHost } from './placement.js';

/** Fetches React and the texts side by side, and has the modal host show what there is to show. */
async function prepareLayer(runtime: Runtime, modal: Modal | null, options?: LoadOptions): Promise<void> {
  const { shell } = runtime;
  const { locale } = shell.page.siteFor(shell.store.get, modal?.opener ?? {});
  const [react] = await Promise.all([runtime.loadReact(options), loadTexts(shell, locale, options)]);
  // The modal host may have another language.
  await react.loadModalTexts(options);
}

const waitsForLoad = ({ modalKinds }: Runtime, modal: Modal | null): boolean =>
  !!modal && !!modalKinds[modal.name]?.waitsForLoad?.(modal);

/** Does the next best thing where the modal or the toasts cannot show. */
function showFallback(runtime: Runtime, modal: Modal | null, error: unknown): void {
  const { shell, modalKinds } = runtime;
  const { store, modals, page } = shell;
  const texts = store.get(modals.toasts).map(({ text }) => text);
  store.set(modals.toasts, []);
  if (!waitsForLoad(runtime, modal)) modals.show(null);
  if (modal && !modalKinds[modal.name]?.fallBack?.(shell, modal))
    texts.push(store.get(page.site).t(failureText(error)));
  modals.showNotice(texts.join(' '));
}

/** Shows a busy sign for a modal that is on its way, which Escape calls off, as it would close the modal. */
function signalWait({ shell: { modals } }: Runtime, signal: AbortSignal): void {
  const cancel = (): void => modals.show(null);
  signal.addEventListener('abort', modals.showBusySign(cancel));
  addEventListener('keydown', ({ key }) => key === 'Escape' && cancel(), { capture: true, signal });
  // Or it would open, or lead away, when Back restores the page.
  onRestore(cancel, signal);
}

/** Gives each modal and toast its answer in time: itself, or else the fallback. */
function showWhenWanted(runtime: Runtime): void {
  const { env, store, modals } = runtime.shell;
  const wanted = atom((get) => get(modals.active) ?? get(modals.toasts)[0]);
  let latest: AbortController | undefined;

  async function show(modalOrToast: unknown): Promise<void> {
    latest?.abort();
    if (!modalOrToast) return;
    const waiting = (latest = new AbortController());
    const modal = store.get(modals.active);
    if (modal) signalWait(runtime, waiting.signal);
    await withLoadTimeout(prepareLayer(runtime, modal)).catch((error: unknown) => {
      if (!waiting.signal.aborted) showFallback(runtime, modal, error);
    });
    waiting.abort();
    if (!waitsForLoad(runtime, modal)) return;
    await prepareLayer(runtime, modal, { canWait: true }).then(
      () => modals.showNotice(''),
      () => undefined,
    );
  }
  watch(store, wanted, show, env.signal);
}

/** Fetches all that a click may need, once one is likely. */
function prepareWhenExpected(runtime: Runtime): void {
  const { env, store, modals, calls } = runtime.shell;
  const isExpected = atom((get) => get(modals.isExpected) || !!get(modals.active));
  function prepare(): void {
    if (!store.get(isExpected)) return;
    // Where React cannot run, a warning says so, and each modal has its fallback.
    prepareLayer(runtime, store.get(modals.active), { canWait: true }).catch(() => undefined);
    void calls({ canWait: true });
  }
  watch(store, isExpected, prepare, env.signal);
}

export const modalHostFeature = {
  tags: [modalHost],
  start(runtime: Runtime): void {
    const { env, store, page, modals } = runtime.shell;
    onChange(store, page.route, () => modals.show(null), env.signal);
    provideModalHost(runtime);
    showWhenWanted(runtime);
    prepareWhenExpected(runtime);
  },
} satisfies Feature;
