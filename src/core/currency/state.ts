import { atom, type Atom, type PrimitiveAtom } from 'jotai/vanilla';
import { YEAR } from '../cookies/header.js';
import type { Foundation } from '../foundation/index.js';
import { toJson } from '../lib/values.js';
import {
  currencyCode,
  type CurrencyConfig,
  hasRegion,
  NO_CURRENCY,
  parseCurrencyConfig,
  type StoredCurrency,
} from './cookie.js';

export interface Rate {
  name: string;
  /** The house's own code for the currency, where it differs. */
  alternateCode?: string;
  /** Units of this currency for one of the base currency. */
  rate?: number;
}
export type Rates = Partial<Record<string, Rate>>;

export interface Exchange {
  /** What to multiply an amount by. Undefined where a rate is missing, or the two codes name one currency. */
  factor(from: string, to: string): number | undefined;
}

export interface Region {
  currency: string;
  locale: string;
}

export interface Currency {
  stored: Atom<StoredCurrency>;
  selected: Atom<string | null>;
  /** The visitor's currency: the selected one, else the region's. */
  code: Atom<string | null>;
  rates: PrimitiveAtom<Rates | null>;
  /** The time at which the rates are to be asked for again. */
  ratesExpireAt: PrimitiveAtom<number>;
  /** Comes with the rates. */
  exchange: PrimitiveAtom<Exchange | null>;
  /** Whether the page shows a price, and so needs the rates. */
  pricesShown: PrimitiveAtom<boolean>;
  /** The region as the server found it, which spares the browser the call. */
  prefetchedRegion: PrimitiveAtom<Region | null>;
  /** Stores the region, but only where the cookie has neither a region nor a locale. */
  saveRegion(region: Region): void;
  select(code: string | null): void;
}

export function createCurrency({ env, store, cookies, updateCookie }: Foundation): Currency {
  const cookie = cookies.raw('currencyConfig');
  const stored = atom((get) => parseCurrencyConfig(get(cookie)));
  const selected = atom((get) => currencyCode(get(stored).userSelectedCurrency));

  function save(changesTo: (latest: StoredCurrency) => CurrencyConfig | false): void {
    updateCookie('currencyConfig', YEAR, (encoded) => {
      const latest = parseCurrencyConfig(encoded);
      const changes = changesTo(latest);
      return changes
        ? encodeURIComponent(toJson({ userSelectedCurrency: NO_CURRENCY, ...latest, ...changes }))
        : undefined;
    });
  }

  return {
    stored,
    selected,
    code: atom((get) => get(selected) ?? currencyCode(get(stored).userRegionCurrency)),
    rates: atom<Rates | null>(null),
    ratesExpireAt: atom(0),
    exchange: atom<Exchange | null>(null),
    pricesShown: atom(false),
    prefetchedRegion: atom<Region | null>(null),
    saveRegion: ({ currency, locale }) =>
      save((latest) => !hasRegion(latest) && { userRegionCurrency: currency, userLocaleCurrency: locale }),
    select(to) {
      cookies.sync();
      const from = store.get(selected);
      if (from === to) return;
      save(() => ({ userSelectedCurrency: to ?? NO_CURRENCY }));
      env.pushData({ event: 'currency_change', from, to });
    },
  };
}

export interface WithCurrency {
  currency: Currency;
}
