import { atom } from 'jotai/vanilla';
import { checkContent } from '../../core/config/content.js';
import { ASK_EVERY_MS, downloadContent } from '../../core/content/download.lazy.js';
import {
  CONTENT_KEY,
  contentUrlOf,
  type StoredContent,
  readStoredContent,
} from '../../core/content/stored.js';
import { PART_KEYS, partOf } from '../../core/content/parts.lazy.js';
import { RESERVED_SPACES_KEY } from '../../core/content/reserved-space.js';
import { spacesToReserve } from '../../core/content/spaces-to-reserve.lazy.js';
import { type ContentPart, withNewerParts } from '../../core/foundation/content.js';
import { storageKeys } from '../../core/lib/browser.lazy.js';
import { onChange, watch } from '../../core/lib/store.js';
import { ageOf, attempt, toJson } from '../../core/lib/values.js';
import { HOUR } from '../../core/lib/waiting.js';
import type { Shell } from '../../core/shell.js';
import type { Connection, Runtime } from '../runtime/definition.js';
import { exceptMenusInUse } from './in-use.lazy.js';
import { reviewTexts } from './review-texts.lazy.js';

const KEPT_FOR = 30 * 24 * HOUR;
/** How soon a new copy follows once the visitor has left a menu. */
const IN_USE_POLL = 250;

const warnOfFaults = (shell: Shell, json: object): Promise<void> =>
  reviewTexts(
    shell,
    checkContent(json, shell.store.get(shell.givenConfig), { report: shell.env.warn }),
    'content',
  );

/** Where storage is full, what it held must go, or the next page would show that again. */
function replaceStored(key: string, text: string): void {
  attempt(() => {
    try {
      localStorage.setItem(key, text);
    } catch {
      localStorage.removeItem(key);
    }
  });
}

/** When a reply was made, by its server's clock. That tells whole seconds, and only a page of its own origin. */
function timeOf({ headers }: Response): number | undefined {
  const second = Date.parse(headers.get('Date') ?? '');
  return Math.min(Math.max(second, Date.now()), second + 999) || undefined;
}

/** How long ago the server asked for the file, if its parts hold all that this page shows. */
function ageOfParts({ shell, elements }: Runtime, parts: ContentPart[]): number {
  const isCovered = ({ site }: Connection): boolean =>
    PART_KEYS.every((key) =>
      parts.some(({ brand, omits }) => brand === site().brand.id && !omits?.includes(key)),
    );
  if (!parts.length || !shell.store.get(elements).every(isCovered)) return Infinity;
  return Math.max(...parts.map(({ fetchedAt }) => Math.abs(Date.now() - fetchedAt)));
}

