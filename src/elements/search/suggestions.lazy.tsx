import { atom } from 'jotai/vanilla';
import { type ReactNode, useEffect, useInsertionEffect, useLayoutEffect, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Suggestion } from '../../core/search/provider.js';
import { createSuggest } from '../../core/search/suggest.lazy.js';
import type { Site } from '../../core/site/site.js';
import type { TranslateScreen } from '../../i18n/screen-translator.lazy.js';
import type { Connection } from '../runtime/definition.js';
import { findElement } from '../runtime/registry.js';
import { addStyles } from '../runtime/styles.js';
import { loadTexts } from '../runtime/texts.js';
import { translatorFor } from '../runtime/translator.lazy.js';
import { useAtomValue } from '../runtime/use-atom-value.lazy.js';
import css from './suggestions.css?inline';
import { LIST_ID, optionId, useCombobox } from './use-combobox.lazy.js';
import { GivenText } from '../ui/given-text.js';
import { bringToFront, keepPlaced } from '../ui/top-layer.lazy.js';

function useTexts({ shell }: Connection, { locale }: Site): TranslateScreen | undefined {
  // Without its texts the list still works, and is named after the field.
  useEffect(() => void loadTexts(shell, locale, { canWait: true }), [shell, locale]);
  const translator = useMemo(() => atom((get) => translatorFor(shell, get, locale)), [shell, locale]);
  return useAtomValue(shell.store, translator);
}

function Thumbnail({ image }: Pick<Suggestion, 'image'>): ReactNode {
  const [broken, setBroken] = useState<string>();
  return (
    <span className="thumbnail">
      {image && image !== broken && <img src={image} alt="" onError={() => setBroken(image)} />}
    </span>
  );
}

/** From the left in every language, since a scrollbar may take either side of the window. */
function placeUnder(list: HTMLElement, form: Element, { dir }: Site): void {
  const { bottom, left, right, width } = form.getBoundingClientRect();
  list.style.setProperty('--_top', `${bottom}px`);
  list.style.width = `${width}px`;
  list.style.left = `${dir === 'rtl' ? right - list.offsetWidth : left}px`;
}

function List({ connection, field }: { connection: Connection; field: HTMLInputElement }): ReactNode {
  const { runtime, shell, root } = connection;
  const site = connection.site();
  const { provider } = useAtomValue(shell.store, shell.search);
  const suggest = useMemo(() => createSuggest(shell, site, provider), [shell, site, provider]);
  const { suggestions, active, close } = useCombobox(connection, field, suggest);
  const t = useTexts(connection, site);
  const hasImages = suggestions?.some(({ image }) => image);
  const count = suggestions?.length;
  const isOpen = !!count;

  useLayoutEffect(() => {
    const [list, { form }] = [root.getElementById(LIST_ID), field];
    if (!isOpen || !list || !form) return undefined;
    const lift = (): void => bringToFront(list);
    lift();
    // The consent box may come later, as when it has waited for the region.
    const consent = findElement(shell.store.get(runtime.elements), 'bh-consent')?.root;
    consent?.addEventListener('toggle', lift, true);
    const stopPlacing = keepPlaced(() => placeUnder(list, form, site));
    return () => {
      consent?.removeEventListener('toggle', lift, true);
      stopPlacing();
    };
  }, [runtime, shell, root, field, site, isOpen]);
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
        popover="manual"
        hidden={!isOpen}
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
              <span>
                <GivenText text={label} site={site} />
              </span>{' '}
              {detail && (
                <span>
                  <GivenText text={detail} site={site} />
                </span>
              )}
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

/** The simple header has no form. */
function InForm({ connection }: { connection: Connection }): ReactNode {
  const [field, setField] = useState<HTMLInputElement | null>(null);
  useInsertionEffect(() => addStyles(connection, css), [connection]);
  // After each drawing of the header, which may have added or removed the form.
  useLayoutEffect(() => setField(connection.root.querySelector<HTMLInputElement>('[role=search] input')));
  return field?.form && createPortal(<List connection={connection} field={field} />, field.form);
}

/** Search suggestions in the header's form, for as long as the page has a source of them. */
export function Suggestions({ connection }: { connection: Connection }): ReactNode {
  const { shell } = connection;
  const { provider } = useAtomValue(shell.store, shell.search);
  const { endpoints } = useAtomValue(shell.store, shell.config);
  return (provider ?? endpoints?.suggest) && <InForm connection={connection} />;
}
