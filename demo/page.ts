import type { PageMeta } from 'bh-shell/server';
import type { html } from 'hono/html';
import type { Language } from './content/text.js';
import type { Visit } from './visit.js';

export type Html = ReturnType<typeof html>;

export interface Page {
  meta: PageMeta;
  lang: Language;
  body: Html;
  /** Content for the slots of bh-modal-host. */
  slotted?: Html;
  /** The name of the page's own script in public/. */
  script?: string;
}

/** Gives nothing when the path names something that does not exist. */
export type PageFunction = (visit: Visit, params: Record<string, string>) => Page | undefined;
