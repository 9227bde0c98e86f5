import type { ArgTypes, StoryContext, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit-html';
import { action } from 'storybook/actions';
import { MAINTENANCE_MODES } from '../../dist/module/core/config/maintenance.js';
import { LOCALES } from '../../dist/module/i18n/locales.js';
import { IDENTITIES } from '../../dist/module/themes/identities.js';
import type { Example } from '../examples/example.js';
import type { Tag } from '../examples/index.js';
import { attributesOf } from './definitions.js';
import { ARABIC, type Visit } from './runtime.js';
import { Stage } from './stage.js';

const OPTIONS: Partial<Record<string, readonly string[]>> = {
  brand: Object.keys(IDENTITIES),
  locale: [...LOCALES, ...Object.keys(ARABIC.locales)],
  'page-lang': [...LOCALES, ...Object.keys(ARABIC.locales)],
  maintenance: MAINTENANCE_MODES,
  variant: ['simple'],
  sticky: ['', 'hide'],
  overlay: [''],
};

/** A control for each attribute of the element. */
export const controlsOf = (tag: Tag): Partial<ArgTypes> =>
  Object.fromEntries(
    attributesOf(tag).map((name) => [
      name,
      { type: 'string', control: OPTIONS[name] ? 'select' : 'text', options: OPTIONS[name] },
    ]),
  );

/** What the toolbar says, with the shell's events going to the Actions panel. */
export const visitOf = ({ globals: { brand, locale, persona } }: StoryContext): Visit => ({
  brand,
  locale,
  persona,
  log: (name, detail) => action(name)(detail),
});

export const storyOf = (tag: Tag, example: Example): StoryObj => ({
  args: example.attributes,
  parameters: { tag },
  globals: {
    ...(example.persona && { persona: example.persona }),
    ...(example.viewport && { viewport: { value: example.viewport } }),
  },
  render(args, context) {
    const chosen = Object.entries(args).filter(([, value]) => value !== undefined);
    const attributes = { ...example.attributes, ...Object.fromEntries(chosen) };
    const stage = new Stage(tag, { ...example, attributes }, visitOf(context));
    // Storybook renders again for a control or the toolbar, but calls `play` only the first time.
    // A control may also put the state out of reach, which is no fault.
    stage.play().catch(() => undefined);
    return html`${stage}`;
  },
  // The accessibility check waits for this.
  play: ({ canvasElement }) => canvasElement.querySelector<Stage>('story-stage')?.play(),
});
