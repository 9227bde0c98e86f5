import type { Config } from '../core/config/index.js';
import { checkMessageKeys } from '../core/config/message-keys.lazy.js';
import { ASK_EVERY_MS, downloadContent } from '../core/content/download.lazy.js';
import { contentUrlAt } from '../core/content/stored.js';
import type { ContentCopy } from '../core/foundation/content.js';
import { httpUrl } from '../core/lib/urls.js';
import { createWarn } from '../core/lib/warn.js';
import type { Shell } from '../core/shell.js';
import { keepFresh, type CachedAnswer } from './keep-fresh.js';
import { DEADLINE, type UpstreamOptions } from './upstream.js';
import type { Settings } from './settings.js';
import { checkContent } from '../core/config/content.js';

interface ContentFile extends CachedAnswer<ContentCopy> {
  url: string;
  /** What was last warned of. A file that is unchanged is not reviewed again. */
  reviewed?: string;
}

/** For each config, its files by URL. Those come from the config alone, so there is one for each brand at most. */
const files = new WeakMap<Config, Map<string, ContentFile>>();

type Source = Pick<Settings, 'config' | 'warn'>;

function fileOf({ config, warn }: Source, baseUrl = ''): ContentFile | undefined {
  const url = contentUrlAt(config, () => baseUrl);
  if (!url) return undefined;
  if (!httpUrl(url))
    return void warn(
      'config.contentUrl is a path, which a server can fetch only for a brand with a baseUrl.',
    );
  const byUrl = files.get(config) ?? new Map<string, ContentFile>();
  const file = byUrl.get(url) ?? { url, askedAt: -Infinity };
  files.set(config, byUrl.set(url, file));
  return file;
}

async function download(
  file: ContentFile,
  { config, warn }: Source,
  options: UpstreamOptions,
): Promise<ContentCopy | undefined> {
  const { fetch: send = fetch } = options;
  const json = await downloadContent(file.url, (url, init) => send(new Request(url, init)), warn);
  if (!json) return undefined;
  const text = JSON.stringify(json);
  if (text !== file.reviewed) {
    // Not the config's own warning, whose memory of what it has said would grow with each edit.
    const report = createWarn();
    checkMessageKeys(checkContent(json, config, { report }), report, 'content');
  }
  file.reviewed = text;
  return { json, fetchedAt: Date.now() };
}

/** The last good copy for a brand's site. It asks again once a minute, and waits no longer than the timeout. */
export async function freshContent(
  source: Source,
  baseUrl: string | undefined,
  options: UpstreamOptions,
): Promise<ContentCopy | undefined> {
  const file = fileOf(source, baseUrl);
  if (!file) return undefined;
  const { timeout = DEADLINE } = options;
  await keepFresh(file, {
    every: ASK_EVERY_MS,
    timeout,
    isKnownUsable: !!file.known,
    ask: () => download(file, source, options),
  });
  return file.known?.value;
}

const sourceOf = ({ env, store, givenConfig, page }: Shell): [Source, string | undefined] => [
  { config: store.get(givenConfig), warn: env.warn },
  store.get(page.site).brand.baseUrl,
];

/** Gives a request's shell the last good copy, without a call. */
export function applyKnownContent(shell: Shell): void {
  shell.store.set(shell.content, fileOf(...sourceOf(shell))?.known?.value);
}

export async function refreshContent(shell: Shell, options: UpstreamOptions): Promise<void> {
  shell.store.set(shell.content, await freshContent(...sourceOf(shell), options));
}
