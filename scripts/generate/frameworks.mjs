import { elementsOf } from './manifest.mjs';

const IMPORTS = "import type { ShellElement, ShellEventMap, TagAttributes } from './module/index.js';";

const pascalCase = (name) => name.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());

const member = (indent, description, declaration) =>
  `${indent}/** ${description} */\n${indent}${declaration};`;

const listeners = (indent, events, namesOf) =>
  events.flatMap(({ name, description }) =>
    namesOf(name).map((key) =>
      member(indent, description, `'${key}'?: (event: ShellEventMap['${name}']) => void`),
    ),
  );

/** One member for each tag. `wrap` gives its type from that of its attributes and listeners. */
function tagMembers(manifest, { attributeName, listenerNames, wrap }) {
  return elementsOf(manifest)
    .map(({ tagName, description, attributes, events }) => {
      const members = [
        ...attributes.map((attribute) =>
          member(
            '      ',
            attribute.description,
            `'${attributeName(attribute)}'?: TagAttributes['${tagName}']['${attribute.name}']`,
          ),
        ),
        ...listeners('      ', events, listenerNames),
      ];
      return member('    ', description, `'${tagName}': ${wrap(tagName, `{\n${members.join('\n')}\n    }`)}`);
    })
    .join('\n');
}

/** Vue's checker reads `amount-high` in a template as `amountHigh`, and `@bh-navigate` as `onBhNavigate`. */
export const vueTypes = (manifest) => `import type { HTMLAttributes, PublicProps } from 'vue';
${IMPORTS}

declare module 'vue' {
  interface HTMLAttributes {
    /** The slot of the custom element that this one stands in. */
    slot?: string;
  }
  interface GlobalComponents {
${tagMembers(manifest, {
  attributeName: ({ fieldName }) => fieldName,
  listenerNames: (name) => [`on${pascalCase(name)}`],
  wrap: (tag, own) => `new () => ShellElement<'${tag}'> & { $props: HTMLAttributes & PublicProps & ${own} }`,
})}
  }
}
`;

const svelteListeners = (name) => [`on${name}`, `on:${name}`];

export const svelteTypes = (manifest, events) => `import type { HTMLAttributes } from 'svelte/elements';
${IMPORTS}

declare module 'svelte/elements' {
  interface SvelteDocumentAttributes {
${listeners('    ', events, svelteListeners).join('\n')}
  }
  interface SvelteHTMLElements {
${tagMembers(manifest, {
  attributeName: ({ name }) => name,
  listenerNames: svelteListeners,
  wrap: (tag, own) => `HTMLAttributes<ShellElement<'${tag}'>> & ${own}`,
})}
  }
}
`;
