import { RequestError } from './error.js';

/** A reply's JSON in the form that `check` gives it. HTML or a wrong shape fails as the network would. */
export async function readReply<Value>(
  response: Response,
  check: (json: unknown) => Value | undefined,
): Promise<Value> {
  const value = await response.json().then(check, () => undefined);
  if (value === undefined) throw new RequestError('The reply is not the JSON that was expected', 0, response);
  return value;
}

/** A reply's text. A captive portal or a catch-all page answers 200 with HTML, having done nothing. */
export async function refusePage(response: Response): Promise<string> {
  const text = await response.text();
  if (/^\s*</.test(text)) throw new RequestError('The reply is a page, not data', 0, response);
  return text;
}
