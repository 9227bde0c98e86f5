import type { html } from 'hono/html';
import type { Locale } from './content/text.js';
import type { Visit } from './visit.js';

export type Html = ReturnType<typeof html>;

export interface Page {
  meta: {
    name: string;
    description: string;
    keywords?: string[];
    image?: string;
    noIndex?: boolean;
    structuredData?: Record<string, unknown>;
  };
  lang: Locale;
  body: Html;
  /** Content for the slots of bh-modal-host. */
  slotted?: Html;
  /** The name of the page's own script in public/. */
  script?: string;
}

/** Gives nothing when the path names something that does not exist. */
export type PageFunction = (visit: Visit, params: Record<string, string>) => Page | undefined;
