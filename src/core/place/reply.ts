import { regionCodeIn } from '../config/regions.js';
import { currencyCode } from '../currency/cookie.js';
import type { Region } from '../currency/state.js';
import { isRecord } from '../lib/values.js';

/** What the region call tells: a currency and language, and an ISO 3166 code for consent. */
export interface Place {
  region?: Region;
  regionCode?: string;
}

function regionIn(reply: unknown): Region | undefined {
  const country = isRecord(reply) && isRecord(reply.country) ? reply.country : {};
  const currency = currencyCode(isRecord(country.currency) && country.currency.iso_code);
  if (!currency) return undefined;
  return { currency, locale: typeof country.locale === 'string' ? country.locale.replaceAll('_', '-') : '' };
}

export function checkPlace(reply: unknown): Place | undefined {
  const place = { region: regionIn(reply), regionCode: regionCodeIn(reply) };
  return place.region || place.regionCode ? place : undefined;
}
