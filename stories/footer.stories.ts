import type { Meta } from '@storybook/web-components-vite';
import { footer } from './examples/footer.js';
import { controlsOf, storyOf } from './stage/story.js';

const TAG = 'bh-footer';

export default { title: 'Elements/Footer', argTypes: controlsOf(TAG) } satisfies Meta;

export const Default = storyOf(TAG, footer.Default);
export const NewsletterSubmitting = storyOf(TAG, footer.NewsletterSubmitting);
export const NewsletterSuccess = storyOf(TAG, footer.NewsletterSuccess);
export const NewsletterError = storyOf(TAG, footer.NewsletterError);
export const NewsletterEmailMissing = storyOf(TAG, footer.NewsletterEmailMissing);
export const NewsletterEmailInvalid = storyOf(TAG, footer.NewsletterEmailInvalid);
export const NewsletterBanner = storyOf(TAG, footer.NewsletterBanner);
export const FullMaintenance = storyOf(TAG, footer.FullMaintenance);
export const WithWeChat = storyOf(TAG, footer.WithWeChat);
export const OwnMenus = storyOf(TAG, footer.OwnMenus);
export const AddressAndBadge = storyOf(TAG, footer.AddressAndBadge);
export const Extra = storyOf(TAG, footer.Extra);
export const Simple = storyOf(TAG, footer.Simple);
export const DarkTheme = storyOf(TAG, footer.DarkTheme);
export const Mobile = storyOf(TAG, footer.Mobile);
