export const hasRightToLeft = (text: string): boolean => /[\u0590-\u08ff]/.test(text);

/** Seven digits or more, in groups, after any + or area code in brackets. */
const PHONE_NUMBER = /(\+|\(\+?\p{Nd}+\) ?)?\p{Nd}([ \xa0.-]?\p{Nd}| ?\(\p{Nd}+\) ?\p{Nd}){6,}/gu;

/** In an Arabic sentence, +44 20 7000 would show as 7000 20 44+. These marks do what `<bdo dir="ltr">` does. */
export const keepNumbers = (text: string): string =>
  hasRightToLeft(text) && !text.includes('\u2066')
    ? text.replace(PHONE_NUMBER, '\u2066\u202d$&\u202c\u2069')
    : text;
