import type { PageMeta } from 'bh-shell/server';
import type { html } from 'hono/html';
import type { Language } from './content/text.js';
import type { DemoVisit } from './visit.js';

export type Html = ReturnType<typeof html>;

export interface DemoPage {
  meta: PageMeta;
  lang: Language;
  body: Html;
  variant?: 'simple';
  /** Content for the slots of bh-modal-host. */
  slotted?: Html;
  /** The name of the page's own script in public/. */
  script?: string;
}

/** Gives nothing when the path names something that does not exist. */
export type PageFunction = (
  visit: DemoVisit,
  params: Record<string, string>,
) => DemoPage | undefined | Promise<DemoPage | undefined>;
