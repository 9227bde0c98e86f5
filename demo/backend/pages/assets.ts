import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';

type Load = () => Promise<string | Uint8Array<ArrayBuffer>>;

const { resolve } = createRequire(import.meta.url);

const LIT_MODULES = [
  'lit-html.js',
  'directive.js',
  'directive-helpers.js',
  'directives/repeat.js',
  'directives/live.js',
];
const CLIENT_MODULES = ['main', 'view', 'arrivals'];

/** Strips the types, and points lit-html's name at its URL: an import map would be an inline script. */
async function compile(name: string): Promise<string> {
  const { default: ts } = await import('typescript');
  const source = await readFile(new URL(`client/${name}.ts`, import.meta.url), 'utf8');
  const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ES2022 };
  return ts
    .transpileModule(source, { compilerOptions })
    .outputText.replace("from 'lit-html'", "from 'lit-html/lit-html.js'")
    .replaceAll("from 'lit-html/", "from './lit-html/");
}

const ASSETS = new Map<string, Load>([
  ['pages.css', () => readFile(new URL('pages.css', import.meta.url))],
  ['serif.woff2', () => readFile(resolve('@fontsource/newsreader/files/newsreader-latin-400-normal.woff2'))],
  ['sans.woff2', () => readFile(resolve('@fontsource/arimo/files/arimo-latin-400-normal.woff2'))],
  ...CLIENT_MODULES.map((name): [string, Load] => [`${name}.js`, () => compile(name)]),
  // Node resolves the package to its build for servers, one folder below the one for browsers.
  ...LIT_MODULES.map((name): [string, Load] => [
    `lit-html/${name}`,
    () => readFile(join(dirname(resolve('lit-html')), '..', name)),
  ]),
]);

export function assetRoutes(): Hono {
  const app = new Hono();
  for (const [name, load] of ASSETS) {
    app.get(`/${name}`, async (c) => {
      c.header('Content-Type', getMimeType(name));
      return c.body(await load());
    });
  }
  return app;
}
