import type { Foundation } from '../foundation/index.js';
import { createHttp } from '../http/client.lazy.js';
import { readReply } from '../http/reply.js';
import { endpointUrl } from '../http/urls.js';
import { httpUrl } from '../lib/urls.js';
import { isRecord } from '../lib/values.js';
import type { Site } from '../site/site.js';
import type { SearchProvider, Suggestion } from './provider.js';

const MOST_SUGGESTIONS = 10;

const trimmedText = (value: unknown): string | undefined =>
  (typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '') || undefined;

function readSuggestion(entry: unknown, { baseUrl }: Site): Suggestion | undefined {
  if (!isRecord(entry)) return undefined;
  const urlOf = (value: unknown): string | undefined => httpUrl(trimmedText(value), `${baseUrl}/`)?.href;
  const [label, href, image] = [trimmedText(entry.label), urlOf(entry.href), trimmedText(entry.image)];
  if (!label || !href) return undefined;
  return {
    label,
    href,
    detail: trimmedText(entry.detail),
    image: image?.startsWith('data:image/') ? image : urlOf(image),
  };
}

/** The entries that are safe to show, with whole URLs. Throws where the answer is no list. */
function readSuggestions({ env }: Foundation, site: Site, answer: unknown): Suggestion[] {
  const entries: unknown = isRecord(answer) ? answer.suggestions : answer;
  if (!Array.isArray(entries)) {
    env.warn('Ignored an answer with search suggestions: expected a list, or { "suggestions": [] }.');
    throw new TypeError('The suggestions are no list');
  }
  const suggestions: Suggestion[] = [];
  for (const entry of entries) {
    if (suggestions.length === MOST_SUGGESTIONS) break;
    const suggestion = readSuggestion(entry, site);
    if (suggestion) suggestions.push(suggestion);
    // In the same words for each, so that it is logged once.
    else
      env.warn(
        'Ignored each search suggestion that lacks a label, or an href that is an http(s) URL or a path.',
      );
  }
  return suggestions;
}

type Options = Parameters<SearchProvider>[1];

async function askEndpoint(
  shell: Foundation,
  site: Site,
  query: string,
  { signal, scope }: Options,
): Promise<unknown> {
  const url = new URL(endpointUrl(shell, 'suggest'));
  for (const [name, value] of Object.entries({
    query,
    locale: site.locale,
    brand: site.brand.id,
    ...(scope && { scope }),
  })) {
    url.searchParams.set(name, value);
  }
  // By the time of a second attempt the visitor has typed on.
  return readReply(await createHttp(shell)(url.href, { signal, retry: false }), (json) => json);
}

export type Suggest = (query: string, options: Options) => Promise<Suggestion[]>;

/** Asks the page's provider, or else `endpoints.suggest`. */
export const createSuggest =
  (shell: Foundation, site: Site, provider?: SearchProvider | null): Suggest =>
  async (query, options) => {
    if (!provider) return readSuggestions(shell, site, await askEndpoint(shell, site, query, options));
    let answer: unknown;
    try {
      answer = await provider(query, options);
    } catch (error) {
      if (!options.signal.aborted) shell.env.warn(`The search provider failed: ${String(error)}`);
      throw error;
    }
    return readSuggestions(shell, site, answer);
  };
