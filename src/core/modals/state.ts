import { atom, type Atom, type PrimitiveAtom } from 'jotai/vanilla';
import type { Challenge } from '../auth/provider.js';
import type { Foundation } from '../foundation/index.js';
import type { Attributes } from '../site/site.js';

export interface Modal {
  name: string;
  /** Set where the name is not public: no event and no state tells of the modal. */
  unlisted?: boolean;
  props: Record<string, unknown>;
  /** The attributes of the element that opened it, whose brand and language it takes. */
  opener?: Attributes;
  /** The modal to go on to once the visitor has logged in. */
  resume?: Modal;
  /** Whom `resume` was open for. Another customer must not get what they typed. */
  resumeFor?: string | number;
  /** Why the login modal opened by itself. */
  reason?: 'sessionEnded' | 'resetInterrupted';
  /** A password reset's token, kept out of `props`, which events show to every script. */
  resetToken?: string;
  /** Set while the login modal asks for a code. */
  challenge?: Challenge;
}

export const TOAST_DURATION = 4000;
/** Longer than a toast's, since it may hold advice to follow. */
const NOTICE_DURATION = 15_000;
/** For a quicker answer the sign would only flash. */
const BUSY_SIGN_DELAY = 150;
export const TOAST_TYPES = ['info', 'success', 'error'] as const;

export interface Toast {
  id: number;
  text: string;
  type?: (typeof TOAST_TYPES)[number];
}

export interface Modals {
  active: Atom<Modal | null>;
  /** Replaces the active modal, or closes it. */
  show(modal: Modal | null): void;
  /** Set once a click is likely, so that the modals are ready for it. */
  isExpected: PrimitiveAtom<boolean>;
  toasts: PrimitiveAtom<Toast[]>;
  /** What the loader shows in place of toasts and modals that cannot load. */
  notice: Atom<string>;
  showNotice(text: string): void;
  isBusy: Atom<boolean>;
  /** Tells the visitor that what they asked for is on its way, until the function that it gives is called. */
  showBusySign(cancel?: () => void): () => void;
  /** Closes the notice or the busy sign, and calls off what can be. */
  dismissNotice(): void;
  toast(text: string, options?: Pick<Toast, 'type'>): void;
}

export const publicName = (modal: Modal | null): string | null =>
  modal && !modal.unlisted ? modal.name : null;

export function createModals({ env, store }: Foundation): Modals {
  const active = atom<Modal | null>(null);
  const toasts = atom<Toast[]>([]);
  const notice = atom('');
  const slowJobs = atom<{ cancel?: () => void }[]>([]);
  let noticeTimer: ReturnType<typeof setTimeout> | undefined;
  let lastId = 0;
  const announce = (event: 'bh-modal-open' | 'bh-modal-close', modal: Modal | null): void => {
    if (modal && publicName(modal)) env.emit(event, { name: modal.name, props: modal.props });
  };
  function showNotice(text: string): void {
    clearTimeout(noticeTimer);
    store.set(notice, text);
    if (text) noticeTimer = setTimeout(showNotice, NOTICE_DURATION, '');
  }
  return {
    active,
    show(modal) {
      const previous = store.get(active);
      store.set(active, modal);
      // A further step of the same screen, such as the code after the password.
      if (modal?.name === previous?.name && modal?.props === previous?.props) return;
      announce('bh-modal-close', previous);
      announce('bh-modal-open', modal);
    },
    isExpected: atom(false),
    toasts,
    notice,
    showNotice,
    isBusy: atom((get) => get(slowJobs).length > 0),
    dismissNotice() {
      for (const { cancel } of store.get(slowJobs)) cancel?.();
      store.set(slowJobs, []);
      showNotice('');
    },
    showBusySign(cancel) {
      const job = { cancel };
      showNotice('');
      const timer = setTimeout(() => store.set(slowJobs, (jobs) => [...jobs, job]), BUSY_SIGN_DELAY);
      return () => {
        clearTimeout(timer);
        store.set(slowJobs, (jobs) => jobs.filter((other) => other !== job));
      };
    },
    toast: (text, options) =>
      store.set(toasts, [...store.get(toasts), { id: ++lastId, text: String(text), type: options?.type }]),
  };
}
