import { COMMON_ATTRIBUTES } from '../../dist/module/elements/base/definition.js';
import { consent } from '../../dist/module/elements/consent/index.js';
import { currency } from '../../dist/module/elements/currency/index.js';
import { footer } from '../../dist/module/elements/footer/index.js';
import { header } from '../../dist/module/elements/header/index.js';
import { modalHost } from '../../dist/module/elements/modal-host/index.js';
import { price } from '../../dist/module/elements/price/index.js';
import type { Tag } from '../examples/index.js';

export const DEFINITIONS = Object.fromEntries(
  [header, footer, currency, price, consent, modalHost].map((definition) => [definition.tag, definition]),
);

export const attributesOf = (tag: Tag): string[] => [
  ...COMMON_ATTRIBUTES,
  ...(DEFINITIONS[tag]?.attributes ?? []),
];
