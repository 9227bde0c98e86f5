import type { Content } from '../core/config/content.js';
import type { Config } from '../core/config/index.js';
import { MAX_REPLY_BYTES } from '../core/lib/body.lazy.js';
import { checkConfigFile, checkContentFile, type Findings } from './check.js';
import { Problems } from './problems.js';
import { readJsonFile } from './read-json.js';

/** What is usable in a config file and a content file, and what there is to say of them, as lines under headings. */
export interface Review extends Findings {
  content?: Content;
}

const under = (heading: (counted: string) => string, lines: string[], noun: string): string[] =>
  lines.length
    ? [
        heading(lines.length === 1 ? `a ${noun}` : `${lines.length} ${noun}s`),
        ...lines.map((line) => `  ${line}`),
      ]
    : [];

function reviewFile(file: string, check: () => Findings, consequence = ''): Findings {
  let findings: Findings;
  try {
    findings = check();
  } catch (error) {
    if (!(error instanceof Problems)) throw error;
    findings = { problems: error.lines, hints: [] };
  }
  return {
    config: findings.config,
    problems: under((counted) => `${file} has ${counted}${consequence}:`, findings.problems, 'problem'),
    hints: under((counted) => `${file} has ${counted}:`, findings.hints, 'hint'),
  };
}

const CONTENT_LIMIT = { bytes: MAX_REPLY_BYTES, name: `${MAX_REPLY_BYTES / 1024} KiB` };

export function reviewFiles(file: string, contentFile?: string, consequence?: string): Review {
  const reviewConfig = (content?: Content): Findings =>
    reviewFile(file, () => checkConfigFile(readJsonFile(file), content), consequence);
  const alone = reviewConfig();
  const { config } = alone;
  // Without the config's brands and locales, the content's would all seem wrong.
  if (contentFile === undefined || !config) return alone;
  const content = reviewFile(
    contentFile,
    () => checkContentFile(readJsonFile(contentFile, CONTENT_LIMIT), config),
    consequence,
  );
  return {
    config,
    content: content.config,
    problems: [...alone.problems, ...content.problems],
    hints: [...reviewConfig(content.config).hints, ...content.hints],
  };
}

/** Prints the hints, and throws the problems. */
export function approve({ config, problems, hints }: Review): Config {
  if (hints.length) console.warn([...hints, ''].join('\n'));
  if (!config || problems.length) throw new Problems(problems);
  return config;
}
