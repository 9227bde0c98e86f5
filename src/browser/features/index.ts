import { accountFeature } from '../../elements/account/feature.js';
import { consentFeature } from '../../elements/consent/feature.js';
import { currencyFeature } from '../../elements/currency/feature.js';
import { footer } from '../../elements/footer/index.js';
import { header } from '../../elements/header/index.js';
import { modalHostFeature } from '../../elements/modal-host/feature.js';
import { newsletterFeature } from '../../elements/newsletter/feature.js';
import { price } from '../../elements/price/index.js';
import type { Definition, Feature, ModalKind, Runtime } from '../../elements/runtime/definition.js';
import { weChatFeature } from '../../elements/wechat/feature.js';
import { contentFeature } from '../../elements/content/feature.js';

/** Every feature with a tag, a modal or work at start. The header is first: its attributes become the page's. */
const FEATURES = [
  { tags: [header] },
  { tags: [footer] },
  contentFeature,
  currencyFeature,
  { tags: [price] },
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

type Listed = (typeof FEATURES)[number];
type TagsOf<Each> = Each extends { tags: (infer Tag)[] } ? Tag : never;
type NamesOf<Each> = Each extends { modals: infer Modals } ? keyof Modals : never;
type ModalsOf<Each> = Each extends { modals: infer Modals }
  ? { [Name in keyof Modals]: Modals[Name] extends { unlisted: true } ? never : Name }[keyof Modals]
  : never;

/** Each tag's attributes. The DOM and JSX types, the manifest and the reference all come from here. */
export type TagAttributes = {
  [Each in TagsOf<Listed> as Each['tag']]: Each extends Definition<unknown, string, infer Own> ? Own : never;
};

export type AnyModalName = NamesOf<Listed>;

/** The modals that the script API opens. */
export type ModalName = ModalsOf<Listed>;
