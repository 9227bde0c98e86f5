import type { Foundation } from '../foundation/index.js';
import { type Http, LONG_TIMEOUT } from '../http/client.lazy.js';
import { readTextUnlessHtml, type RequestError, statusOf } from '../http/reply.js';
import { endpointUrl } from '../http/urls.js';
import { emailError } from '../lib/email.js';
import { isRecord } from '../lib/values.js';
import { type AskCaptcha, type Signup, SUBSCRIBED_LIFETIME } from './state.js';

/** Checks the address, and makes the signup call. Resolves to the error to show, if any. */
export async function signUp(
  shell: Foundation,
  http: Http,
  readField: () => string,
  askCaptcha?: AskCaptcha,
): Promise<Signup['error']> {
  const { env } = shell;
  const captcha = emailError(readField().trim()) ? undefined : await askCaptcha?.().catch(() => null);
  if (captcha === null) return 'formCaptchaError';
  // Read only now, since the visitor may have corrected it while the CAPTCHA waited.
  const email = readField().trim();
  const fault = emailError(email);
  if (fault) return fault;
  try {
    const response = await http(endpointUrl(shell, 'signup'), {
      method: 'POST',
      json: { email, customerSource: 'WWWMKT', ...captcha },
      timeout: LONG_TIMEOUT,
    });
    await readTextUnlessHtml(response);
  } catch (error) {
    const reply: unknown =
      statusOf(error) && (await (error as RequestError).response?.json().catch(() => null));
    const isCaptchaRefused = isRecord(reply) && !!reply.captcha;
    const refused = statusOf(error) === 400 && !isCaptchaRefused;
    env.pushData({
      event: 'newsletter_signup_failure',
      reason: refused ? 'Invalid email address' : 'Request failed',
    });
    if (isCaptchaRefused) return 'formCaptchaError';
    return refused ? 'formEmailFormat' : 'formError';
  }
  shell.setCookies(['newsletter-subscribed', 'true', SUBSCRIBED_LIFETIME]);
  env.pushData({ event: 'newsletter_signup_success' });
  env.emit('bh-newsletter-signup', null);
  return undefined;
}
