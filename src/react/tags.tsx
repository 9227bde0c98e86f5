'use client';

import '../index.js';
import { createElement, type HTMLAttributes, type ReactNode, type RefAttributes } from 'react';
import type { TagAttributes } from '../browser/features/index.js';
import type { CamelCase, ShellElement } from '../browser/script-api/types.js';
import type { Attributes } from '../core/site/site.js';
import { consent } from '../elements/consent/index.js';
import { currency } from '../elements/currency/index.js';
import { footer } from '../elements/footer/index.js';
import { header } from '../elements/header/index.js';
import { modalHost } from '../elements/modal-host/index.js';
import { price } from '../elements/price/index.js';
import { COMMON_ATTRIBUTES, type Definition } from '../elements/runtime/definition.js';
import { attributeText, propertyName } from '../elements/runtime/element.js';
import { renderShadow, setPageAttributes } from '../server/render/element.js';
import { isShared, type Served, useIsFromServer, useServed } from './served.js';

type Tag = keyof TagAttributes;

/** A tag's attributes in camel case, beside those of any HTML element. */
export type TagProps<Name extends Tag> = HTMLAttributes<ShellElement<Name>> &
  RefAttributes<ShellElement<Name>> & {
    [Attribute in keyof TagAttributes[Name] as CamelCase<Attribute>]: TagAttributes[Name][Attribute];
  };

/** Parts a tag's own attributes, in either spelling, from the props that React handles. */
function splitProps(definition: Definition, props: object): [Attributes, Record<string, unknown>] {
  const names = [...COMMON_ATTRIBUTES, ...definition.attributes];
  const attributes: Attributes = {};
  const others: Record<string, unknown> = {};
  for (const [prop, value] of Object.entries(props)) {
    const name = names.find((each) => each === prop || propertyName(each) === prop);
    if (!name) others[prop] = value;
    else attributes[name] = attributeText(value);
  }
  return [attributes, others];
}

/** The HTML parser turns this template into the shadow root, so React never meets it in the browser. */
function shadowTemplate(definition: Definition, attributes: Attributes, served: Served): ReactNode {
  if (definition.setsPageAttributes && !isShared(served)) setPageAttributes(served.shell, attributes);
  // Without a request no host tells whose page this is, but a path that the page names is one of the brand's.
  const isOwn = !served.knowsRequest && !!attributes['current-path'];
  const __html = renderShadow(definition, served.shell, attributes, { nonce: served.nonce, isOwn });
  return createElement('template', { shadowrootmode: 'open', dangerouslySetInnerHTML: { __html } });
}

function componentOf<Name extends Tag>(
  definition: Definition<unknown, Name>,
): (props: TagProps<Name>) => ReactNode {
  return function ShellTag({ children, ...props }) {
    const served = useServed();
    const isFromServer = useIsFromServer();
    const [attributes, others] = splitProps(definition, props);
    const rendered = attributes.locale ? 'pinned' : '';
    // The header tells the page which language the server chose.
    if (definition.tag === header.tag && isFromServer && served.knowsRequest) {
      attributes.locale ||= served.state.locale;
    }
    return createElement(
      definition.tag,
      // The header may have set `data-open` or `data-stuck` before React hydrates.
      {
        'data-rendered': isFromServer ? rendered : undefined,
        suppressHydrationWarning: definition.tag === header.tag,
        ...others,
        ...attributes,
      },
      typeof document === 'undefined' && shadowTemplate(definition, attributes, served),
      children,
    );
  };
}

/** `<bh-header>`. Its children fill its slots: `<img slot="logo" />`. */
export const Header = componentOf(header);
/** `<bh-footer>`. */
export const Footer = componentOf(footer);
/** `<bh-consent>`. */
export const Consent = componentOf(consent);
/** `<bh-currency>`. */
export const Currency = componentOf(currency);
/** `<bh-price>`. */
export const Price = componentOf(price);
/** `<bh-modal-host>`. Its children fill its slots: `<form slot="bid-now" />`. */
export const ModalHost = componentOf(modalHost);
