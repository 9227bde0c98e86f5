import { useEffect, useState } from 'react';
import type { Suggestion } from '../../core/search/provider.js';
import type { Suggest } from '../../core/search/suggest.lazy.js';

const TYPING_PAUSE = 200;
/** A longer text was pasted for the search page, and could make a URL that the service refuses. */
const LONGEST_QUERY = 200;

/**
 * The answer to a query, or null where there is no query or the service failed.
 * The last answer stays until the next one is in, so that the list does not flicker.
 */
export function useSuggestions(suggest: Suggest, query: string): Suggestion[] | null {
  const [answer, setAnswer] = useState<Suggestion[] | null>(null);
  const asks = query.length > 0 && query.length <= LONGEST_QUERY;
  if (!asks && answer) setAnswer(null);

  useEffect(() => {
    if (!asks) return undefined;
    const stale = new AbortController();
    const timer = setTimeout(async () => {
      const found = await suggest(query, stale.signal).catch(() => null);
      if (!stale.signal.aborted) setAnswer(found);
    }, TYPING_PAUSE);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [suggest, query, asks]);
  return answer;
}
