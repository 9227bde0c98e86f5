import { closest } from 'fastest-levenshtein';
import { checkWholeConfig } from '../core/config/check-whole.lazy.js';
import type { Config } from '../core/config/types.js';
import { isRecord } from '../core/lib/values.js';
import type { Warn } from '../core/lib/warn.js';
import { readRouting } from '../server/redirects/read-config.js';
import { Problems } from './problems.js';
import { textsIn } from './texts.js';

/** How a warning names a wrong word and the right ones, and how the redirects' errors do. */
const WRONG_CHOICE = /"([^"]*)": expected one of (.*)\.$|\.([^.]*) is unknown; valid keys: (.*)$/;
const WRONG_TEXT_KEY = /"([^"]*)": expected a key of the catalogue\.$/;

function nearest(word: string, choices: string[]): string | undefined {
  const lowered = choices.map((choice) => choice.toLowerCase());
  return choices[lowered.indexOf(closest(word.toLowerCase(), lowered))];
}

/** A warning as an error, with the nearest valid word where it names a wrong one. */
function asProblem(message: string): string {
  const problem = message.replace(/^Ignored /, '').replace(/^bh-shell: config /, 'config.');
  const [word, choices] =
    (WRONG_CHOICE.exec(problem) ?? WRONG_TEXT_KEY.exec(problem))?.slice(1).filter(Boolean) ?? [];
  if (!word) return problem;
  const meant = nearest(word, choices?.split(', ') ?? Object.keys(textsIn('en')));
  return `${problem}\n    Did you mean "${meant}"?`;
}

const eachAlone = (entries: object): object[] =>
  Object.entries(entries).map(([key, value]) => ({ [key]: value }));

/** The engine stops at a first fault, so each key and each site is tried alone before all are together. */
function checkRedirects(checked: ReturnType<typeof checkWholeConfig>, redirects: unknown, warn: Warn): void {
  const parts = isRecord(redirects) ? eachAlone(redirects) : [];
  if (isRecord(redirects) && isRecord(redirects.sites))
    parts.push(...eachAlone(redirects.sites).map((sites) => ({ sites })));
  for (const part of [...parts, redirects]) {
    try {
      readRouting(part, checked);
    } catch (error) {
      warn((error as Error).message);
    }
  }
}

/** The part of a config that a browser gets. Throws with every problem that the shell would warn of. */
export function browserConfigOf(given: unknown): Config {
  if (!isRecord(given)) throw new Problems(['The config must be a JSON object, in { }.']);
  const messages = new Set<string>();
  const warn: Warn = (message) => void messages.add(message);
  const checked = checkWholeConfig(given, warn);
  checkRedirects(checked, given.redirects ?? undefined, warn);
  if (messages.size) throw new Problems([...messages].map(asProblem));
  return { ...checked.config, $schema: undefined };
}
