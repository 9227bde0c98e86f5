// Adds to a build the files that describe the package to editors, browsers and lawyers.
import { writeFileSync } from 'node:fs';
import { htmlData } from './generate/html-data.mjs';
import { manifestOf } from './generate/manifest.mjs';
import { notices } from './generate/notices.mjs';
import { configSchema } from './generate/schema.mjs';
import { readSource } from './generate/source.mjs';

export function generate(folder) {
  const writeJson = (name, value) =>
    writeFileSync(`${folder}/${name}`, `${JSON.stringify(value, null, 2)}\n`);
  const source = readSource();
  const manifest = manifestOf(source);
  writeJson('custom-elements.json', manifest);
  writeJson('vscode.html-data.json', htmlData(manifest));
  writeJson('config.schema.json', configSchema(source));
  writeFileSync(`${folder}/THIRD-PARTY-NOTICES.txt`, notices());
}
