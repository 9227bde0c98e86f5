import { attempt } from '../../core/lib/values.js';
import { isFile, isService } from '../../core/site/files.js';

/** Endings of programs that write pages. Any path or `;jsessionid` after one is its input. */
const SCRIPTS = 'php|phtml|aspx?|jspx?|cfml?';
const DOCUMENTS = '[sx]?html?';
/** Endings of ASP.NET's, Java's, ColdFusion's and CGI's programs that may serve anything. */
const HANDLERS = 'axd|ashx|asmx|svc|dll|do|action|jsf|faces|cfc|f?cgi|pl';

const EXEMPT = /^\/_next(\/|$)/;
const HANDLER = new RegExp(`^/cgi-bin/|[^/]\\.(${HANDLERS})([/;]|$)`, 'i');
const PAGE_FILE = new RegExp(`[^/]\\.((${SCRIPTS})([/;]|$)|(${DOCUMENTS})(;|$))`, 'i');
const PAGE_ENDING = new RegExp(`(?<=[^/.])\\.(${SCRIPTS}|${DOCUMENTS})(;[^/]*)?(?=/|$)`, 'gi');
const INDEX_FILE = new RegExp(`/(index|default)\\.(${SCRIPTS}|${DOCUMENTS})(;[^/]*)?(?=/|$)`, 'i');

export type PathKind =
  /** Ends in a slash, and matches rules. */
  | 'page'
  /** A page such as `/about.html`, which gets no slash. */
  | 'page-file'
  /** A file, or a service such as `/api/`. Only its double slashes are collapsed. */
  | 'file'
  /** A program such as `/thumb.ashx`, which is never redirected. */
  | 'handler'
  /** Not ours to answer in any way. */
  | 'exempt';

/** Whether a path is a framework's or a service's, which no rule may take. */
export const isReserved = (path: string): boolean => EXEMPT.test(path) || isService(path);

export function kindOf(path: string): PathKind {
  if (EXEMPT.test(path)) return 'exempt';
  if (isService(path)) return 'file';
  if (HANDLER.test(path)) return 'handler';
  if (isFile(path)) return 'file';
  return PAGE_FILE.test(path) ? 'page-file' : 'page';
}

/** Whether an old site's page may have this path. */
export const isPage = (path: string): boolean => ['page', 'page-file'].includes(kindOf(path));

/** `/about/index.php` as `/about/`. */
export const withoutIndexFile = (path: string): string => cleanPath(path.replace(INDEX_FILE, '/'));

/** `/about.html` and `/about/index.php` as `/about/`. */
export const asPagePath = (path: string): string =>
  withoutIndexFile(path).replace(PAGE_ENDING, '').replace(/\/?$/, '/');

/** A path without double slashes or dot segments, which Node 20's parser leaves in `/a/.b/../c`. */
export function cleanPath(path: string): string {
  const kept: string[] = [];
  for (const segment of path.replace(/\/\.\.?$/, '$&/').split('/')) {
    if (segment === '..') kept.pop();
    else if (segment !== '.') kept.push(segment);
  }
  return `/${kept.join('/')}`.replace(/\/{2,}/g, '/');
}

/** A path's segments as tables hold them, so that `Caf%C3%A9` finds `café`. */
export function tableKeys(path: string): string[] {
  return path
    .split('/')
    .filter(Boolean)
    .map((segment) => decode(segment).normalize().toLowerCase());
}

export const tableKey = (path: string): string => tableKeys(path).join('/');

export const decode = (path: string): string => attempt(() => decodeURIComponent(path)) ?? path;
