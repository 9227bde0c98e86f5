import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { LINKS } from '../../dist/module/core/config/links.js';
import { texts as painted } from '../../dist/module/i18n/en/painted.js';
import { texts as screens } from '../../dist/module/i18n/en/screens.lazy.js';
import { BASE_THEME } from '../../dist/module/themes/themes.js';
import { elementsOf, eventsOf, valuesOf } from './manifest.mjs';
import { readSource } from './source.mjs';

export const REFERENCE_FILE = 'docs/reference.md';

const code = (text) => (text ? `\`${text}\`` : '');
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (heads, rows) =>
  rows.length ? [heads, heads.map(() => '-'), ...rows].map(row).join('\n') : '';
const described = (head, entries) =>
  table(
    [head, 'Meaning'],
    entries.map(({ name, description }) => [code(name) || '(default)', description]),
  );
const readBuilt = (name) => JSON.parse(readFileSync(`dist/${name}`, 'utf8'));

const attributeTable = (attributes) =>
  table(
    ['Attribute', 'Property', 'Values', 'Meaning'],
    attributes.map((each) => [
      code(each.name),
      code(each.fieldName),
      valuesOf(each).map(code).join(', '),
      each.description,
    ]),
  );

/** A row for each documented key. The redirects' keys have a page of their own. */
function configRows({ properties = {}, additionalProperties }, prefix = '') {
  const listed = Object.entries(properties).flatMap(([key, schema]) => {
    const types = (schema.anyOf ?? [schema]).flatMap(({ type = 'object' }) => type);
    const type = schema.enum?.map(code).join(', ') ?? types.join(' or ');
    return [
      ...(schema.description ? [[code(prefix + key), type, schema.description]] : []),
      ...(['redirects', 'theme'].includes(key) ? [] : configRows(schema, `${prefix}${key}.`)),
    ];
  });
  return additionalProperties ? [...listed, ...configRows(additionalProperties, `${prefix}{id}.`)] : listed;
}

/** The text of docs/reference.md, from the last build. */
export async function reference() {
  const elements = elementsOf(readBuilt('custom-elements.json'));
  const isCommon = ({ name }) =>
    elements.every(({ attributes }) => attributes.some((other) => other.name === name));
  const [{ attributes, cssProperties }] = elements;

  const sections = [
    '# Reference',
    '`npm run docs` writes this page from the source.',
    '## Attributes of every element',
    'Attributes are live, and each has a property. A bad value logs one warning and counts as unset.',
    attributeTable(attributes.filter(isCommon)),
    ...elements.flatMap((element) => [
      `## ${element.tagName}`,
      element.description,
      attributeTable(element.attributes.filter((each) => !isCommon(each))),
      described('Slot', element.slots),
      described('Part', element.cssParts),
    ]),
    '## CSS properties',
    'See [Theming](theming.md). The defaults are those of the `main` brand.',
    table(
      ['Property', 'Meaning', 'Default'],
      cssProperties.map(({ name, description }) => [
        code(name),
        description,
        code(BASE_THEME[name.replace('--bh-', '')]),
      ]),
    ),
    '## Events',
    'Listen on `document`. See [Script API](script-api.md#events).',
    table(
      ['Event', '`detail`', 'When'],
      eventsOf(readSource()).map(({ name, type, description }) => [
        code(name),
        code(/<(.*)>/s.exec(type.text)[1]),
        description,
      ]),
    ),
    '## Config keys',
    'See [Config](config.md), and [Redirects](redirects.md#config) for the keys under `redirects`.',
    table(['Key', 'Type', 'Meaning'], configRows(readBuilt('config.schema.json'))),
    '## Links',
    'The names under `links` and `brands.{id}.links`. [Config](config.md#links) lists where brands differ.',
    table(
      ['Name', 'Default'],
      Object.entries(LINKS).map((entry) => entry.map(code)),
    ),
    '## Message keys',
    'The keys under `messages.{locale}`.',
    table(
      ['Key', 'English'],
      Object.entries({ ...painted, ...screens }).map(([key, text]) => [code(key), text]),
    ),
  ];
  return format(sections.join('\n\n'), { ...(await resolveConfig(REFERENCE_FILE)), parser: 'markdown' });
}
