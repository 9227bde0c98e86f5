import {
  type KeyboardEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { createCurrencySearch, listCurrencies, type ListedCurrency } from '../../core/currency/list.js';
import { failureText } from '../../core/foundation/chunks.js';
import { useAtomValue } from '../runtime/use-atom-value.lazy.js';
import { Dialog } from '../ui/dialog.lazy.js';
import { isComposing } from '../ui/focus.lazy.js';
import { useScreen } from '../ui/screen.lazy.js';

export interface Loaded<Value> {
  value?: Value;
  /** The text that says why. */
  failed?: 'formError' | 'loadError';
  retry(): void;
}

/** The outcome of `load`, which must keep its identity between renders. */
function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [outcome, setOutcome] = useState<Omit<Loaded<Value>, 'retry'>>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => {
        if (wanted) setOutcome({ value });
      },
      (error: unknown) => {
        if (wanted) setOutcome({ failed: failureText(error) });
      },
    );
    return () => void (wanted = false);
  }, [load, attempt]);
  return {
    ...outcome,
    retry() {
      setOutcome({});
      setAttempt(attempt + 1);
    },
  };
}

/** Stands in for something that is loading, or that failed and can be tried again. */
function Pending({ failed, retry }: Loaded<unknown>): ReactNode {
  const { site, t } = useScreen();
  return (
    <div className="pending">
      {failed ? <p role="alert">{site.t(failed)}</p> : <p role="status">{site.t('loading')}</p>}
      {failed && (
        <button className="button quiet" type="button" onClick={retry}>
          {t('retry')}
        </button>
      )}
    </div>
  );
}

export { default as css } from './modal.css?inline';

interface OptionProps {
  currency: ListedCurrency;
  flag: URL | undefined;
  checked: boolean;
  onPick(code: string): void;
}

function Option({ currency: { code, alternateCode, label }, flag, checked, onPick }: OptionProps): ReactNode {
  return (
    <label className="option">
      {/* A click on the saved one is a pick too, though it changes nothing. */}
      <input
        type="radio"
        name="currency"
        value={code}
        checked={checked}
        onChange={() => onPick(code)}
        onClick={() => onPick(code)}
      />
      <span className="flag">
        {flag && <img loading="lazy" src={flag.href} alt="" width={24} height={16} />}
      </span>
      <span className="name">{label}</span>{' '}
      <span className="code">
        <bdi>{alternateCode ? `${code} (${alternateCode})` : code}</bdi>
      </span>
    </label>
  );
}

/** Scrolls the list alone, where `scrollIntoView` would scroll the dialog and the page too. */
function showChoice(frame: HTMLElement): void {
  const row = frame.querySelector<HTMLElement>('label:has(:checked)');
  frame.scrollTop = row ? row.offsetTop - (frame.clientHeight - row.offsetHeight) / 2 : 0;
}

export function Content(): ReactNode {
  const { runtime, shell, site, t } = useScreen();
  const { store, currency, modals } = shell;
  const rates = useAtomValue(store, currency.rates);
  const saved = useAtomValue(store, currency.selected);
  const loading = useLoaded(useCallback(async () => (await shell.calls()).loadRates(), [shell]));
  const flags = useLoaded(
    useCallback(() => shell.chunks.load(runtime.assets.flags, { canWait: true }), [shell, runtime]),
  ).value?.flagFiles;
  const [search, setSearch] = useState('');
  const [pending, setPending] = useState<string>();
  const [hasChosenSinceTyping, setChosen] = useState(false);
  const narrow = useMemo(
    () => rates && createCurrencySearch(listCurrencies(rates, site.tag), site.tag),
    [rates, site.tag],
  );
  const listed = useMemo(() => narrow?.(search), [narrow, search]);
  const frame = useRef<HTMLDivElement>(null);

  // After the dialog's own effect, which opens it and so gives the list its size.
  useLayoutEffect(() => showChoice(frame.current as HTMLElement), [listed]);

  // However the modal closes, a pick is saved then and only then.
  useLayoutEffect(
    () =>
      store.sub(modals.active, () => {
        if (pending) currency.select(pending);
      }),
    [store, modals, currency, pending],
  );
  const isSearching = !!search.trim() && !hasChosenSinceTyping;
  const found = isSearching ? listed?.[0]?.code : undefined;
  const tick = (code: string): void => {
    setPending(code);
    setChosen(true);
  };
  const closeWith = (code: string | undefined): void => {
    if (code) flushSync(() => setPending(code));
    modals.show(null);
  };
  const pickOnEnter = (event: KeyboardEvent, code: string | undefined): void => {
    if (event.key !== 'Enter' || isComposing(event.nativeEvent) || !code) return;
    // Or the same press would go on to the button that gets the focus back, and open the modal again.
    event.preventDefault();
    closeWith(code);
  };
  const clear = (): void => {
    setPending(undefined);
    setChosen(true);
    currency.select(null);
  };

  return (
    <Dialog className="currencies" title={t('currencyTitle')}>
      <p className="lead">{t('currencyText')}</p>
      <input
        className="input"
        type="search"
        aria-label={t('currencySearch')}
        placeholder={t('currencySearch')}
        onInput={({ currentTarget }) => {
          setSearch(currentTarget.value);
          setChosen(false);
        }}
        onKeyDown={(event) => pickOnEnter(event, isSearching ? found : pending)}
      />
      <div ref={frame} className="options">
        {!listed && <Pending {...loading} />}
        {listed?.length === 0 && (
          <p className="pending" role="status">
            {t('currencyNoMatch')}
          </p>
        )}
        {!!listed?.length && (
          // Without a form of their own, Chromium lists the buttons on the shadow root, and never lets go of them.
          <form method="dialog">
            <div
              role="radiogroup"
              aria-label={site.t('currency')}
              onKeyDown={(event) => pickOnEnter(event, (event.target as HTMLInputElement).value)}
            >
              {listed.map((each) => (
                <Option
                  key={each.code}
                  currency={each}
                  flag={flags?.[each.code.slice(0, 2)]}
                  checked={each.code === (pending ?? saved)}
                  onPick={tick}
                />
              ))}
            </div>
          </form>
        )}
      </div>
      <p className="saving">{t('currencySavedOnClose')}</p>
      <div className="actions">
        <button className="button quiet" type="button" onClick={clear}>
          {t('currencyClear')}
        </button>
        <button
          className="button"
          type="button"
          onClick={() => closeWith(listed?.length === 1 ? found : undefined)}
        >
          {t('done')}
        </button>
      </div>
    </Dialog>
  );
}
