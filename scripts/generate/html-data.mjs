import { elementsOf, valuesOf } from './manifest.mjs';

/** Completion for VS Code's `html.customData` setting. */
export const htmlData = (manifest) => ({
  version: 1.1,
  tags: elementsOf(manifest).map(({ tagName, description, attributes }) => ({
    name: tagName,
    description,
    attributes: attributes.map((attribute) => ({
      name: attribute.name,
      description: { kind: 'markdown', value: attribute.description },
      values: valuesOf(attribute).map((name) => ({ name })),
    })),
  })),
});
