import type { Persona } from '../../dist/module/core/auth/state.js';
import type { Config } from '../../dist/module/core/config/index.js';
import type { EndpointName } from '../../dist/module/core/config/integrations.js';
import type { Modal, Toast } from '../../dist/module/core/modals/state.js';
import type { Suggestion } from '../../dist/module/core/search/provider.js';

export const BREAKPOINTS = { xs: 375, sm: 426, md: 576, lg: 768, xl: 992, xxl: 1200 };

/** Selectors reach into the elements' shadow roots, and a step waits for its target to be visible. */
export type Step =
  | { click: string }
  | { focus: string }
  | { hover: string }
  /** Scrolls the page to this many pixels, and waits for the compact row. */
  | { scroll: number }
  /** Text for each field, by the field's name or type. */
  | { fill: Record<string, string> }
  | { open: Modal['name']; props?: Modal['props'] }
  | { toast: string; type?: Toast['type'] }
  /** What the loader shows where a chunk is slow, or does not come. */
  | { chunk: 'slow' | 'failed' };

export type Reply = { status: number; json?: unknown } | 'never';
export type Replies = Partial<Record<EndpointName, Reply>>;

/** One state of an element, as plain data that both the stories and the tests play. */
export interface Example {
  attributes?: Record<string, string>;
  /** The element's light content. */
  content?: { text: string; slot?: string };
  config?: Config;
  /** Set where the state exists for one persona only. */
  persona?: Persona;
  /** Set where the state exists in some brands only. */
  brands?: string[];
  cookies?: Record<string, string>;
  path?: string;
  viewport?: keyof typeof BREAKPOINTS;
  /** A long page with a newsletter trigger in its first screen. */
  longPage?: boolean;
  /** A long page after the element, which opens with a dark picture. */
  hero?: boolean;
  /** Replaces the sample API's answers. */
  replies?: Replies;
  /** What a search provider answers to any query. */
  suggestions?: Suggestion[];
  /** A CAPTCHA provider, which shows a widget and waits, or fails. */
  captcha?: 'widget' | 'fails';
  steps?: Step[];
  /** The controls that an open menu lies over. WCAG exempts them from its target size, though axe reports them. */
  covers?: string;
  /** A selector of something that is visible once the state is reached. */
  shows: string;
}

export type Examples = Record<string, Example>;

export const currencyCookie = (code: string): Example['cookies'] => ({
  currencyConfig: JSON.stringify({ userSelectedCurrency: code }),
});
