// The cookie policy's table. It stands in the page's own DOM and takes the page's styles, so it is laid out by
// attributes, which any rule of the page outranks.
import { atom } from 'jotai/vanilla';
import type { Described, DescribedCookie } from '../../core/consent/catalogue.lazy.js';
import { onChange, watch } from '../../core/lib/store.js';
import type { Runtime } from '../runtime/definition.js';
import { loadTexts } from '../runtime/texts.js';
import { directionOfText } from '../ui/given-text.js';
import { type ConsentTexts, consentTextsOf } from './texts.lazy.js';

/** The id that OneTrust fills too. */
const POLICY_ID = 'ot-sdk-cookie-policy';

/** Below this, four columns would leave each a few letters, so each cookie gets one cell. */
const NARROW = '(width < 40em)';

const COLUMNS = [
  ['consentName', '28%'],
  ['consentProvider', '18%'],
  ['consentPurpose', '36%'],
  ['consentDuration', '18%'],
] as const;

type Child = Node | string;

function create(tag: string, attributes: Record<string, string>, ...children: Child[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function createTable({ site, t, groups }: ConsentTexts, isNarrow: boolean): HTMLElement {
  const cell = (tag: 'th' | 'td', attributes: Record<string, string>, ...children: Child[]): HTMLElement =>
    create(tag, { align: site.dir === 'rtl' ? 'right' : 'left', valign: 'top', ...attributes }, ...children);
  const row = (...cells: HTMLElement[]): HTMLElement => create('tr', {}, ...cells);
  const line = (...children: Child[]): HTMLElement => create('div', {}, ...children);
  const given = (text: string): Child => text && create('bdi', { dir: directionOfText(text, site) }, text);
  const across = { colspan: isNarrow ? '1' : '4' };

  function cookieRow({ name, provider, purpose, duration }: DescribedCookie): HTMLElement {
    const code = create('code', { translate: 'no', dir: 'ltr' }, name);
    if (!isNarrow)
      return row(
        ...[code, given(provider), given(purpose), given(duration)].map((each) => cell('td', {}, each)),
      );
    const fact = (label: string, value: string): Child =>
      value && line(site.t('labelAndValue', { label, value: '' }), given(value));
    const facts = [fact(t('consentProvider'), provider), fact(t('consentDuration'), duration)];
    return row(cell('td', {}, line(code), line(given(purpose)), ...facts));
  }

  const section = (title: Child[], { description, cookies }: Described): HTMLElement =>
    create(
      'tbody',
      {},
      row(cell('th', { scope: 'rowgroup', ...across }, ...title)),
      description && row(cell('td', across, given(description))),
      ...cookies.map(cookieRow),
    );
  const headings = COLUMNS.map(([key, width]) => cell('th', { scope: 'col', width }, t(key)));
  const table = create(
    'table',
    { lang: site.tag, dir: site.dir, width: '100%', cellpadding: '6', cellspacing: '0' },
    isNarrow ? '' : create('thead', {}, row(...headings)),
    ...groups.flatMap((group) => [
      section([given(group.label)], group),
      ...group.services.map((service) => section([given(group.label), ' – ', given(service.label)], service)),
    ]),
  );
  table.style.overflowWrap = 'anywhere';
  return table;
}

/** Keeps the table in the page's element for it. Where the shell only follows, that element is the other tool's. */
export function fillCookiePolicy(runtime: Runtime): void {
  const { shell } = runtime;
  const { env, store, consent } = shell;
  const texts = atom((get) => consentTextsOf(runtime, get));
  const narrow = matchMedia(NARROW);
  let table: HTMLElement | undefined;
  let isFollowingTexts = false;

  function fill(): void {
    const place = document.getElementById(POLICY_ID);
    // A framework may reuse the element for something else.
    if (table?.parentElement !== place) table?.remove();
    if (!place || !store.get(consent.owned)) return;
    if (!isFollowingTexts) onChange(store, texts, fill, env.signal);
    isFollowingTexts = true;
    const current = store.get(texts);
    if (!current.ready) return void loadTexts(shell, current.site.locale, { canWait: true });
    const next = createTable(current, narrow.matches);
    // Drawing the same again would take away what the visitor has selected.
    if (!place.contains(table ?? null) || !next.isEqualNode(table ?? null))
      place.replaceChildren((table = next));
  }

  const observer = new MutationObserver(() => {
    if (!table?.isConnected || table.parentElement?.id !== POLICY_ID) fill();
  });
  function watchPage(owned: boolean): void {
    if (!owned) return observer.disconnect();
    observer.observe(document.documentElement, { childList: true, subtree: true, attributeFilter: ['id'] });
    fill();
  }
  watch(store, consent.owned, watchPage, env.signal);
  narrow.addEventListener('change', fill, { signal: env.signal });
  env.signal.addEventListener('abort', () => observer.disconnect());
}
