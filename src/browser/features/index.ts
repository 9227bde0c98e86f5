import { accountFeature } from '../../elements/account/feature.js';
import { consentFeature } from '../../elements/consent/feature.js';
import { currencyFeature } from '../../elements/currency/feature.js';
import { footerFeature } from '../../elements/footer/feature.js';
import { headerFeature } from '../../elements/header/feature.js';
import { modalHostFeature } from '../../elements/modal-host/feature.js';
import { newsletterFeature } from '../../elements/newsletter/feature.js';
import { priceFeature } from '../../elements/price/feature.js';
import type { Runtime } from '../../elements/runtime/definition.js';
import type { Feature } from '../../elements/runtime/feature.js';
import type { ModalKind } from '../../elements/runtime/modal-kind.js';
import { weChatFeature } from '../../elements/wechat/feature.js';

/** Every feature with a tag, a modal or work at start. The header is first: its attributes speak for the page. */
export const FEATURES = [
  headerFeature,
  footerFeature,
  currencyFeature,
  priceFeature,
  consentFeature,
  modalHostFeature,
  accountFeature,
  newsletterFeature,
  weChatFeature,
];

const features: Feature[] = FEATURES;

export const DEFINITIONS = features.flatMap(({ tags = [] }) => tags);

export const MODAL_KINDS: Record<string, ModalKind> = Object.fromEntries(
  features.flatMap(({ modals = {} }) => Object.entries(modals)),
);

export function startFeatures(runtime: Runtime): void {
  for (const feature of features) feature.start?.(runtime);
}
