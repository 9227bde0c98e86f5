// The only file that knows the vendor's package.
import { initialize, type LDOptions } from 'launchdarkly-js-client-sdk';
import { withoutQuery } from '../lib/urls.js';
import { attempt } from '../lib/values.js';
import type { FlagContext } from '../config/integrations.js';
import type { FlagDetails, FlagValues, TrackedEvent } from './state.js';

export interface ClientSettings {
  clientId: string;
  service: Pick<
    LDOptions,
    'baseUrl' | 'streamUrl' | 'eventsUrl' | 'useReport' | 'evaluationReasons' | 'hash'
  >;
  context: FlagContext;
  /** Performance consent. Without it there are no events, diagnostics or goals. */
  measured: boolean;
}

export interface Bootstrap {
  values: FlagValues;
  details: FlagDetails['byKey'];
}

export interface ClientListener {
  /** The first values, and all of them again after each change. */
  onValues(values: FlagValues): void;
  /** Values may still follow, if the service recovers. */
  onFailure(): void;
  warn(message: string): void;
}

export interface FlagClient {
  countUse(key: string, fallback: unknown): void;
  track(event: TrackedEvent): void;
  close(): void;
}

const WAIT_SECONDS = 5;

const withoutUnset = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined && value !== null),
  ) as Partial<Fields>;

/** With `bootstrap` the SDK makes no evaluation call, and goes straight to the stream. */
export function openClient(
  { clientId, service, context, measured }: ClientSettings,
  bootstrap: Bootstrap | undefined,
  listener: ClientListener,
): FlagClient {
  const closing = new AbortController();
  const { signal } = closing;
  const warn = (message: string): void => {
    if (!signal.aborted) listener.warn(`Flags: ${message}`);
  };
  if (!measured) attempt(() => localStorage.removeItem(`ld:${clientId}:$diagnostics`));

  const client = initialize(clientId, context, {
    ...withoutUnset(service),
    ...(bootstrap && { bootstrap: { ...bootstrap.values, $flagsState: bootstrap.details } }),
    streaming: false,
    sendEvents: measured,
    fetchGoals: measured,
    // The SDK starts diagnostics at the page's load event, even if consent was withdrawn by then.
    diagnosticOptOut: !measured || document.readyState !== 'complete',
    // Copying the values is no use of them.
    sendEventsOnlyForVariation: true,
    // Its synchronous flush, when the tab is hidden, drops the events in Chromium.
    disableSyncEventPost: true,
    // A query can hold a reset token or a customer's id.
    eventUrlTransformer: withoutQuery,
    logger: { debug: () => undefined, info: () => undefined, warn, error: warn },
  });

  // A hidden tab gives its connection back: over HTTP/1.1 a host has only six.
  const streamWhileVisible = (): void => client.setStreaming(!signal.aborted && !document.hidden);
  function startStreaming(): void {
    streamWhileVisible();
    document.addEventListener('visibilitychange', streamWhileVisible, { signal });
  }
  const publish = (): void => {
    if (!signal.aborted) listener.onValues(withoutUnset(client.allFlags()));
  };

  client.on('change', publish);
  client.on('initialized', () => {
    publish();
    startStreaming();
  });
  // The stream retries with backoff and brings every value, so it also ends an outage.
  client.on('failed', ({ name }: Error) => {
    if (!name.includes('InvalidEnvironmentId')) startStreaming();
  });
  client.waitForInitialization(WAIT_SECONDS).catch(() => {
    if (!signal.aborted) listener.onFailure();
  });

  return {
    countUse(key, fallback) {
      // Only the detailed call puts the reason into its event.
      if (service.evaluationReasons) client.variationDetail(key, fallback);
      else client.variation(key, fallback);
    },
    track: (event) => client.track(...event),
    close() {
      closing.abort();
      streamWhileVisible();
      void client.close();
    },
  };
}
