// What the two set-ups share: a visitor in a shell that lives in memory, and the way to the stand-in.
import { assemble } from '../browser/assemble.js';
import type { Config } from '../core/config/index.js';
import type { EndpointName } from '../core/config/services.js';
import { DAY } from '../core/cookies/header.js';
import { createMemoryJar } from '../core/cookies/jar.js';
import { addressOf } from '../core/env/address.js';
import type { Env } from '../core/env/env.js';
import { applyPrefetched } from '../core/handover/prefetched.js';
import { createWarn } from '../core/lib/warn.js';
import { setConsent } from '../elements/consent/settings.js';
import type { Runtime } from '../elements/runtime/definition.js';
import { locateFiles } from '../files.js';
import type { SampleCustomer } from './stand-in/customers.js';
import type { StandIn } from './stand-in/index.js';
import { PATHS } from './stand-in/paths.js';

export interface Visitor {
  /** Your config. It is needed where it moves an endpoint, renames a cookie, or has `handlerUrl` or `consent`. */
  config?: Config;
  /** Details in place of the sample customer's, or null for a guest. */
  customer?: Partial<SampleCustomer> | null;
  /** The groups and services to grant, or null for a visitor who has yet to choose. Default: all. */
  consent?: readonly string[] | null;
}

const ignore = (): void => undefined;

/** A shell at an address, whose memory holds the visitor's cookies. */
export function createVisitorRuntime(
  url: URL,
  { config = {}, customer = {}, consent }: Visitor,
  standIn: StandIn,
  world: Partial<Env> = {},
): Runtime {
  const stored = new Map<string, string>();
  const env: Env = {
    address: () => addressOf(url),
    now: Date.now,
    cookies: createMemoryJar(),
    languages: [],
    globalPrivacyControl: false,
    storage: () => ({
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, value) => void stored.set(key, value),
      removeItem: (key) => void stored.delete(key),
    }),
    fetch: (request, init) => fetch(request, init),
    navigate: ignore,
    pushData: ignore,
    emit: () => true,
    warn: createWarn(),
    ready: Promise.resolve(),
    signal: new AbortController().signal,
    ...world,
  };
  const runtime = assemble(config, env, locateFiles());
  const { shell } = runtime;
  shell.store.set(shell.consent.owned, true);
  if (consent !== null) setConsent(shell, consent ?? shell.store.get(shell.consent.ids));
  if (customer) {
    const { access, customer: user } = standIn.signIn(customer);
    // With no refresh token, which a page would hand to a real handler.
    shell.setCookies(['access', access, DAY]);
    applyPrefetched(shell, { user });
  }
  return runtime;
}

/** The stand-in's path for an address that the shell calls under this config, if it is one. */
export function standInPathOf({ pathname }: URL, { endpoints }: Config): string | undefined {
  const calls = (Object.keys(PATHS) as EndpointName[]).map((name) => ({
    ours: PATHS[name],
    theirs: new URL(endpoints?.[name] ?? PATHS[name], 'http://page').pathname,
  }));
  // `apiBase` may have a path of its own, which comes first.
  return calls
    .filter(({ theirs }) => pathname.endsWith(theirs))
    .sort((a, b) => b.theirs.length - a.theirs.length)[0]?.ours;
}

/** The stand-in's answer, if the request is one of the shell's calls. */
export async function askStandIn(
  standIn: StandIn,
  request: Request,
  config: Config,
): Promise<Response | undefined> {
  const url = new URL(request.url);
  const path = standInPathOf(url, config);
  if (!path) return undefined;
  const { method, headers } = request;
  const body = request.body && (await request.clone().arrayBuffer());
  const response = await standIn.fetch(
    new Request(url.origin + path + url.search, { method, headers, body }),
  );
  return response.status === 404 ? undefined : response;
}
