import { YEAR } from '../cookies/lifetimes.js';
import type { Foundation } from '../foundation/index.js';
import { emailError } from '../lib/email.js';
import type { Newsletter, Signup } from './state.js';

type Parts = Foundation & {
  newsletter: Newsletter;
  calls(): Promise<{ signUp(email: string): Promise<Signup['error']> }>;
};

/** Takes an address through the form's states. Resolves to whether it was subscribed. */
export async function subscribe(
  { store, newsletter, calls }: Parts,
  typed: string,
  form: string,
): Promise<boolean> {
  if (store.get(newsletter.signup).status === 'SUBMITTING') return false;
  const email = typed.trim();
  let error: Signup['error'] = emailError(email);
  if (!error) {
    store.set(newsletter.signup, { status: 'SUBMITTING', form });
    error = await calls().then(
      ({ signUp }) => signUp(email),
      () => 'formError' as const,
    );
  }
  store.set(newsletter.signup, { status: error ? 'ERROR' : 'SUCCESS', error, form });
  return !error;
}

export const declineNewsletter = (shell: Foundation): void =>
  shell.setCookies(['banner-dismissed', 'true', YEAR]);
