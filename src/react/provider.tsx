'use client';

import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { applyConfig, type Changes, type Config } from '../core/config/index.js';
import { scriptJson } from '../core/head/head.lazy.js';
import { isRecord } from '../core/lib/values.js';
import { createWarn } from '../core/lib/warn.js';
import { shell } from '../index.js';
import type { Snapshot } from '../server/render/snapshot.js';
import { createServed, ServedContext, useIsFromServer, useServed } from './served.js';
import { hiddenAnnouncementCss } from '../core/content/reserved-space.js';
import { announcementOf } from '../core/site/announcement.js';

export interface ShellProviderProps {
  /** From `snapshotOf(visit)`, where a server renders the page for a request. It holds the config. */
  snapshot?: Snapshot;
  /** The config, where there is no request. It merges over a snapshot's. */
  config?: Changes<Config>;
  /** For the rendered styles, under a Content Security Policy. */
  nonce?: string;
  children?: ReactNode;
}

const warn = createWarn();

const mergeConfig = (known: Config = {}, given?: Changes<Config>): Config =>
  given ? applyConfig(known, given, { report: warn }) : known;

/** `configure` merges, so a setting that has gone must be named with null. Those beside it may be another's, and stay. */
function changesBetween(before: unknown, after: unknown): unknown {
  if (!isRecord(before) || (after !== undefined && !isRecord(after))) return after ?? null;
  // An announcement is replaced whole.
  const changeOf = (key: string): unknown =>
    changesBetween(key === 'announcement' || before[key], after?.[key]);
  return Object.fromEntries(Object.keys({ ...before, ...after }).map((key) => [key, changeOf(key)]));
}

/** The nulls of a config, which merging drops. They unset what an earlier provider gave too. */
function nullsOf(given: unknown): unknown {
  if (!isRecord(given)) return given === null ? null : undefined;
  const nulls = Object.entries(given)
    .map(([key, value]) => [key, nullsOf(key === 'announcement' || value)])
    .filter(([, value]) => value !== undefined);
  return nulls.length ? Object.fromEntries(nulls) : undefined;
}

/**
 * A cached page may hold an announcement that has ended, or that this visitor has dismissed. An app has no reserve.js
 * to hide that before the first paint, so this script does.
 */
function HideOldAnnouncement(): ReactNode {
  const { shell, nonce } = useServed();
  const { id, until, dismissible } = announcementOf(shell.store.get(shell.page.site)) ?? {};
  const tests = [
    until && `Date.now()>=${Date.parse(until)}`,
    dismissible && `document.cookie.includes("${id}")`,
  ];
  if (!id || !tests.some(Boolean)) return null;
  const hide = `const s=new CSSStyleSheet;s.replaceSync(${scriptJson(hiddenAnnouncementCss(id))});document.adoptedStyleSheets.push(s)`;
  const __html = `if(${tests.filter(Boolean).join('||')}){${hide}}`;
  // Browsers blank a nonce once they have read it.
  return <script nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html }} />;
}

/** Scripts, since the tags come to life before React has hydrated. What is mounted or changed later is a call. */
function Handover({
  config,
  unset,
  snapshot,
}: {
  config: Config;
  unset: string;
  snapshot?: Snapshot;
}): ReactNode {
  const json = scriptJson(config);
  const isFromServer = useIsFromServer();
  const [first] = useState({ config: json, state: snapshot?.handover && scriptJson(snapshot.handover) });
  const applied = useRef(isFromServer ? json : '{}');
  useLayoutEffect(() => {
    if (applied.current !== json)
      shell.configure(changesBetween(JSON.parse(applied.current), JSON.parse(json)) as Changes<Config>);
    applied.current = json;
  }, [json]);
  useLayoutEffect(() => {
    if (unset) shell.configure(JSON.parse(unset) as Changes<Config>);
  }, [unset]);
  // JSON holds no function.
  const hash = config.flags?.hash;
  useLayoutEffect(() => {
    if (typeof hash === 'function') shell.configure({ flags: { hash } });
  }, [hash]);

  if (!isFromServer) return null;
  return (
    <>
      <script type="application/json" data-bh-config="" dangerouslySetInnerHTML={{ __html: first.config }} />
      {first.state && (
        <script type="application/json" data-bh-state="" dangerouslySetInnerHTML={{ __html: first.state }} />
      )}
      <HideOldAnnouncement />
    </>
  );
}

/** Gives the config to the page, and the visit to the tags and `useShell` calls inside it. */
export function ShellProvider({ snapshot, config, nonce, children }: ShellProviderProps): ReactNode {
  const merged = useMemo(() => mergeConfig(snapshot?.config, config), [snapshot, config]);
  // Kept for good: a part of the page that hydrates late must still meet what its HTML was made from.
  const [served] = useState(() => createServed(merged, snapshot, nonce));
  return (
    <ServedContext value={served}>
      <Handover config={merged} unset={JSON.stringify(nullsOf(config)) ?? ''} snapshot={snapshot} />
      {children}
    </ServedContext>
  );
}
