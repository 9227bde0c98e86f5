import { atom } from 'jotai/vanilla';
import { checkContent } from '../../core/config/content.js';
import { ASK_EVERY_MS, downloadContent } from '../../core/content/download.lazy.js';
import { CONTENT_KEY, contentUrlOf, type KeptContent, readKept } from '../../core/content/kept.js';
import { ROOM_KEY } from '../../core/content/room.js';
import { roomsOf } from '../../core/content/rooms.lazy.js';
import type { ContentCopy } from '../../core/foundation/content.js';
import { keysOf } from '../../core/lib/browser.lazy.js';
import { watch } from '../../core/lib/store.js';
import { ageOf, attempt, toJson } from '../../core/lib/values.js';
import { HOUR } from '../../core/lib/waiting.js';
import type { Shell } from '../../core/shell.js';
import type { Runtime } from '../runtime/definition.js';
import { reviewTexts } from './review-texts.lazy.js';

const KEPT_FOR = 30 * 24 * HOUR;
/** How soon a new copy follows once the visitor has left a menu. */
const IN_USE_POLL = 250;

/** By the distance from now, since a server's clock and a device's may differ in either direction. */
const distanceOf = (copy: ContentCopy | undefined): number => Math.abs(Date.now() - (copy?.fetchedAt ?? 0));

const freshest = (...copies: (ContentCopy | undefined)[]): ContentCopy | undefined =>
  copies.sort((a, b) => distanceOf(a) - distanceOf(b))[0];

const isAMenuInUse = ({ shell, elements }: Runtime): boolean =>
  shell.store
    .get(elements)
    .filter(({ element }) => ['bh-header', 'bh-footer'].includes(element.localName))
    .some(
      ({ root }) =>
        root.querySelector('details[open],#menu:popover-open') ??
        root.activeElement?.closest('#menu,[part=links],[part=account],[name=announcement]'),
    );

const warnOfFaults = (shell: Shell, json: object): Promise<void> =>
  reviewTexts(
    shell,
    checkContent(json, shell.store.get(shell.givenConfig), { report: shell.env.warn }),
    'content',
  );

/** Keeps the page's copy of one file current, until the signal aborts. All of an origin's tabs share one call a minute. */
function followFile(runtime: Runtime, url: string, signal: AbortSignal): void {
  const { shell } = runtime;
  const { env, store, content } = shell;
  /** As in storage, which may be refused or full. */
  let known: KeptContent = {};
  let isAsking = false;
  let hasAsked = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function keep(changes: KeptContent): void {
    known = { ...known, ...changes };
    attempt(() => env.storage().setItem(CONTENT_KEY + url, toJson(known)));
  }

  async function ask(): Promise<void> {
    isAsking = hasAsked = true;
    // A visitor with no copy yet, who leaves before the answer, must not go without for a minute.
    if (known.copy) keep({ askedAt: Date.now() });
    // Past the browser's cache, which may hold a file without Cache-Control for hours.
    const send = (to: string, init: RequestInit): Promise<Response> =>
      env.fetch(to, { ...init, cache: 'no-cache', credentials: 'omit' });
    const json = await downloadContent(url, send, env.warn);
    const copy = json ? { json, url, fetchedAt: Date.now() } : freshest(known.copy, readKept(env, url).copy);
    keep({ askedAt: Date.now(), copy });
    if (json) void warnOfFaults(shell, json);
    isAsking = false;
    update();
  }

  function update(): void {
    clearTimeout(timer);
    if (signal.aborted || isAsking) return;
    const [kept, shown] = [readKept(env, url), store.get(content)];
    const copy = freshest(kept.copy, known.copy, shown);
    const sinceAsked = Math.min(ageOf(kept.askedAt ?? 0), ageOf(known.askedAt ?? 0), distanceOf(copy));
    known = { askedAt: Date.now() - sinceAsked, copy: copy && { ...copy, url } };
    if (copy !== kept.copy) keep({});

    const isNew = !!copy && toJson(copy.json) !== toJson(shown?.json);
    const mustWait = isNew && isAMenuInUse(runtime);
    if (isNew && !mustWait) store.set(content, known.copy);
    if (sinceAsked < ASK_EVERY_MS)
      timer = setTimeout(update, mustWait ? IN_USE_POLL : ASK_EVERY_MS - sinceAsked);
    // A hidden tab asks again only once it is shown.
    else if (!document.hidden || !hasAsked) void ask();
  }

  for (const type of ['visibilitychange', 'pageshow']) addEventListener(type, update, { signal });
  update();
}

function forgetUnusedFiles({ env }: Shell, inUse: string | undefined): void {
  for (const key of keysOf(() => localStorage).filter((each) => each.startsWith(CONTENT_KEY))) {
    const url = key.slice(CONTENT_KEY.length);
    if (url !== inUse && ageOf(readKept(env, url).askedAt ?? 0) > KEPT_FOR) localStorage.removeItem(key);
  }
}

/** Tells the next page's reserve.js of the announcements, where the content makes them differ from the built ones. */
function rememberAnnouncements({ env, store, config, givenConfig }: Shell): void {
  const rooms = atom((get) => toJson(roomsOf(get(config))));
  const remember = (json: string): void =>
    attempt(() => {
      if (json === toJson(roomsOf(store.get(givenConfig)))) localStorage.removeItem(ROOM_KEY);
      else localStorage.setItem(ROOM_KEY, json);
    });
  watch(store, rooms, remember, env.signal);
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
