import { atom, type Getter, type PrimitiveAtom } from 'jotai/vanilla';
import { DAY, YEAR } from '../cookies/header.js';
import { withLoadTimeout } from '../foundation/chunks.js';
import type { Foundation } from '../foundation/index.js';
import type { EmailError } from '../lib/email.js';
import type { Modal, Modals } from '../modals/state.js';

/** How long the cookie `newsletter-subscribed` lasts. */
export const SUBSCRIBED_LIFETIME = 364 * DAY;

export interface Signup {
  status: 'IDLE' | 'SUBMITTING' | 'SUCCESS' | 'ERROR';
  error?: EmailError | 'formError' | 'formCaptchaError' | 'loadError';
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

/** What the forms show. Until one is used on this page, someone who subscribed earlier is told so, and not asked again. */
export function signupToShow(
  { newsletter, cookies }: Foundation & { newsletter: Newsletter },
  get: Getter,
): Signup {
  const signup = get(newsletter.signup);
  return !signup.form && get(cookies.text('newsletter-subscribed')) ? { status: 'SUCCESS' } : signup;
}

/** Gives what the page's CAPTCHA adds to the call's body. */
export type AskCaptcha = () => Promise<{ captcha?: string }>;

type Parts = Foundation & {
  newsletter: Newsletter;
  modals: Modals;
  calls(): Promise<{ signUp(readField: () => string, askCaptcha?: AskCaptcha): Promise<Signup['error']> }>;
};

/** Takes an address through the form's states. */
export async function subscribe(
  { store, newsletter, modals, calls }: Parts,
  readField: () => string,
  form: string,
  loadCaptcha?: () => Promise<AskCaptcha>,
): Promise<void> {
  if (store.get(newsletter.signup).status === 'SUBMITTING') return;
  store.set(newsletter.signup, { status: 'SUBMITTING', form });
  const error = await withLoadTimeout(Promise.all([calls(), loadCaptcha?.()]))
    .finally(modals.showBusySign())
    .then(
      ([{ signUp }, askCaptcha]) => signUp(readField, askCaptcha),
      () => 'loadError' as const,
    );
  store.set(newsletter.signup, { status: error ? 'ERROR' : 'SUCCESS', error, form });
}

export const declineNewsletter = (shell: Foundation): void =>
  shell.setCookies(['banner-dismissed', 'true', YEAR]);
