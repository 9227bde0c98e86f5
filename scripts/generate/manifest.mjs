import { alternativesOf } from './source.mjs';

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** Reads each `@kind name - description` of a doc comment. A default slot has no name. */
const entriesOf = (tags, kind) =>
  tags
    .filter(([name]) => name === kind)
    .map(([, text]) => {
      const [, name = '', description] = /^(\w[\w-]*)?\s*(?:- (.*))?$/s.exec(text) ?? [];
      if (!name && !description)
        throw new Error(`"@${kind} ${text}" must read "@${kind} name - description".`);
      return { name, description };
    });

export const eventsOf = ({ type, membersOf }) =>
  membersOf(type('EventDetails')).map(({ name, description, written }) => ({
    name,
    description,
    type: { text: `CustomEvent<${written}>` },
  }));

function declarationOf(source, { name: tagName, type }) {
  const { checker, membersOf } = source;
  const { description, tags, isPlainText } = source.definitionOf(tagName);
  const typeText = (union) =>
    alternativesOf(union)
      .map((each) => (each.isIntersection() ? 'string' : checker.typeToString(each).replaceAll('"', "'")))
      .join(' | ');
  const attributes = membersOf(type).map(({ name, description, type }) => ({
    name,
    fieldName: camelCase(name),
    description,
    type: { text: typeText(type) },
  }));
  const fired = entriesOf(tags, 'fires').map(({ name }) => name);
  const tokens = isPlainText ? [] : membersOf(source.type('Theme'));

  return {
    kind: 'class',
    customElement: true,
    name: camelCase(`-${tagName}`),
    tagName,
    description,
    superclass: { name: 'HTMLElement', package: 'global:' },
    attributes,
    members: attributes.map(({ name, fieldName, ...rest }) => ({
      kind: 'field',
      name: fieldName,
      attribute: name,
      reflects: true,
      ...rest,
    })),
    slots: entriesOf(tags, 'slot'),
    cssParts: entriesOf(tags, 'csspart'),
    cssProperties: tokens.map(({ name, description }) => ({ name: `--bh-${name}`, description })),
    events: eventsOf(source).filter(({ name }) => fired.includes(name)),
  };
}

/** The Custom Elements Manifest. The stock analyzer looks for classes, and ours are made at run time. */
export function manifestOf(source) {
  const path = 'dist/module/index.js';
  const declarations = source
    .membersOf(source.type('TagAttributes'))
    .map((tag) => declarationOf(source, tag));
  const exports = declarations.map(({ name, tagName }) => ({
    kind: 'custom-element-definition',
    name: tagName,
    declaration: { name, module: path },
  }));
  return { schemaVersion: '2.1.0', modules: [{ kind: 'javascript-module', path, declarations, exports }] };
}

export const elementsOf = (manifest) => manifest.modules.flatMap(({ declarations }) => declarations);

/** The literal values in an attribute's type. */
export const valuesOf = ({ type }) =>
  [...type.text.matchAll(/'([^']*)'/g)].flatMap(([, value]) => value || []);
