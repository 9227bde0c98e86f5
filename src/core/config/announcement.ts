import { booleanRule, linkRule, matching, requiring, type Rule, shape, withSchema } from './rules.js';
import { hasText, type LocalText, localTextRule } from './texts.js';

export interface Announcement {
  /** The text, or one for each locale. */
  text: LocalText;
  /** Makes the text a link: a URL, or a path under the brand's base URL. */
  href?: string;
  /** When it starts to show, with an offset: `2027-03-01T09:00:00+01:00`. */
  from?: string;
  /** When it ends, with an offset: `2027-03-14T18:00:00Z`. */
  until?: string;
  /** Gives it a button that closes it until the text changes. */
  dismissible?: boolean;
}

/** Gives the one form that every browser parses. */
function readTime(text: string): string | undefined {
  const day = text.slice(0, 10);
  const rest = text.slice(11).replace(',', '.').toUpperCase();
  const time = `${day}T${rest.replace(/([+-]\d\d):?(\d\d)?$/, (_, hours, minutes = '00') => `${hours}:${minutes}`)}`;
  // Date.parse takes 30 February for a day in March.
  return !isNaN(Date.parse(time)) && new Date(day).toISOString().startsWith(day) ? time : undefined;
}

const timeRule = matching(
  'a date and time with an offset, such as 2027-03-14T18:00:00Z or 2027-03-14T19:00+01:00, since one without is ambiguous',
  /^\d{4}-\d\d-\d\d[Tt ]\d\d:\d\d(:\d\d([.,]\d+)?)?([Zz]|[+-]\d\d(:?\d\d)?)$/,
  readTime,
);

const fieldsRule = requiring<Announcement>(
  'a text, and no "until" that comes before "from"',
  ({ text, from, until }) => hasText(text) && !(from && until && Date.parse(until) <= Date.parse(from)),
  shape<Announcement>({
    text: localTextRule,
    href: linkRule,
    from: timeRule,
    until: timeRule,
    dismissible: booleanRule,
  }),
);

/** A bad time or a misspelt key leaves it out whole. It would otherwise show too early, or for ever. */
export const announcementRule: Rule = withSchema(fieldsRule, (value, path, checker) => {
  let isSafe = true;
  const checked = fieldsRule(value, path, {
    ...checker,
    report(problem) {
      isSafe &&= !/^(\.from|\.until| key)$/.test(problem.path.slice(path.length));
      checker.report(problem);
    },
  });
  return isSafe ? checked : undefined;
});
