import type { Getter } from 'jotai/vanilla';
import { type DescribedGroup, describeGroups } from '../../core/consent/catalogue.lazy.js';
import type { Site } from '../../core/site/site.js';
import type { TranslateScreen } from '../../i18n/screen-translator.lazy.js';
import type { Runtime } from '../runtime/definition.js';
import { findElement } from '../runtime/registry.js';
import { loadTexts } from '../runtime/texts.js';
import { translatorFor } from '../runtime/translator.lazy.js';

export interface ConsentTexts {
  site: Site;
  /** False until the language's texts have arrived. Meanwhile `t` gives the keys. */
  ready: boolean;
  t: TranslateScreen;
  groups: DescribedGroup[];
}

/** The consent texts outside React, in the language of the page's `bh-consent`. */
export function consentTextsOf(runtime: Runtime, get: Getter): ConsentTexts {
  const { shell, elements } = runtime;
  const site = shell.page.siteFor(get, findElement(get(elements), 'bh-consent')?.attributes() ?? {});
  const translator = translatorFor(shell, get, site.locale);
  const t = translator ?? String;
  return { site, ready: !!translator, t, groups: describeGroups(get(shell.config), site, t) };
}

/** Settles once the texts have arrived, or failed to. */
export const loadConsentTexts = (runtime: Runtime): Promise<unknown> =>
  loadTexts(runtime.shell, consentTextsOf(runtime, runtime.shell.store.get).site.locale).catch(
    () => undefined,
  );
