// What the two set-ups share: a visitor in a shell that lives in memory, and the way to the stand-in.
import { getDomain } from 'tldts';
import { assemble } from '../browser/assemble.js';
import type { Config } from '../core/config/index.js';
import type { EndpointName } from '../core/config/integrations.js';
import { DAY } from '../core/cookies/header.js';
import { createMemoryJar } from '../core/cookies/jar.js';
import { createMemoryEnv } from './memory-env.js';
import type { Env } from '../core/env/env.js';
import { applyPrefetched } from '../core/handover/prefetched.js';
import { endpointUrl } from '../core/http/urls.js';
import type { Shell } from '../core/shell.js';
import { setConsent } from '../elements/consent/settings.js';
import type { Runtime } from '../elements/runtime/definition.js';
import { locateFiles } from '../files.js';
import type { SampleCustomer } from './stand-in/customers.js';
import type { StandIn } from './stand-in/index.js';
import { PATHS } from './stand-in/paths.js';

export interface Visitor {
  /** The config that your pages use. */
  config?: Config;
  /** Details in place of the sample customer's, or null for a guest. */
  customer?: Partial<SampleCustomer> | null;
  /** The groups and services to grant, or null for a visitor who has yet to choose. Default: all. */
  consent?: readonly string[] | null;
}

/** A shell at an address, whose memory holds the visitor's cookies. */
export function createVisitorRuntime(
  url: URL,
  { config = {}, customer = {}, consent }: Visitor,
  standIn: StandIn,
  world: Partial<Env> = {},
): Runtime {
  const jar = { ...createMemoryJar(), widestDomain: () => getDomain(url.hostname) ?? '' };
  const env = createMemoryEnv(url, { cookies: jar, ...world });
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

/** Whether this is where the shell makes a call. */
function isAddressOf(shell: Shell, name: EndpointName, { origin, pathname }: URL): boolean {
  // A default path is the shell's under any `apiBase`, also one that we were not told of.
  if (!shell.store.get(shell.config).endpoints?.[name]) return pathname.endsWith(PATHS[name]);
  const moved = new URL(endpointUrl(shell, name));
  // A call to the site itself goes to whichever brand the page shows.
  const isToSite = moved.origin === new URL(shell.store.get(shell.page.site).baseUrl).origin;
  return pathname === moved.pathname && (isToSite || origin === moved.origin);
}

/** The stand-in's path for an address that the shell calls, if it is one. */
export function standInPathOf(shell: Shell, url: URL): string | undefined {
  const name = (Object.keys(PATHS) as EndpointName[]).find((each) => isAddressOf(shell, each, url));
  return name && PATHS[name];
}

/** The stand-in's answer, if the request is one of the shell's calls. */
export async function askStandIn(
  standIn: StandIn,
  request: Request,
  shell: Shell,
): Promise<Response | undefined> {
  const url = new URL(request.url);
  const path = standInPathOf(shell, url);
  if (!path) return undefined;
  const { method, headers } = request;
  const body = request.body && (await request.clone().arrayBuffer());
  const response = await standIn.fetch(
    new Request(url.origin + path + url.search, { method, headers, body }),
  );
  return response.status === 404 ? undefined : response;
}
