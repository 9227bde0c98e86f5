import { YEAR } from '../cookies/lifetimes.js';
import type { Foundation } from '../foundation/index.js';
import type { Newsletter, Signup } from './state.js';

type Parts = Foundation & {
  newsletter: Newsletter;
  calls(): Promise<{ signUp(email: string): Promise<Signup['error']> }>;
};

/** Takes an address through the form's states. */
export async function subscribe(
  { store, newsletter, calls }: Parts,
  typed: string,
  form: string,
): Promise<void> {
  if (store.get(newsletter.signup).status === 'SUBMITTING') return;
  store.set(newsletter.signup, { status: 'SUBMITTING', form });
  const error = await calls().then(
    ({ signUp }) => signUp(typed),
    () => 'formError' as const,
  );
  store.set(newsletter.signup, { status: error ? 'ERROR' : 'SUCCESS', error, form });
}

export const declineNewsletter = (shell: Foundation): void =>
  shell.setCookies(['banner-dismissed', 'true', YEAR]);