/** Keeps the page's copy of one file current, until the signal aborts. All of an origin's tabs share one call a minute. */
function followFile(runtime: Runtime, url: string, signal: AbortSignal): void {
  const { shell, elements } = runtime;
  const { env, store, givenConfig, content, contentParts } = shell;
  /** As in storage, which may be refused or full. */
  let known: StoredContent = { copy: store.get(content) };
  let isAsking = false;
  /** The parts that the page held at its last call, if it has made one. */
  let askedWith: ContentPart[] | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function keep(changes: StoredContent): void {
    known = { ...known, ...changes };
    replaceStored(CONTENT_KEY + url, toJson(known));
  }

  function readOtherTabs(): void {
    const stored = readStoredContent(env, url);
    if (stored.copy) known = stored;
    else known.askedAt ??= stored.askedAt;
  }

  async function ask(): Promise<void> {
    isAsking = true;
    askedWith = store.get(contentParts);
    // A visitor with no copy yet, who leaves before the answer, must not go without for a minute.
    if (known.copy) keep({ askedAt: Date.now() });
    // The answer is newer than these, whatever the clocks say.
    const earliest = Math.max(0, ...askedWith.map(({ fetchedAt }) => fetchedAt + 1));
    let time: number | undefined;
    async function send(to: string, init: RequestInit): Promise<Response> {
      // Past the browser's cache, which may hold a file without Cache-Control for hours.
      const response = await env.fetch(to, { ...init, cache: 'no-cache' });
      time = timeOf(response);
      return response;
    }
    const json = await downloadContent(url, send, env.warn);
    readOtherTabs();
    const copy = json && { json, fetchedAt: Math.max(earliest, time ?? Date.now()) };
    const notBefore = time ? undefined : Math.max(earliest, known.notBefore ?? 0);
    keep({ askedAt: Date.now(), ...(copy && { copy, notBefore }) });
    if (json) void warnOfFaults(shell, json);
    isAsking = false;
    update();
  }

  /** Whether only the file itself can tell if a part or the kept copy is the newer. */
  function isInDoubt(parts: ContentPart[]): boolean {
    const { copy, notBefore = Infinity } = known;
    const differs = ({ json, fetchedAt, brand, omits }: ContentPart): boolean =>
      !!copy &&
      fetchedAt >= notBefore &&
      toJson(json) !== toJson(partOf(store.get(givenConfig), copy, brand, omits).json);
    return askedWith !== parts && parts.some(differs);
  }

  function update(): void {
    clearTimeout(timer);
    if (signal.aborted || isAsking) return;
    readOtherTabs();
    const parts = store.get(contentParts);
    if (isInDoubt(parts)) return void ask();

    // Later pages may come without what the server has handed to this one.
    const copy = withNewerParts(known.copy, parts);
    if (toJson(copy) !== toJson(known.copy)) keep({ copy });
    const next = known.copy && exceptMenusInUse(runtime, known.copy);
    if (toJson(next) !== toJson(store.get(content))) store.set(content, next);

    const sinceAsked = Math.min(ageOf(known.askedAt ?? 0), ageOfParts(runtime, parts));
    if (sinceAsked < ASK_EVERY_MS)
      timer = setTimeout(update, next === known.copy ? ASK_EVERY_MS - sinceAsked : IN_USE_POLL);
    // A hidden tab asks again only once it is shown.
    else if (!document.hidden || !askedWith) void ask();
  }

  for (const type of ['visibilitychange', 'pageshow']) addEventListener(type, update, { signal });
  // A router may bring new tags, and new parts with them. They are listed before they are painted.
  onChange(store, elements, () => queueMicrotask(update), signal);
  update();
}

function forgetUnusedFiles({ env }: Shell, inUse: string | undefined): void {
  for (const key of storageKeys(() => localStorage).filter((each) => each.startsWith(CONTENT_KEY))) {
    const url = key.slice(CONTENT_KEY.length);
    if (url !== inUse && ageOf(readStoredContent(env, url).askedAt ?? 0) > KEPT_FOR)
      localStorage.removeItem(key);
  }
}

/** Tells the next page's reserve.js of the announcements, where the content makes them differ from the built ones. */
function rememberAnnouncements({ env, store, config, givenConfig }: Shell): void {
  const spaces = atom((get) => toJson(spacesToReserve(get(config))));
  function remember(json: string): void {
    if (json === toJson(spacesToReserve(store.get(givenConfig))))
      attempt(() => localStorage.removeItem(RESERVED_SPACES_KEY));
    else replaceStored(RESERVED_SPACES_KEY, json);
  }
  watch(store, spaces, remember, env.signal);
}

export function followContent(runtime: Runtime): void {
  const { shell } = runtime;
  const { env, store } = shell;
  const address = contentUrlOf(shell);
  let following: AbortController | undefined;
  function follow(url: string | undefined): void {
    following?.abort();
    following = new AbortController();
    if (url) followFile(runtime, url, following.signal);
  }
  forgetUnusedFiles(shell, store.get(address));
  watch(store, address, follow, env.signal);
  rememberAnnouncements(shell);
}
