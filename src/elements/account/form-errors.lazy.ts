import { failureText } from '../../core/foundation/chunks.js';
import { type RequestError, secondsToWait, statusOf } from '../../core/http/reply.js';
import { isRecord } from '../../core/lib/values.js';
import { CaptchaError } from '../captcha/ask.lazy.js';
import type { Screen } from '../ui/screen.lazy.js';

export interface Errors {
  fields: Record<string, string>;
  form?: string;
}

/** Keys of a refusal that are meant for programs: Django REST framework's, and those of RFC 9457. */
const NOT_FOR_VISITORS = ['code', 'status', 'type', 'instance'];

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** "In 90 minutes". Rounded up, so that a visitor who comes back then is let in. */
function describeWait(tag: string, seconds: number): string {
  const rounded = seconds < 60 ? seconds : Math.ceil(seconds / 60) * 60;
  const [unit, size] = UNITS.find(([, each]) => rounded % each === 0 || rounded > 2 * each) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(tag).format(Math.ceil(rounded / size), unit);
}

const joinMessages = (texts: unknown): string =>
  [texts]
    .flat()
    .filter((each) => typeof each === 'string')
    .join(' ');

/**
 * What to show for a failed call. A 4xx holds `{ field: [text] }` or `{ detail }`, and texts for a field that
 * is not among `names` go above the button. `rejected` is the form's own text for a 401.
 */
export async function explain(
  { shell, site, t }: Screen,
  names: string[],
  error: unknown,
  rejected?: string,
): Promise<Errors> {
  if (error instanceof CaptchaError) return { fields: {}, form: site.t('formCaptchaError') };
  const status = statusOf(error);
  const { response } = status ? (error as RequestError) : {};
  if (status === 429) {
    const seconds = secondsToWait(response);
    const form =
      seconds > 0 ? t('tryAgainAfter', { when: describeWait(site.tag, seconds) }) : t('tooManyAttempts');
    return { fields: {}, form };
  }

  // A 404 or 405 is a wrong endpoint, of which the backend's words would tell a visitor nothing.
  const isRefusal = status < 500 && status !== 404 && status !== 405;
  const body: unknown = isRefusal && (await response?.json().catch(() => null));
  const reply = isRecord(body) ? body : {};
  const fields: Errors['fields'] = {};
  const others: string[] = [];
  for (const [name, texts] of Object.entries(reply)) {
    const text = joinMessages(texts);
    // A field may have such a name too, as the code step's has. Then only a text like `token_not_valid` is a key.
    const isForPrograms =
      NOT_FOR_VISITORS.includes(name) &&
      (!names.includes(name) || (text === texts && /^[a-z][\w-]*$/.test(text)));
    if (!text || isForPrograms) continue;
    if (names.includes(name)) fields[name] = text;
    else others.push(text);
  }
  if (rejected && reply.username && !names.includes('username')) {
    shell.env.warn('The login call wants a "username": set auth.identifier to "username".');
  }

  const form = (status === 401 && rejected) || joinMessages(reply.detail) || others.join(' ');
  if (names.includes('code') && rejected && [400, 401].includes(status))
    return { fields: { code: fields.code ?? (form || rejected) } };
  if (Object.keys(fields).length) return { fields, form: status === 401 ? undefined : form };
  return { fields, form: form || site.t(failureText(error)) };
}
