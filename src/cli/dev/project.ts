import { hash } from 'node:crypto';
import { readFileSync, watchFile } from 'node:fs';
import { applyContent } from '../../core/config/content.js';
import type { Config } from '../../core/config/index.js';
import { SILENT } from '../../core/config/rules.js';
import { attempt } from '../../core/lib/values.js';
import { approve, type Review, reviewFiles } from '../review.js';

/** The house's files, as they last were with no problem. */
export interface Project {
  file: string;
  /** The config, with the content merged in. */
  config: Config;
  /** The config file as it was written. */
  text: string;
  /** Changes with each good save that changes anything. */
  version: string;
  /** Those of the files as they are now. */
  problems: string[];
}

/** Polling also sees an editor that replaces the file, and a folder that a container has mounted. */
const POLL_INTERVAL = 200;

/** Reads the files, and again at each save. Throws if they have problems to begin with. */
export function watchProject(file: string, contentFile: string | undefined): Project {
  function accept(review: Review): Project {
    const config = applyContent(approve(review), review.content ?? {}, SILENT);
    const text = new TextDecoder().decode(attempt(() => readFileSync(file)));
    return { file, config, text, version: hash('sha1', text + JSON.stringify(config)), problems: [] };
  }
  const project = accept(reviewFiles(file, contentFile));

  function readAgain(): void {
    const review = reviewFiles(file, contentFile, ', so the last good shell stays');
    Object.assign(project, review.problems.length ? { problems: review.problems } : accept(review));
    console.log(review.problems.length ? `${review.problems.join('\n')}\n` : 'The shell is up to date.');
  }
  for (const name of contentFile === undefined ? [file] : [file, contentFile])
    watchFile(name, { interval: POLL_INTERVAL, persistent: false }, readAgain);
  return project;
}
