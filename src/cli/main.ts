#!/usr/bin/env node
/// <reference types="node" />
import { parseArgs } from 'node:util';
import type { Config } from '../core/config/types.js';
import { BUILT_IN_LOCALES, builtInLocale, LOCALES, matchLocale } from '../i18n/locales.js';
import { writeShell } from './build.js';
import { browserConfigOf } from './check.js';
import { Problems } from './problems.js';
import { readJsonFile } from './read-json.js';
import { textsIn } from './texts.js';

declare const __VERSION__: string;

const HELP = `Usage:
  bh-shell build CONFIG.json --out FOLDER
      Writes the files to serve, with the config inside bh-shell.js. Keys for the server are left out.
      A config with any problem writes nothing. No file in FOLDER is deleted.

  bh-shell texts [LOCALE]
      Prints every text as JSON, to translate under "messages". LOCALE is one of ${LOCALES.join(', ')}.

  bh-shell --help | --version`;

const OPTIONS = {
  out: { type: 'string', short: 'o' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

function readConfig(file: string): Config {
  try {
    return browserConfigOf(readJsonFile(file));
  } catch (error) {
    if (!(error instanceof Problems)) throw error;
    const count = error.lines.length === 1 ? 'a problem' : `${error.lines.length} problems`;
    throw new Problems([
      `${file} has ${count}, so nothing was written:`,
      ...error.lines.map((line) => `  ${line}`),
    ]);
  }
}

function build([file, ...others]: string[], out: string | undefined): string {
  if (!file || others.length || !out)
    throw new Problems(['build takes one config file and --out FOLDER.', '', HELP]);
  const integrity = writeShell(readConfig(file), out);
  return `Wrote the shell to ${out}. Serve that folder, and put this on each page with its address:

  <link rel="stylesheet" href="…/reserve.css">
  <script src="…/bh-shell.js" async></script>

For Subresource Integrity, add: integrity="${integrity}" crossorigin="anonymous"`;
}

function texts([tag = 'en']: string[]): string {
  const locale = matchLocale(tag, BUILT_IN_LOCALES);
  if (!locale)
    throw new Problems([
      `There are texts in ${LOCALES.join(', ')}, and none in "${tag}". Translate one of those.`,
    ]);
  return JSON.stringify(textsIn(builtInLocale(locale)), null, 2);
}

function run(): string {
  const {
    values,
    positionals: [command, ...rest],
  } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.version) return __VERSION__;
  if (values.help || command === 'help') return HELP;
  if (command === 'build') return build(rest, values.out);
  if (command === 'texts') return texts(rest);
  throw new Problems([command ? `There is no command "${command}".` : 'Name a command.', '', HELP]);
}

try {
  console.log(run());
} catch (error) {
  // Node's own errors, for a bad option or a folder that cannot be written, have a code and say what is wrong.
  if (!(error instanceof Problems) && !(error as NodeJS.ErrnoException).code) throw error;
  console.error((error as Error).message);
  process.exitCode = 1;
}
