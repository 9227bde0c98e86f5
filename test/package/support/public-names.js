import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

/** The keys of each object in a JSON Schema, by the object's path. */
function configKeys({ properties = {}, additionalProperties }, at) {
  return [
    ...(Object.keys(properties).length ? [[at, Object.keys(properties)]] : []),
    ...Object.entries(properties).flatMap(([key, schema]) => configKeys(schema, `${at}.${key}`)),
    ...(additionalProperties ? configKeys(additionalProperties, `${at}.*`) : []),
  ];
}

/** The names that a build offers, by their kind. */
export async function publicNames(dist) {
  const read = (file) => readFileSync(path.join(dist, file), 'utf8');
  const load = (file) => import(pathToFileURL(path.resolve(dist, 'module', file)));
  const exported = (file) =>
    [...read(`module/${file}`).matchAll(/^export (?:type )?\{(.*?)\}/gms)].flatMap(([, list]) =>
      list.match(/\w+/g),
    );
  const tags = JSON.parse(read('custom-elements.json')).modules.flatMap(({ declarations }) => declarations);
  return Object.fromEntries([
    ...tags.flatMap((tag) =>
      ['attributes', 'slots', 'cssParts', 'cssProperties', 'events'].map((kind) => [
        `${tag.tagName} ${kind}`,
        tag[kind].map(({ name }) => name || '(default)'),
      ]),
    ),
    ...configKeys(JSON.parse(read('config.schema.json')), 'config'),
    ['BhShell', Object.keys((await load('index.js')).shell)],
    ['bh-shell', exported('index.d.ts')],
    ['bh-shell/server', exported('server/index.d.ts')],
  ]);
}
