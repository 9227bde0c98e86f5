#!/usr/bin/env node
/// <reference types="node" />
import path from 'node:path';
import { parseArgs } from 'node:util';
import { LOCALES } from '../i18n/locales.js';
import { writeShell } from './build.js';
import { serveProject } from './dev/server.js';
import { writeStarter } from './init.js';
import { Problems } from './problems.js';
import { approve, reviewFiles } from './review.js';
import { textsToTranslate, writeTexts } from './texts.js';

declare const __VERSION__: string;

const DEFAULT_PORT = '4180';

const HELP = `Usage:
  bh-shell init
      Writes a shell.json to start from. It never overwrites one.

  bh-shell dev CONFIG.json [--content CONTENT.json] [--port N]
      Serves that shell, a preview and a stand-in backend, on this machine alone. The port is ${DEFAULT_PORT} by default.

  bh-shell build CONFIG.json --out FOLDER
      Writes the files to serve, with the config inside bh-shell.js, and the header and footer as HTML to include.
      A config with any problem writes nothing; one with hints alone is built. No file in FOLDER is deleted.

  bh-shell check CONFIG.json [--content CONTENT.json]
      Lists the problems and hints that build would, and those of a content file. It writes nothing.

  bh-shell texts [SOURCE] [--locale TAG] [--out FILE]
      Prints every text as JSON, to translate under "messages", or writes them to FILE.
      TAG is the language to translate into, whose plural forms they get. SOURCE is one of ${LOCALES.join(', ')}.

  bh-shell --help | --version`;

const OPTIONS = {
  content: { type: 'string' },
  locale: { type: 'string' },
  out: { type: 'string', short: 'o' },
  port: { type: 'string', short: 'p' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const OPTIONS_OF: Partial<Record<string, string[]>> = {
  init: [],
  dev: ['content', 'port'],
  build: ['out'],
  check: ['content'],
  texts: ['locale', 'out'],
};

const misuse = (message: string): Problems => new Problems([message, '', HELP]);

function init(files: string[]): string {
  if (files.length) throw misuse('init takes no file. It writes shell.json in this folder.');
  return writeStarter();
}

function dev(
  [file, ...others]: string[],
  { content, port = DEFAULT_PORT }: { content?: string; port?: string },
): Promise<string> {
  if (!file || others.length) throw misuse('dev takes one config file. To get one, run: npx bh-shell init');
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new Problems([`--port takes a number from 0 to 65535, not "${port}".`]);
  return serveProject(file, content, Number(port));
}

function check([file, ...others]: string[], content: string | undefined): string {
  if (!file || others.length)
    throw misuse('check takes one config file. Name a content file with --content.');
  approve(reviewFiles(file, content));
  return content ? `${file} and ${content} have no problems.` : `${file} has no problems.`;
}

async function build([file, ...others]: string[], out: string | undefined): Promise<string> {
  if (!file || others.length || !out) throw misuse('build takes one config file and --out FOLDER.');
  const config = approve(reviewFiles(file, undefined, ', so nothing was written'));
  const integrity = await writeShell(config, out);
  return `Wrote the shell to ${out}. Serve that folder, and put this on each page with its address:

  <link rel="stylesheet" href="…/reserve.css">
  <script src="…/bh-shell.js" async></script>

To have the header and footer in a page's first paint, include the files in ${path.join(out, 'html')}.
For Subresource Integrity, add: integrity="${integrity}" crossorigin="anonymous"`;
}

function texts([source]: string[], { locale, out }: { locale?: string; out?: string }): string {
  const json = textsToTranslate(source, locale);
  return out ? writeTexts(json, out) : json;
}

function run(): string | Promise<string> {
  const {
    values,
    positionals: [command, ...rest],
  } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.version) return __VERSION__;
  if (values.help || command === 'help') return HELP;
  if (!command) throw misuse('Name a command.');
  if (!Object.hasOwn(OPTIONS_OF, command)) throw misuse(`There is no command "${command}".`);
  const stray = Object.keys(values).find((name) => !OPTIONS_OF[command]?.includes(name));
  if (stray) throw misuse(`--${stray} is not for the ${command} command.`);
  if (command === 'init') return init(rest);
  if (command === 'dev') return dev(rest, values);
  if (command === 'build') return build(rest, values.out);
  return command === 'check' ? check(rest, values.content) : texts(rest, values);
}

try {
  console.log(await run());
} catch (error) {
  // Node's own errors, for a bad option or a folder that cannot be written, have a code and say what is wrong.
  if (!(error instanceof Problems) && !(error as NodeJS.ErrnoException).code) throw error;
  console.error((error as Error).message);
  process.exitCode = 1;
}
