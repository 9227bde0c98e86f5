/** An entry in the list under the header's search field. */
export interface Suggestion {
  label: string;
  /** An http(s) URL, or a path on the brand's site. */
  href: string;
  /** A second line, such as the sale and the estimate. */
  detail?: string;
  /** A thumbnail: an http(s) URL, a path on the brand's site, or a `data:image/` URL. */
  image?: string;
}

/** Finds the suggestions for what the visitor typed. The signal aborts once they are no longer wanted. `scope` comes with `search.scopes`. */
export type SearchProvider = (
  query: string,
  options: { signal: AbortSignal; scope?: string },
) => readonly Suggestion[] | Promise<readonly Suggestion[]>;
