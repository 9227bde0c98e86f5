import { atom, type PrimitiveAtom } from 'jotai/vanilla';
import type { EmailError } from '../lib/email.js';

export interface Signup {
  status: 'IDLE' | 'SUBMITTING' | 'SUCCESS' | 'ERROR';
  error?: EmailError | 'formError';
  /** The form that was used. Only it shows the error. */
  form?: string;
}

export interface Newsletter {
  signup: PrimitiveAtom<Signup>;
  bannerShown: PrimitiveAtom<boolean>;
  /** The popup was asked for, and waits for the consent box to close. */
  popupWanted: PrimitiveAtom<boolean>;
}

export const createNewsletter = (): Newsletter => ({
  signup: atom<Signup>({ status: 'IDLE' }),
  bannerShown: atom(false),
  popupWanted: atom(false),
});
