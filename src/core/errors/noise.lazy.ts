import { isUnder } from '../cookies/header.js';
import { httpUrl } from '../lib/urls.js';
import { attempt } from '../lib/values.js';

export interface Fault {
  error: unknown;
  /** How the window heard of it. Unset for the shell's own reports. */
  uncaught?: 'onerror' | 'onunhandledrejection';
  /** The address of the script that threw, where the browser names it. */
  script?: string;
}

/** A fault is noise where its message and stack match every pattern of one kind. */
const NOISE: Record<string, RegExp[]> = {
  crossOriginScript: [/^(\w*Error: |Javascript error: )?Script error\.?( on line 0)?$/m],
  resizeObserver: [/ResizeObserver loop/],
  extension: [
    /-extension:\/\/|webkit-masked-url:|top\.GLOBALS|originalCreateNotification|canvas\.contentDocument|MyApp_RemoveAllHighlights|atomicFindClose|conduitPage|bmi_SafeAddOnload|EBCallBackMessageReceived/,
  ],
  socialWidget: [/fb_xd_fragment|(connect|graph)\.facebook\.|platform\.twitter\.|instantSearchSDKJSBridge/],
  hydration: [
    /Hydration failed because|error while hydrating|Text content does not match server-rendered|React error #(418|423|425)\b/,
  ],
  widgetRateLimit: [/auction[\s_-]?widget/i, /rate[\s_-]?limit|too many requests/i],
  storageRead: [
    /Failed to read the '(local|session)Storage'|(local|session)Storage\.getItem|reading 'getItem'/,
  ],
  personalisation: [/personali[sz]ation/i],
  performanceAgent: [/performance[\s_-]?agent|newrelic|NREUM|BOOMR/i],
};

/** A frame as Chromium writes it, or as Firefox and Safari do. */
const TOP_FRAME = /^(?:\s+at .*?|[^\s@]*@)([a-z-]+:\/\/\S+):\d+:\d+\)?$/m;

const fieldOf = (error: unknown, name: 'name' | 'message' | 'stack'): string =>
  attempt(() => String((error as Error)[name] ?? '')) ?? '';

export function isWorthReporting({ error, uncaught, script }: Fault, domains: string[] = []): boolean {
  const stack = fieldOf(error, 'stack');
  const text = `${typeof error === 'string' ? error : fieldOf(error, 'message')}\n${stack}`;
  if (Object.values(NOISE).some((patterns) => patterns.every((pattern) => pattern.test(text)))) return false;
  if (!uncaught) return true;
  // The HTTP client has already reported those of its failures that count.
  if (fieldOf(error, 'name') === 'RequestError') return false;
  const source = httpUrl(TOP_FRAME.exec(stack)?.[1] ?? script);
  return !!source && domains.some((domain) => isUnder(source.hostname, domain));
}
