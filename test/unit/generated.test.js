import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import subset from 'semver/ranges/subset.js';
import { expect, test } from 'vitest';
import Ajv from 'ajv';
import { DEFINITIONS } from '../../dist/module/browser/features/index.js';
import { COOKIE_NAMES } from '../../dist/module/core/config/cookies.js';
import { ENDPOINTS } from '../../dist/module/core/config/integrations.js';
import { COMMON_ATTRIBUTES } from '../../dist/module/elements/runtime/definition.js';
import { shell } from '../../dist/module/index.js';
import { elementsOf } from '../../scripts/generate/manifest.mjs';
import { reference } from '../../scripts/generate/reference.mjs';
import { NEXT_RECIPE, readDoc, recipe } from '../support/recipes.js';

const read = (file) => readFileSync(file, 'utf8');
const readJson = (file) => JSON.parse(read(file));
const manifest = readJson(readJson('package.json').customElements);
const namesOf = (entries) => entries.map(({ name }) => name).sort();

/** The source of a folder's components, and of every component that they import. */
function markupOf(folder) {
  const files = new Set(
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith('.tsx'))
      .map((name) => path.join(folder, name)),
  );
  for (const file of files) {
    for (const [, name] of read(file).matchAll(/from '(\..+)\.js'/g)) {
      const imported = path.join(file, '..', `${name}.tsx`);
      if (existsSync(imported)) files.add(imported);
    }
  }
  return [...files].map(read).join('\n');
}

const matchesIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))].sort();

// A modal is drawn in the modal host, whichever folder holds it; the consent panel is the exception.
const DRAWN_BY_MODAL_HOST = { 'bh-currency': ['dialog'] };
const MODALS_WITH_SLOTS = { 'bh-modal-host': ['src/elements/account'] };
const FORM_SLOTS = {
  'bh-modal-host': matchesIn(read('src/elements/account/login-screens.lazy.ts'), /slot: '(.+?)'/g),
};

test('the manifest follows its standard and has every defined element', () => {
  const ajv = new Ajv();
  ajv.validate(readJson('node_modules/custom-elements-manifest/schema.json'), manifest);
  expect(ajv.errors).toBeNull();
  expect(
    elementsOf(manifest)
      .map(({ tagName }) => tagName)
      .sort(),
  ).toEqual(DEFINITIONS.map(({ tag }) => tag).sort());
});

