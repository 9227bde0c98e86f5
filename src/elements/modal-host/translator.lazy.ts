import { atom, type Atom } from 'jotai/vanilla';
import { textsOf } from '../../i18n/load-texts.lazy.js';
import type { Locale } from '../../i18n/locales.js';
import { fill } from '../../i18n/placeholders.js';
import type { ScreenKey } from '../../i18n/screen-translator.lazy.js';
import type { Translate } from '../../i18n/translate.js';
import type { Runtime } from '../runtime/definition.js';

const loadI18next = (): Promise<typeof import('../../i18n/screen-translator.lazy.js')> =>
  import('../../i18n/screen-translator.lazy.js');

/** Fetches a locale's texts, and i18next where the config has texts to lay over them. */
export const loadTranslator = ({ shell, load }: Runtime, locale: Locale): Promise<unknown> =>
  Promise.all([load(textsOf(locale)), shell.store.get(shell.config).messages?.[locale] && load(loadI18next)]);

/** The modals' translator. While another loads the last one stays, so that an open form keeps what was typed. */
export function translatorAtom(
  { shell, loaded }: Runtime,
  locale: Atom<Locale>,
): Atom<Translate<ScreenKey> | undefined> {
  const builtIn = atom((get) => loaded(get, textsOf(get(locale)))?.texts);
  const replacements = atom((get) => get(shell.config).messages?.[get(locale)]);
  const i18next = atom((get) => loaded(get, loadI18next));
  let last: Translate<ScreenKey> | undefined;
  return atom((get) => {
    const [texts, own] = [get(builtIn), get(replacements)];
    if (!texts) return last;
    if (own) last = get(i18next)?.createScreenTranslator(get(locale), texts, own) ?? last;
    else last = (key, values) => fill(texts[key], key, values);
    return last;
  });
}
