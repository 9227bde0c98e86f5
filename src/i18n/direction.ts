export const hasRightToLeft = (text: string): boolean => /[\u0590-\u08ff]/.test(text);

/** Seven digits or more, in groups, after any + or area code in brackets. */
const PHONE_NUMBER = /(\+|\(\+?\d+\) ?)?\d([ \xa0.-]?\d| ?\(\d+\) ?\d){6,}/g;

/** In an Arabic sentence, +44 20 7000 would show as 7000 20 44+. These marks do what `<bdi dir="ltr">` does. */
export const keepNumbers = (text: string): string =>
  hasRightToLeft(text) && !text.includes('\u2066') ? text.replace(PHONE_NUMBER, '\u2066$&\u2069') : text;
