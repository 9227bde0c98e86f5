export type EmailError = 'formEmailRequired' | 'formEmailFormat';

const ADDRESS = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/;

/** The key of the text that says what is wrong with an address, if anything is. */
export function emailError(email: string): EmailError | undefined {
  if (!email) return 'formEmailRequired';
  return ADDRESS.test(email) ? undefined : 'formEmailFormat';
}
