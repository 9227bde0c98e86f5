import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit-html';
import { IDENTITIES } from '../dist/module/themes/identities.js';
import { EXAMPLES } from './examples/index.js';
import './sheet.css';
import { Stage } from './stage/stage.js';
import { visitOf } from './stage/story.js';

export default { title: 'Brands/Side by side', tags: ['!autodocs'] } satisfies Meta;

const inEveryBrand = (tag: 'bh-header' | 'bh-footer'): StoryObj => ({
  render: (_, context) =>
    html`${Object.keys(IDENTITIES).map(
      (brand) => html`
        <h2 class="caption">${brand}</h2>
        ${new Stage(tag, { ...EXAMPLES[tag].Default, path: '/auctions/upcoming/' }, { ...visitOf(context), brand })}
      `,
    )}`,
});

export const Headers = inEveryBrand('bh-header');
export const Footers = inEveryBrand('bh-footer');