for (const { tagName, attributes, cssParts, slots } of elementsOf(manifest)) {
  test(`the manifest has the attributes, parts and slots of ${tagName}`, () => {
    const folder = `elements/${tagName.replace('bh-', '')}`;
    const definition = DEFINITIONS.find(({ tag }) => tag === tagName);
    expect(namesOf(attributes)).toEqual([...COMMON_ATTRIBUTES, ...definition.attributes].sort());

    const markup = [`src/${folder}`, ...(MODALS_WITH_SLOTS[tagName] ?? [])].map(markupOf).join('\n');
    const parts = matchesIn(markup, /\spart="(.+?)"/g).filter(
      (part) => !DRAWN_BY_MODAL_HOST[tagName]?.includes(part),
    );
    expect(namesOf(cssParts)).toEqual(parts);
    const slotNames = matchesIn(markup, /<slot(.*?)>/g).flatMap((rest) =>
      rest.includes('name=') ? matchesIn(rest.replace(/className=".*?"/, ''), /['"]([\w-]+)['"]/g) : [''],
    );
    expect(namesOf(slots)).toEqual([...slotNames, ...(FORM_SLOTS[tagName] ?? [])].sort());
  });
}

test('the editor data suggests the brands', () => {
  const header = readJson('dist/vscode.html-data.json').tags.find(({ name }) => name === 'bh-header');
  expect(header.attributes.find(({ name }) => name === 'brand').values).toContainEqual({
    name: 'cars-online',
  });
});

test('the schema takes a good config and refuses a bad one', () => {
  const isValid = new Ajv().compile(readJson('dist/config.schema.json'));
  for (const good of [
    JSON.parse(recipe('config', 'config.html').replace(/<.*>/g, '')),
    { locale: 'nl_BE', consent: { revision: 2 }, flags: { bootstrap: { a: true, b: { c: null } } } },
    {
      redirects: {
        production: true,
        sites: { us: { hosts: ['old.example.com'], slugs: { news: { a: 1 } } } },
      },
    },
  ]) {
    expect(isValid(good) || isValid.errors).toBe(true);
  }
  for (const bad of [
    { brnad: 'us' },
    { maintenance: 'half' },
    { links: { nowhere: '/' } },
    { brands: { us: { hosts: 'example.com' } } },
    { brands: { us: { theme: { colour: 'red' } } } },
    { messages: { en: { noSuchKey: 'x' } } },
    { redirects: { sites: { us: {} } } },
  ]) {
    expect(isValid(bad), JSON.stringify(bad)).toBe(false);
  }
});

test('the content’s schema takes the manual’s file, and no key of the config’s own', () => {
  const isValid = new Ajv().compile(readJson('dist/content.schema.json'));
  expect(isValid(JSON.parse(recipe('content', 'content.json'))) || isValid.errors).toBe(true);
  for (const bad of [
    { apiBase: '/' },
    { brands: { us: { name: 'x' } } },
    { announcement: { text: 'a', until: '2027-03-14T18:00' } },
  ])
    expect(isValid(bad), JSON.stringify(bad)).toBe(false);
});

test('the notices cover the runtime packages, fonts, flags and icons', () => {
  const packages = Object.keys(readJson('package.json').dependencies).filter(
    (name) => !name.startsWith('@types/'),
  );
  const assets = ['@fontsource/arimo', 'country-flag-icons', 'simple-icons'];
  const listed = matchesIn(read('dist/THIRD-PARTY-NOTICES.txt'), /^=+\n(\S+) \d/gm);
  expect(listed).toEqual(expect.arrayContaining([...packages, 'scheduler', ...assets]));
});

test('every Node that we claim suits all that we depend on', () => {
  const ours = readJson('package.json').engines.node;
  const unsuited = Object.entries(readJson('package-lock.json').packages).filter(
    ([, { dev, engines }]) => !dev && engines?.node && !subset(ours, engines.node),
  );
  expect(unsuited.map(([name, { engines }]) => `${name} ${engines.node}`)).toEqual([]);
});

test('docs/reference.md is current', async () => {
  expect(readDoc('reference'), 'Run `npm run docs`.').toBe(await reference());
});

test('the manual names every member of the script API, every cookie and every endpoint', () => {
  expect(matchesIn(readDoc('script-api'), /^\| `(\w+)/gm)).toEqual(
    expect.arrayContaining(Object.keys(shell)),
  );
  expect(matchesIn(readDoc('cookies'), /`([\w-]+)`/g)).toEqual(expect.arrayContaining([...COOKIE_NAMES]));
  for (const [name, route] of Object.entries(ENDPOINTS))
    expect(readDoc('api')).toMatch(new RegExp(`^\\| \\[\`${name}\`.*${route || 'no default'}`, 'm'));
});

test('every link in the manual leads to a file, and to a heading in it', () => {
  const pages = ['README.md', 'CHANGELOG.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const broken = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      matchesIn(read(page), /\]\((?!https:)([^)]+)\)/g)
        .filter((link) => {
          const [file, anchor] = link.split('#');
          const target = file ? path.join(path.dirname(page), file) : page;
          if (!anchor || !existsSync(target)) return !existsSync(target);
          return !matchesIn(read(target), /^#+ (.*)/gm)
            .map(anchorOf)
            .includes(anchor);
        })
        .map((link) => `${page}: ${link}`),
    );
  expect(broken).toEqual([]);
});

test.each([
  ['frameworks', 'vue', ['tsconfig.json', 'vite.config.ts', 'src/main.ts']],
  ['frameworks', 'svelte', ['src/Layout.svelte']],
  ['static-sites', 'eleventy', ['eleventy.config.js', '_includes/page.njk']],
])('docs/%s.md shows examples/%s as it is', (page, example, names) => {
  for (const name of names) expect(recipe(page, name)).toBe(read(`examples/${example}/${name}`));
});

test('the first recipe for Next.js takes 50 lines at most, its lot page included', () => {
  const lines = NEXT_RECIPE.flatMap((name) => recipe('frameworks', name).split('\n'));
  expect(lines.filter(Boolean).length).toBeLessThanOrEqual(50);
});
