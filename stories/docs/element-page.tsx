import { Markdown, Source, Story, Title, useOf } from '@storybook/addon-docs/blocks';
import type { ReactNode } from 'react';
import manifest from '../../dist/custom-elements.json';
import type { Tag } from '../examples/index.js';
import { snippetOf } from './snippet.js';

interface Entry {
  name: string;
  description?: string;
}

const ELEMENTS = manifest.modules.flatMap(({ declarations }) => declarations);

/** Tall enough for the first story of each, at any width. */
const HEIGHTS: Record<Tag, string> = {
  'bh-header': '180px',
  'bh-footer': '680px',
  'bh-currency': '120px',
  'bh-price': '120px',
  'bh-consent': '300px',
  'bh-modal-host': '560px',
};

function Table({ title, entries }: { title: string; entries: Entry[] }): ReactNode {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {entries.length ? (
        <table>
          <tbody>
            {entries.map(({ name, description = '' }) => (
              <tr key={name}>
                <th scope="row" style={{ textAlign: 'left', whiteSpace: 'nowrap' }}>
                  {name ? <code>{name}</code> : 'The default slot'}
                </th>
                <td style={{ width: '100%' }}>
                  <Markdown options={{ forceInline: true }}>{description}</Markdown>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p>None.</p>
      )}
    </section>
  );
}

/** An element's docs page, from the manifest that editors read too. */
export function ElementPage(): ReactNode {
  const { story } = useOf('story', ['story']);
  const tag = story.parameters.tag as Tag;
  const element = ELEMENTS.find(({ tagName }) => tagName === tag);
  if (!element) throw new Error(`dist/custom-elements.json has no <${tag}>. Run npm run build.`);
  return (
    <>
      <Title>{`<${tag}>`}</Title>
      <Markdown>{element.description}</Markdown>
      {/* In a frame of its own, or a modal would cover this page. */}
      <Story of={story.moduleExport} inline={false} height={HEIGHTS[tag]} />
      <Source language="html" code={snippetOf(tag)} />
      <Table title="Attributes" entries={element.attributes} />
      <Table title="Slots" entries={element.slots} />
      <Table title="Parts" entries={element.cssParts} />
      <Table title="Events" entries={element.events} />
      <Table title="CSS properties" entries={element.cssProperties} />
    </>
  );
}
