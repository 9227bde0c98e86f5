import { BASE_THEME } from '../../themes/themes.js';
import { keyed, matching, type Rule } from './rules.js';

/** Whether a CSS property can take a value, as `CSS.supports` tells in a browser. */
export type SupportsCss = (property: string, value: string) => boolean;

function propertyOf(token: string): string {
  if (token.startsWith('font-')) return 'font-family';
  return token === 'max-width' ? token : 'color';
}

/** Adds what people leave out: a colour's `#`, and a width's unit. */
function complete(property: string, text: string): string {
  if (property === 'color') return text.replace(/^([\da-f]{3}){1,2}$/i, '#$&');
  return property === 'max-width' ? text.replace(/^[\d.]+$/, '$&px') : text;
}

export const themeRule = (supports: SupportsCss): Rule =>
  keyed(Object.keys(BASE_THEME), (token) => {
    const property = propertyOf(token);
    // The value is written into a style sheet, whose declaration or element it must not end.
    return matching(`a value of the CSS property ${property}`, /^[^<>{};\\]+$/, (text) => {
      const value = complete(property, text);
      return supports(property, value) ? value : undefined;
    });
  });
