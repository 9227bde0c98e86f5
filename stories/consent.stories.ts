import type { Meta } from '@storybook/web-components-vite';
import { consent } from './examples/consent.js';
import { controlsOf, storyOf } from './stage/story.js';

const TAG = 'bh-consent';

export default { title: 'Elements/Consent', argTypes: controlsOf(TAG) } satisfies Meta;

export const Box = storyOf(TAG, consent.Box);
export const Notice = storyOf(TAG, consent.Notice);
export const PanelUnderOptOut = storyOf(TAG, consent.PanelUnderOptOut);
export const Panel = storyOf(TAG, consent.Panel);
export const PanelAfterChoice = storyOf(TAG, consent.PanelAfterChoice);
export const PanelWithCookies = storyOf(TAG, consent.PanelWithCookies);
export const PanelWithServices = storyOf(TAG, consent.PanelWithServices);
export const Mobile = storyOf(TAG, consent.Mobile);
