const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a row from 0 to 9. */
function valueOfDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}

/**
 * A code as the backend issued it, from one as people paste or type it: in groups, with the sentence's full stop, or
 * in their keyboard's digits. In a code with letters, a hyphen may be part of it and stays.
 */
export function cleanCode(typed: string): string {
  const plain = typed
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/^[\p{Pi}"']+|[\p{Pf}"'.。]+$/gu, '')
    .replace(/\p{Nd}/gu, valueOfDigit);
  return /^[\d\p{P}]+$/u.test(plain) ? plain.replace(/\D/g, '') : plain;
}
