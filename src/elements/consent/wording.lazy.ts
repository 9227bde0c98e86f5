import type { Getter } from 'jotai/vanilla';
import { type ConsentKey, type DescribedGroup, describeGroups } from '../../core/consent/catalogue.lazy.js';
import type { Site } from '../../core/site/site.js';
import { textsOf } from '../../i18n/load-texts.lazy.js';
import { canReplace, fill } from '../../i18n/placeholders.js';
import type { Translate } from '../../i18n/translate.js';
import type { Runtime } from '../runtime/definition.js';
import { findElement } from '../runtime/registry.js';

export interface Wording {
  site: Site;
  /** False until the language's texts have arrived. Meanwhile `t` gives the keys. */
  ready: boolean;
  t: Translate<ConsentKey>;
  groups: DescribedGroup[];
}

/** The consent texts outside React, in the language of the page's `bh-consent`. */
export function wordingOf({ shell, elements, loaded }: Runtime, get: Getter): Wording {
  const site = shell.page.siteFor(get, findElement(get(elements), 'bh-consent')?.attributes() ?? {});
  const config = get(shell.config);
  const builtIn = loaded(get, textsOf(site.locale))?.texts;
  const replacements = Object.entries(config.messages?.[site.locale] ?? {}).filter(([key, text]) =>
    canReplace(builtIn?.[key] ?? '', text),
  );
  const texts: Record<string, string> = { ...builtIn, ...Object.fromEntries(replacements) };
  const t: Translate<string> = (key, values) => fill(texts[key], key, values);
  return { site, ready: !!builtIn, t, groups: describeGroups(config, get(shell.consent.ids), site, t) };
}

/** Settles once the texts have arrived, or failed to. */
export const loadWording = (runtime: Runtime): Promise<unknown> =>
  runtime.load(textsOf(wordingOf(runtime, runtime.shell.store.get).site.locale)).catch(() => undefined);
