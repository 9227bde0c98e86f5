import { DAY } from '../cookies/lifetimes.js';
import type { Foundation } from '../foundation/index.js';
import type { Http } from '../http/client.lazy.js';
import { statusOf } from '../http/error.js';
import { refusePage } from '../http/reply.js';
import { endpointUrl } from '../http/urls.js';
import type { Signup } from './state.js';

/** Makes the signup call. Resolves to the error to show, if any. */
export async function signUp(shell: Foundation, http: Http, email: string): Promise<Signup['error']> {
  const { env } = shell;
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
