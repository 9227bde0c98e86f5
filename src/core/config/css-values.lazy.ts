import colorNames from 'color-name';
import type { SupportsCss } from './theme.js';

const NUMBER = String.raw`[+-]?(\d+\.?\d*|\.\d+)`;
const CHANNEL = `(${NUMBER}(%|deg|rad|grad|turn)?|none)`;
const NAME = String.raw`-?[\p{L}_][\p{L}\d_-]*`;
const FAMILY = String.raw`\s*("[^"]*"|'[^']*'|${NAME}(\s+${NAME})*)\s*`;
const SYSTEM_COLORS =
  'accentcolor(text)?|(active|gray|link|visited)text|button(border|face|text)|(canvas|field|highlight|mark|selecteditem)(text)?';

const whole = (...forms: string[]): RegExp => new RegExp(`^(${forms.join('|')})$`, 'iu');

const VALUES: Partial<Record<string, RegExp>> = {
  color: whole(
    String.raw`#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})`,
    String.raw`(rgba?|hsla?|hwb|(ok)?lab|(ok)?lch)\(\s*${CHANNEL}((\s*[,/]\s*|\s+)${CHANNEL}){2,3}\s*\)`,
    `transparent|currentcolor|${SYSTEM_COLORS}`,
    ...Object.keys(colorNames),
  ),
  'font-family': whole(`${FAMILY}(,${FAMILY})*`),
  'max-width': whole(
    String.raw`(\d+\.?\d*|\.\d+)(%|px|r?em|ch|ex|[sld]?v(w|h|min|max)|cq[iw]|pt|pc|cm|mm|in)`,
    'none|(min|max|fit)-content',
  ),
};

/** Only a browser can work these out. */
const COMPUTED =
  /\b(var|env|calc|min|max|clamp|color|color-mix|light-dark)\(|\(\s*from\s|^(inherit|initial|unset|revert)$/i;

/** A bracket or quote left open would swallow the declarations after the value. */
function isClosed(value: string): boolean {
  const unquoted = value.replace(/"[^"]*"|'[^']*'/g, '');
  return !/["']|\/\*/.test(unquoted) && unquoted.split('(').length === unquoted.split(')').length;
}

/** `CSS.supports` for the properties of the theme, where there is no browser to ask. */
export const supportsCss: SupportsCss = (property, value) =>
  COMPUTED.test(value) ? isClosed(value) : !!VALUES[property]?.test(value);
