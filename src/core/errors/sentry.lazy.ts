// `Sentry.init` would patch the page's fetch, timers and history, so the client and scopes are private.
import {
  BrowserClient,
  dedupeIntegration,
  defaultStackParser,
  type ErrorEvent,
  linkedErrorsIntegration,
  makeFetchTransport,
  Scope,
} from '@sentry/browser';
import type { WithAuth } from '../auth/state.js';
import type { Foundation } from '../foundation/index.js';
import { environmentOf, traceIdOf } from '../trace/trail.lazy.js';
import type { Fault } from './noise.lazy.js';
import { scrub } from './scrub.lazy.js';

declare const __VERSION__: string;

export type Reporter = (fault: Fault) => Promise<void>;

const MAX_MESSAGE = 250;

/** Names every field that leaves: where a bundler shares the package, the page's global scope adds its own. */
function toReport(
  { store, config, page, auth, trail }: Foundation & WithAuth,
  event: ErrorEvent,
): ErrorEvent {
  const { event_id, timestamp, platform, level, release, sdk, debug_meta, exception, extra } = event;
  const address = store.get(page.address);
  const { brand, locale } = store.get(page.site);
  const secrets = Object.values(store.get(auth.cookies).live);
  const details = scrub(
    {
      exception,
      extra: { thrown: extra?.thrown },
      breadcrumbs: trail.breadcrumbs,
      request: { url: address.origin + address.path, headers: { 'User-Agent': navigator.userAgent } },
    },
    secrets,
  );
  // The SDK's own `maxValueLength` cuts before the scrub, and half an email is no longer recognised.
  for (const thrown of details.exception?.values ?? []) thrown.value = thrown.value?.slice(0, MAX_MESSAGE);
  return {
    ...{ type: undefined, event_id, timestamp, platform, level, release, sdk, debug_meta, ...details },
    environment: environmentOf(address, store.get(config).errors ?? {}),
    contexts: { trace: event.contexts?.trace },
    tags: { brand: brand.id, locale, persona: store.get(auth.persona) },
  };
}

export function createReporter(shell: Foundation & WithAuth, dsn: string): Reporter {
  const client = new BrowserClient({
    dsn,
    release: `bh-shell@${__VERSION__}`,
    transport: (options) => makeFetchTransport(options, (url, init) => fetch(url, init)),
    stackParser: defaultStackParser,
    integrations: [dedupeIntegration(), linkedErrorsIntegration()],
    normalizeDepth: 5,
    tracesSampleRate: 0,
    sendClientReports: false,
    dataCollection: { userInfo: false },
    beforeSend(event, hint) {
      hint.attachments = [];
      return toReport(shell, event);
    },
  });
  const scope = new Scope();
  scope.setClient(client);
  scope.setPropagationContext({ traceId: traceIdOf(shell.trail), sampleRand: 0, sampled: false });
  client.init();

  return async ({ error, uncaught }) => {
    const event = await client.eventFromException(error);
    scope.captureEvent(
      {
        ...event,
        extra: error instanceof Error ? {} : { thrown: error },
        // Otherwise the SDK takes the page's isolation scope, and counts the error in the page's session.
        sdkProcessingMetadata: { capturedSpanIsolationScope: new Scope() },
      },
      { originalException: error, mechanism: { type: uncaught ?? 'generic', handled: !uncaught } },
    );
  };
}
