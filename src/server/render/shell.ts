import type { Config } from '../../core/config/index.js';
import { findBrand } from '../../core/config/resolve-brands.js';
import { oneOf } from '../../core/config/rules.js';
import { PART_KEYS } from '../../core/content/parts.lazy.js';
import { scriptJson } from '../../core/head/head.lazy.js';
import type { Shell } from '../../core/shell.js';
import type { Attributes } from '../../core/site/site.js';
import { footer } from '../../elements/footer/index.js';
import { header } from '../../elements/header/index.js';
import type { Definition } from '../../elements/runtime/definition.js';
import { attributeText } from '../../elements/runtime/element.js';
import { styleSourcesOf } from '../digest.js';
import { settingsOf } from '../settings.js';
import { contextOf, type Visit } from '../visit.js';
import { ownAttributes, renderShadow, setPageAttributes, styleText } from './element.js';
import { startTag } from './html.js';
import { contentPartOf, handoverOf } from './snapshot.js';
import type { Handover } from '../../core/handover/prefetched.js';

export interface ShellOptions {
  /** The language that the page is written in. Where it is untranslated, the header says so. Default: the locale. */
  pageLang?: string;
  /** `simple` gives the short header and footer, for checkout and live bidding. */
  variant?: 'simple';
  /** The header's attribute of this name. */
  sticky?: boolean | 'hide';
  /** The header's attribute of this name. */
  overlay?: boolean;
}

export interface RenderedTag {
  /** To set on the tag, besides those that it has. */
  attributes: Record<string, string>;
  /** HTML to put first inside the tag, before any slotted children. */
  content: string;
}

const TAGS: Record<'bh-header' | 'bh-footer', Definition> = { 'bh-header': header, 'bh-footer': footer };

/** The attributes that make an element show the same once the loader has adopted it. */
function siteAttributes(shell: Shell, given: Attributes, localeIsWritten = false): Attributes {
  const { brand, locale } = shell.page.siteFor(shell.store.get, given);
  const pinned = localeIsWritten || shell.store.get(shell.config).locale;
  return { 'data-rendered': pinned ? 'pinned' : '', brand: brand.id, locale, 'base-url': brand.baseUrl };
}

const templateOf = (definition: Definition, shell: Shell, attributes: Attributes): string =>
  `<template shadowrootmode="open">${renderShadow(definition, shell, attributes)}</template>`;

/** What the server fetched, for the loader to take over. */
const stateScript = (handover: Handover | undefined): string =>
  handover ? `<script type="application/json" data-bh-state>${scriptJson(handover)}</script>` : '';

const FOOTER_KEYS = ['footer', 'social'];

/**
 * The content that one tag shows, since a page may have the other from elsewhere, or not at all. It stands inside
 * the tag, so that the loader never adopts the tag without it.
 */
function contentScript({ tag }: Definition, shell: Shell, attributes: Attributes): string {
  const { id } = shell.page.siteFor(shell.store.get, attributes).brand;
  const headerKeys = PART_KEYS.filter((key) => !FOOTER_KEYS.includes(key));
  const forFooter = contentPartOf(shell, id, headerKeys);
  const hasFooter = !!Object.keys(forFooter?.json ?? {}).length;
  if (tag === footer.tag) return hasFooter ? stateScript({ content: forFooter }) : '';
  const content = contentPartOf(shell, id, hasFooter ? FOOTER_KEYS : undefined);
  return stateScript(content && { content });
}

/** Gives a tag's HTML. `overrides` are attributes to add to it, or as undefined to leave off it. */
const part =
  (definition: Definition) =>
  (shell: Shell, given: Attributes, overrides?: Attributes): string => {
    const own = definition.attributes.map((name) => [name, given[name]]);
    const attributes: Attributes = { ...siteAttributes(shell, given), ...Object.fromEntries(own) };
    const inside = templateOf(definition, shell, attributes) + contentScript(definition, shell, attributes);
    return `${startTag(definition.tag, { ...attributes, ...overrides })}${inside}</${definition.tag}>`;
  };

export const PARTS = { header: part(header), footer: part(footer) };

function shellOf(visit: Visit): Shell {
  const { shell } = contextOf(visit);
  shell.store.set(shell.page.address, (address) => ({ ...address, lang: visit.locale }));
  return shell;
}

/** The header and footer of a visit. What was prefetched follows the header. */
export function renderShell(
  visit: Visit,
  { pageLang, variant, sticky, overlay }: ShellOptions = {},
): { header: string; footer: string } {
  const shell = shellOf(visit);
  const attributes = {
    brand: visit.brand,
    locale: visit.locale,
    'page-lang': pageLang,
    variant,
    sticky: attributeText(sticky),
    overlay: attributeText(overlay),
  };
  return {
    header: PARTS.header(shell, attributes) + stateScript(handoverOf(visit)),
    footer: PARTS.footer(shell, attributes),
  };
}

/** Fills a tag that a page already has, so that its attributes and children stay. Call it in the page's order. */
export function renderTag(tag: keyof typeof TAGS, written: Attributes, visit: Visit): RenderedTag {
  if (!Object.hasOwn(TAGS, tag)) {
    throw new TypeError(`bh-shell: the tag must be ${oneOf(Object.keys(TAGS)).expected}, not "${tag}".`);
  }
  const shell = shellOf(visit);
  const definition = TAGS[tag];
  const given = ownAttributes(definition, written);
  setPageAttributes(shell, given);
  const { locale, 'base-url': baseUrl } = shell.store.get(shell.page.attributes);
  const site = siteAttributes(shell, given, !!locale);
  // A base URL that the page gave reaches this tag from there.
  if (baseUrl) site['base-url'] = undefined;
  const missing = Object.entries(site).filter(([name, value]) => value !== undefined && !given[name]);
  const attributes = Object.fromEntries(missing) as RenderedTag['attributes'];
  const all = { ...given, ...attributes };
  const personal = tag === 'bh-header' ? stateScript(handoverOf(visit)) : '';
  return {
    attributes,
    content: templateOf(definition, shell, all) + contentScript(definition, shell, all) + personal,
  };
}

/** The sources that a CSP's `style-src` needs for the rendered header and footer: of one brand, or of all. */
export async function styleHashes(config: Config, brandId?: string): Promise<string[]> {
  const { brands } = settingsOf(config);
  const only = findBrand(brands, brandId);
  if (brandId !== undefined && !only) {
    throw new TypeError(`bh-shell: the brand must be ${oneOf(brands.keys()).expected}, not "${brandId}".`);
  }
  const styles = (only ? [only] : [...brands.values()]).flatMap((brand) =>
    [header, footer].map((definition) => styleText(definition, brand)),
  );
  return styleSourcesOf(styles);
}
