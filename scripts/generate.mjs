// Adds to dist/ the files that describe the package to editors, browsers and lawyers.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { htmlData } from './generate/html-data.mjs';
import { manifestOf } from './generate/manifest.mjs';
import { notices } from './generate/notices.mjs';
import { configSchema } from './generate/schema.mjs';
import { readSource } from './generate/source.mjs';

const writeJson = (name, value) => writeFileSync(`dist/${name}`, `${JSON.stringify(value, null, 2)}\n`);
const integrityOf = (name) =>
  `sha384-${createHash('sha384')
    .update(readFileSync(`dist/${name}`))
    .digest('base64')}`;

const source = readSource();
const manifest = manifestOf(source);
writeJson('custom-elements.json', manifest);
writeJson('vscode.html-data.json', htmlData(manifest));
writeJson('config.schema.json', configSchema(source));
writeJson(
  'integrity.json',
  Object.fromEntries(['bh-shell.js', 'reserve.css'].map((name) => [name, integrityOf(name)])),
);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices());
