import { YEAR } from '../cookies/names.js';
import type { Shell } from '../shell.js';
import { emailError } from './state.js';

/** Takes an address through the form's states. Resolves to whether it was subscribed. */
export async function subscribe(
  { store, newsletter, api }: Shell,
  typed: string,
  form: string,
): Promise<boolean> {
  if (store.get(newsletter.signup).status === 'SUBMITTING') return false;
  const email = typed.trim();
  let error = emailError(email);
  if (!error) {
    store.set(newsletter.signup, { status: 'SUBMITTING', form });
    error = await api().then(
      ({ signUp }) => signUp(email),
      () => 'formError' as const,
    );
  }
  store.set(newsletter.signup, { status: error ? 'ERROR' : 'SUCCESS', error, form });
  return !error;
}

export const declineNewsletter = (shell: Shell): void => shell.setCookies(['banner-dismissed', 'true', YEAR]);
