export type EmailError = 'formEmailRequired' | 'formEmailFormat';

/** A plain or quoted name, then a domain in any script or an IP address in brackets. */
const ADDRESS =
  /^([^\s\p{C}@"(),:;<>[\\\]]+|".+")@(([-\w·\p{L}\p{M}\p{N}\p{So}]+\.)+\p{L}[-\w\p{L}\p{M}]+|\[[\w.:]+\])$/u;

/** The key of the text that says what is wrong with an address, if anything is. */
export function emailError(email: string): EmailError | undefined {
  if (!email) return 'formEmailRequired';
  return ADDRESS.test(email) ? undefined : 'formEmailFormat';
}
