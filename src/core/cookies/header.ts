export const DAY = 86_400;
export const YEAR = 365 * DAY;

/** The bytes of name and value that browsers keep in one cookie. */
export const COOKIE_LIMIT = 4096;

/**
 * The cookies of a header, still encoded: another script's broken value is never decoded.
 * Of two with one name the last wins, which browsers make the newest.
 */
export function parseCookies(header: string): Map<string, string> {
  const cookies = new Map<string, string>();
  for (const pair of header.split(';')) {
    const equals = pair.indexOf('=');
    if (equals > 0) cookies.set(pair.slice(0, equals).trim(), pair.slice(equals + 1).trim());
  }
  return cookies;
}

/** Every Domain that a cookie of this host could have, widest first. An IP or a bare name has none. */
export function cookieDomains(hostname: string): string[] {
  if (/^[\d.]+$|:/.test(hostname)) return [];
  const labels = hostname.split('.');
  return labels.slice(1).map((_, index) => labels.slice(-index - 2).join('.'));
}

/** Those of them that `cookies.domain` leaves. */
export const allowedDomains = (hostname: string, configured: string | undefined): string[] =>
  cookieDomains(hostname).filter((domain) => domain === (configured ?? domain));

export const isUnder = (hostname: string, domain: string): boolean => `.${hostname}`.endsWith(`.${domain}`);

export interface CookieScope {
  /** Empty for a host-only cookie. */
  domain: string;
  secure: boolean;
}

export const serializeCookie = (name: string, value: string, maxAge: number, scope: CookieScope): string =>
  `${name}=${value}; Max-Age=${maxAge}; Path=/; SameSite=Lax` +
  (scope.domain && `; Domain=${scope.domain}`) +
  (scope.secure ? '; Secure' : '');
