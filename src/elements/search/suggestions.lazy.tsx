import { type ReactNode, useCallback, useInsertionEffect, useLayoutEffect, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Suggestion } from '../../core/search/provider.js';
import { createSuggest } from '../../core/search/suggest.lazy.js';
import type { Site } from '../../core/site/site.js';
import { textsOf } from '../../i18n/load-texts.lazy.js';
import {
  createScreenTranslator,
  type ScreenKey,
  type CountedKey,
} from '../../i18n/screen-translator.lazy.js';
import type { Translate } from '../../i18n/translate.js';
import type { Connection } from '../runtime/definition.js';
import { addStyles } from '../runtime/styles.js';
import { useAtomValue } from '../runtime/use-atom-value.lazy.js';
import { useLoaded } from '../ui/use-loaded.lazy.js';
import css from './suggestions.css?inline';
import { LIST_ID, optionId, useCombobox } from './use-combobox.lazy.js';

function useTexts(
  { runtime, shell }: Connection,
  { locale }: Site,
): Translate<ScreenKey | CountedKey> | undefined {
  const replacements = useAtomValue(shell.store, shell.config).messages?.[locale];
  const texts = useLoaded(useCallback(() => runtime.load(textsOf(locale)), [runtime, locale])).value?.texts;
  return useMemo(
    () => texts && createScreenTranslator(locale, texts, replacements),
    [locale, texts, replacements],
  );
}

function Thumbnail({ image }: Pick<Suggestion, 'image'>): ReactNode {
  const [broken, setBroken] = useState<string>();
  return (
    <span className="thumbnail">
      {image && image !== broken && <img src={image} alt="" onError={() => setBroken(image)} />}
    </span>
  );
}

function List({ connection, field }: { connection: Connection; field: HTMLInputElement }): ReactNode {
  const { runtime, shell, root } = connection;
  const site = connection.site();
  const { provider } = useAtomValue(shell.store, runtime.search);
  const suggest = useMemo(() => createSuggest(shell, site, provider), [shell, site, provider]);
  const { suggestions, active, close } = useCombobox(connection, field, suggest);
  const t = useTexts(connection, site);
  const hasImages = suggestions?.some(({ image }) => image);
  const count = suggestions?.length;

  useLayoutEffect(() => {
    root.getElementById(optionId(active))?.scrollIntoView({ block: 'nearest' });
  }, [root, active]);

  return (
    <>
      <div
        className="suggestions"
        id={LIST_ID}
        role="listbox"
        aria-label={t?.('suggestions') ?? site.t('search')}
        hidden={!count}
        // Firefox would make a Tab stop of a list that scrolls.
        tabIndex={-1}
        // The focus stays in the field, whose blur would close the list under the click.
        onMouseDown={(event) => event.preventDefault()}
        onClick={close}
      >
        {suggestions?.map(({ label, href, detail, image }, index) => (
          <a
            key={index}
            id={optionId(index)}
            role="option"
            aria-selected={index === active}
            href={href}
            tabIndex={-1}
          >
            {hasImages && <Thumbnail image={image} />}
            <span className="wording">
              <bdi>{label}</bdi> {detail && <bdi className="detail">{detail}</bdi>}
            </span>
          </a>
        ))}
      </div>
      <p className="suggestions-count" role="status">
        {count === 0 && t?.('suggestionsNone')}
        {!!count && t?.('suggestionsFound', { count })}
      </p>
    </>
  );
}

/** Search suggestions, in the header's form. The simple header has none. */
export function Content({ connection }: { connection: Connection }): ReactNode {
  const [field, setField] = useState<HTMLInputElement | null>(null);
  useInsertionEffect(() => addStyles(connection, css), [connection]);
  // After each drawing of the header, which may have added or removed the form.
  useLayoutEffect(() => setField(connection.root.querySelector<HTMLInputElement>('[role=search] input')));
  return field?.form && createPortal(<List connection={connection} field={field} />, field.form);
}
