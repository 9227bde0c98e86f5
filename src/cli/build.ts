import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Config } from '../core/config/types.js';
import { Problems } from './problems.js';
import { reserveCssFor } from './reserve.js';
import { withConfig } from './with-config.js';

const DIST = path.resolve(fileURLToPath(import.meta.url), '../../..');

const read = (name: string): Buffer => readFileSync(path.join(DIST, name));

const filesUnder = (folder: string): string[] =>
  readdirSync(path.join(DIST, folder), { recursive: true, encoding: 'utf8' })
    .map((name) => path.join(folder, name))
    .filter((name) => statSync(path.join(DIST, name)).isFile());

const integrityOf = (content: string): string =>
  `sha384-${createHash('sha384').update(content).digest('base64')}`;

/** Whole or not at all, since the folder may be being served. */
function write(file: string, content: string | Buffer): void {
  mkdirSync(path.dirname(file), { recursive: true });
  const aside = `${file}.${process.pid}.tmp`;
  writeFileSync(aside, content);
  renameSync(aside, file);
}

/** Writes the files to serve, and gives the loader's integrity hash. It deletes nothing: open pages need old chunks. */
export function writeShell(config: Config, out: string): string {
  if (existsSync(out) && realpathSync(out) === realpathSync(DIST)) {
    throw new Problems(['--out is the package’s own dist folder. Choose one of your site’s.']);
  }
  const made = {
    'reserve.css': reserveCssFor(config, read('reserve.css').toString()),
    'consent-default.js': withConfig(read('consent-default.js').toString(), {
      consent: { revision: config.consent?.revision },
      cookies: { names: config.cookies?.names },
    }),
    // Last, so that no visitor gets a loader before its chunks.
    'bh-shell.js': withConfig(read('bh-shell.js').toString(), config),
  };
  const hashes = Object.fromEntries(
    Object.entries(made).map(([name, content]) => [name, integrityOf(content)]),
  );
  const copied = [...filesUnder('chunks'), ...filesUnder('assets'), 'THIRD-PARTY-NOTICES.txt'];
  for (const name of copied) write(path.join(out, name), read(name));
  for (const [name, content] of Object.entries(made)) write(path.join(out, name), content);
  write(path.join(out, 'integrity.json'), `${JSON.stringify(hashes, null, 2)}\n`);
  return integrityOf(made['bh-shell.js']);
}
