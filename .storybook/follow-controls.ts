import type { Decorator } from '@storybook/web-components-vite';
import { useArgs, useGlobals } from 'storybook/preview-api';

/** Each story's brand and locale controls as they were at its last drawing. */
const lastSeen = new Map<string, unknown>();

/** Brand and locale have both a control and a toolbar menu. Whichever the designer changes, the other follows. */
export const followControls: Decorator = (story, { id, argTypes }) => {
  const [args, updateArgs] = useArgs();
  const [globals, updateGlobals] = useGlobals();
  for (const name of ['brand', 'locale']) {
    const value: unknown = args[name];
    const controlChanged = lastSeen.get(`${id} ${name}`) !== value;
    lastSeen.set(`${id} ${name}`, value);
    // A brand that only one story's config knows has no place in the toolbar.
    if (value === globals[name] || !argTypes[name]?.options?.includes(value)) continue;
    if (controlChanged) updateGlobals({ [name]: value });
    else updateArgs({ [name]: globals[name] });
  }
  return story();
};
