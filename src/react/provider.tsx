'use client';

import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { checkConfig } from '../core/config/check.js';
import { mergeDeep } from '../core/config/merge.js';
import type { Config } from '../core/config/types.js';
import { scriptJson } from '../core/head/head.lazy.js';
import { createWarn } from '../core/lib/warn.js';
import { shell } from '../index.js';
import type { Snapshot } from '../server/render/snapshot.js';
import { createServed, ServedContext, useIsFromServer } from './served.js';

export interface ShellProviderProps {
  /** From `snapshotOf(visit)`, where a server renders the page for a request. It holds the config. */
  snapshot?: Snapshot;
  /** The config, where there is no request. It merges over a snapshot's. */
  config?: Config;
  /** For the rendered styles, under a Content Security Policy. */
  nonce?: string;
  children?: ReactNode;
}

const warn = createWarn();

function mergeConfig(known: Config = {}, given?: Config): Config {
  if (!given) return known;
  return mergeDeep(known, checkConfig({ ...given, redirects: undefined }, warn, { known }));
}

/** Scripts, since the tags come to life before React has hydrated. What is mounted or changed later is a call. */
function Handover({ config, snapshot }: { config: Config; snapshot?: Snapshot }): ReactNode {
  const json = scriptJson(config);
  const isFromServer = useIsFromServer();
  const [first] = useState({ config: json, state: snapshot?.handover && scriptJson(snapshot.handover) });
  const applied = useRef(isFromServer && json);
  useLayoutEffect(() => {
    if (applied.current !== json) shell.configure(JSON.parse(json) as Config);
    applied.current = json;
  }, [json]);

  if (!isFromServer) return null;
  return (
    <>
      <script type="application/json" data-bh-config="" dangerouslySetInnerHTML={{ __html: first.config }} />
      {first.state && (
        <script type="application/json" data-bh-state="" dangerouslySetInnerHTML={{ __html: first.state }} />
      )}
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
      <Handover config={merged} snapshot={snapshot} />
      {children}
    </ServedContext>
  );
}
