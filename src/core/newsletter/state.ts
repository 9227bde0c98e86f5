import { atom, type PrimitiveAtom } from 'jotai/vanilla';
import type { EmailError } from '../lib/email.js';
import type { Modal } from '../modals/state.js';

export interface Signup {
  status: 'IDLE' | 'SUBMITTING' | 'SUCCESS' | 'ERROR';
  error?: EmailError | 'formError';
  /** The form that was used, if one was. Only it shows the error. */
  form?: string;
}

export interface Newsletter {
  signup: PrimitiveAtom<Signup>;
  bannerShown: PrimitiveAtom<boolean>;
  /** The popup that the page asked for while the visitor was being asked for consent. */
  waitingPopup: PrimitiveAtom<Modal | null>;
}

export const createNewsletter = (): Newsletter => ({
  signup: atom<Signup>({ status: 'IDLE' }),
  bannerShown: atom(false),
  waitingPopup: atom<Modal | null>(null),
});
