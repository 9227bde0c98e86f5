import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Config } from '../core/config/index.js';
import { scriptJson } from '../core/head/head.lazy.js';
import { Problems } from './problems.js';
import { reserveCssFor } from './reserve.js';
import { type Files, HASHES, NOTICES, writeFolder } from './write-folder.js';
import { includesOf, removeStaleIncludes } from './includes.js';
import { spacesToReserve } from '../core/content/spaces-to-reserve.lazy.js';

/** A script may be read in the encoding of the page around it, so all of it is ASCII. */
const inAscii = (text: string): string =>
  text.replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** A classic script of dist/ with a config inside. Its first line may be a hint to V8, which has to stay first. */
export function withConfig(script: string, config: object): string {
  const hint = /^\/\/#.*\n/.exec(script)?.[0] ?? '';
  return `${hint}{const bhBuiltConfig=${inAscii(scriptJson(config))};\n${script.slice(hint.length)}\n}\n`;
}

export const DIST = path.resolve(fileURLToPath(import.meta.url), '../../..');

const read = (name: string): Buffer => readFileSync(path.join(DIST, name));

const filesUnder = (folder: string): string[] =>
  readdirSync(path.join(DIST, folder), { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name.replaceAll(path.sep, '/')}`)
    .filter((name) => statSync(path.join(DIST, name)).isFile());

const integrityOf = (content: string): string =>
  `sha384-${createHash('sha384').update(content).digest('base64')}`;

type ConfiguredFile = 'reserve.css' | 'reserve.js' | 'consent-default.js' | 'bh-shell.js';

/** The files of dist/ that hold a part of the config. */
export const filesWithConfig = (config: Config): Record<ConfiguredFile, string> => ({
  'reserve.css': reserveCssFor(config, read('reserve.css').toString()),
  'reserve.js': withConfig(read('reserve.js').toString(), {
    spaces: spacesToReserve(config),
    cookie: config.cookies?.names?.['announcement-dismissed'],
  }),
  'consent-default.js': withConfig(read('consent-default.js').toString(), {
    consent: {
      revision: config.consent?.revision,
      days: config.consent?.days,
      regions: config.consent?.regions,
      region: config.consent?.region,
    },
    cookies: { names: config.cookies?.names },
  }),
  // Last, so that no visitor gets a loader before its chunks.
  'bh-shell.js': withConfig(read('bh-shell.js').toString(), config),
});

/** Writes the files to serve, and gives the loader's integrity hash. Old chunks stay, since open pages need them. */
export async function writeShell(config: Config, out: string): Promise<string> {
  if (existsSync(out) && realpathSync(out) === realpathSync(DIST)) {
    throw new Problems(['--out is the package’s own dist folder. Choose one of your site’s.']);
  }
  const made = filesWithConfig(config);
  const hashes = {
    ...(JSON.parse(read(HASHES).toString()) as object),
    ...Object.fromEntries(Object.entries(made).map(([name, content]) => [name, integrityOf(content)])),
  };
  const copied = [...filesUnder('chunks'), ...filesUnder('assets'), NOTICES];
  const files: Files = new Map(copied.map((name) => [name, read(name)]));
  const includes = await includesOf(config);
  for (const [name, content] of [...includes, ...Object.entries(made)]) files.set(name, content);
  writeFolder(out, files.set(HASHES, `${JSON.stringify(hashes, null, 2)}\n`));
  removeStaleIncludes(out, files);
  return integrityOf(made['bh-shell.js']);
}
