export interface CookieJar {
  /** All cookies, as a Cookie header. */
  read(): string;
  /** Stores an encoded value, or deletes with a lifetime of 0. No other scope keeps the name. */
  write(name: string, value: string, maxAge: number, domain: string): void;
  /** The widest Domain that is accepted here; empty where only host-only cookies are. */
  widestDomain(): string;
}
