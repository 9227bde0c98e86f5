import type { Meta } from '@storybook/web-components-vite';
import { header } from './examples/header.js';
import { controlsOf, storyOf } from './stage/story.js';

const TAG = 'bh-header';

export default { title: 'Elements/Header', argTypes: controlsOf(TAG) } satisfies Meta;

export const Default = storyOf(TAG, header.Default);
export const LoggedIn = storyOf(TAG, header.LoggedIn);
export const ActiveSection = storyOf(TAG, header.ActiveSection);
export const CurrencySelected = storyOf(TAG, header.CurrencySelected);
export const LanguageMenu = storyOf(TAG, header.LanguageMenu);
export const SkipLink = storyOf(TAG, header.SkipLink);
export const Navigating = storyOf(TAG, header.Navigating);
export const PartialMaintenance = storyOf(TAG, header.PartialMaintenance);
export const FullMaintenance = storyOf(TAG, header.FullMaintenance);
export const UntranslatedPage = storyOf(TAG, header.UntranslatedPage);
export const SlottedLogo = storyOf(TAG, header.SlottedLogo);
export const ImageLogo = storyOf(TAG, header.ImageLogo);
export const PartnerPage = storyOf(TAG, header.PartnerPage);
export const Mobile = storyOf(TAG, header.Mobile);
export const MobileMenu = storyOf(TAG, header.MobileMenu);
