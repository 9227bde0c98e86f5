import { DAY } from '../cookies/lifetimes.js';
import type { Foundation } from '../foundation/index.js';
import type { Http } from '../http/client.lazy.js';
import { statusOf } from '../http/error.js';
import { refusePage } from '../http/reply.js';
import { endpointUrl } from '../http/urls.js';
import { emailError } from '../lib/email.js';
import type { Signup } from './state.js';

/** Checks the address, and makes the signup call. Resolves to the error to show, if any. */
export async function signUp(shell: Foundation, http: Http, typed: string): Promise<Signup['error']> {
  const { env } = shell;
  const email = typed.trim();
  const fault = emailError(email);
  if (fault) return fault;
  try {
    const response = await http(endpointUrl(shell, 'signup'), {
      method: 'POST',
      json: { email, customerSource: 'WWWMKT' },
    });
    await refusePage(response);
  } catch (error) {
    const refused = statusOf(error) === 400;
    env.pushData({
      event: 'newsletter_signup_failure',
      reason: refused ? 'Invalid email address' : 'Request failed',
    });
    return refused ? 'formEmailFormat' : 'formError';
  }
  shell.setCookies(['newsletter-subscribed', 'true', 364 * DAY]);
  env.pushData({ event: 'newsletter_signup_success' });
  env.emit('bh-newsletter-signup', null);
  return undefined;
}
