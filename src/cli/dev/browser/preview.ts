// The preview's controls. It is served as it is, so it may import only types.
import type { ModalName } from '../../../browser/features/index.js';
import type { BhShell, ShellState } from '../../../browser/script-api/types.js';
import type { LoginReply } from '../../../core/auth/provider.js';
import type { Drafts, Tried } from '../draft.js';
import type { PreviewBrand } from '../preview-page.js';

/** What outlasts the reload that each save of the file brings. */
interface PreviewState {
  brand?: string;
  width?: string;
  path: string;
  drafts: Drafts;
  /** The file's values that the drafts were made against. */
  brands: PreviewBrand[];
}

const KEY = 'bh-shell:preview';
const MARGIN = 20;

const byId = (id: string): HTMLInputElement => document.getElementById(id) as HTMLInputElement;
const all = (selector: string): HTMLInputElement[] => [
  ...document.querySelectorAll<HTMLInputElement>(selector),
];
const frame = document.querySelector('iframe') as HTMLIFrameElement;
const stage = frame.parentElement as HTMLElement;
const brands = JSON.parse(document.body.dataset.brands ?? '') as [PreviewBrand, ...PreviewBrand[]];
const saved = JSON.parse(
  sessionStorage.getItem(KEY) ?? '{"path":"/","drafts":{},"brands":[]}',
) as PreviewState;

const shownBrand = (): PreviewBrand => brands.find(({ id }) => id === byId('brand').value) ?? brands[0];
const page = (): Window => frame.contentWindow as Window;
const shell = (): BhShell | undefined => page().BhShell;

/** A draft gives way where the file has changed that value since. */
function draftsThatHold(): Drafts {
  const entries = brands.map(({ id, values }) => {
    const before = saved.brands.find((brand) => brand.id === id)?.values;
    const draft = Object.entries(saved.drafts[id] ?? {}).filter(([key]) => before?.[key] === values[key]);
    return [id, Object.fromEntries(draft)];
  });
  return Object.fromEntries(entries) as Drafts;
}

const drafts = draftsThatHold();
let path = saved.path;
let tried: Tried | undefined;
let trying: AbortController | undefined;

async function post<Reply>(route: string, body: object, signal?: AbortSignal): Promise<Reply> {
  const response = await fetch(`/_dev/${route}`, { method: 'POST', body: JSON.stringify(body), signal });
  return (await response.json()) as Reply;
}

function dressPage(): void {
  if (!tried) return;
  const { id } = shownBrand();
  // The config's own `locale` would outrank the language that was chosen.
  shell()?.configure({
    brand: id,
    locale: page().document.documentElement.lang,
    brands: { [id]: tried.settings },
  });
  for (const [token, value] of Object.entries(tried.settings.theme))
    page().document.documentElement.style.setProperty(`--page-${token}`, value);
}

function contrastRow({ text, background, ratio, isEnough }: Tried['contrasts'][number]): HTMLElement {
  const [row, figure] = [document.createElement('li'), document.createElement('span')];
  figure.textContent = ratio ? `${ratio.toFixed(2)}:1${isEnough ? '' : ', too low'}` : 'unknown';
  row.append(`${text} on ${background} `, figure);
  row.toggleAttribute('data-low', !isEnough);
  row.style.setProperty('--text', tried?.settings.theme[text] ?? '');
  row.style.setProperty('--background', tried?.settings.theme[background] ?? '');
  return row;
}

async function tryDrafts(): Promise<void> {
  trying?.abort();
  const { signal } = (trying = new AbortController());
  const reply = await post<Tried>('try', { drafts, brand: shownBrand().id }, signal).catch(() => undefined);
  if (!reply) return;
  tried = reply;
  byId('json').value = reply.json;
  byId('problems').textContent = reply.problems.join(' ');
  byId('copied').textContent = '';
  byId('contrasts').replaceChildren(...reply.contrasts.map(contrastRow));
  // A change to one brand also reaches those that extend it.
  for (const field of all('[data-key]'))
    field.value = drafts[shownBrand().id]?.[field.id] ?? reply.values[field.id] ?? '';
  for (const swatch of all('[data-swatch]:not(:focus)'))
    swatch.value = reply.swatches[swatch.dataset.swatch ?? ''] ?? '#000000';
  dressPage();
}

function change(key: string, value: string): void {
  const { id } = shownBrand();
  drafts[id] = { ...drafts[id], [key]: value };
  if (byId(key).value !== value) byId(key).value = value;
  void tryDrafts();
}

async function showBrand(): Promise<void> {
  byId('language').replaceChildren(
    ...shownBrand().languages.map(([locale, name]) => new Option(name, locale)),
  );
  byId('logo-file').value = '';
  await tryDrafts();
}

const visit = (next: string): void => page().location.replace(new URL(next, location.href));

/** The frame's page has loaded, and its shell is there or about to be. */
function adoptPage(api: BhShell): void {
  const { location: address, document: inside } = page();
  const { languages, usualLocale } = shownBrand();
  path = address.pathname + address.search;
  inside.documentElement.lang =
    languages.find(([id]) => address.pathname.startsWith(`/${id}/`))?.[0] ?? usualLocale;
  dressPage();
  function follow({ locale, dir, persona }: ShellState): void {
    byId('language').value = locale;
    byId('visitor').value = persona === 'logged-in' ? 'customer' : 'guest';
    inside.documentElement.dir = dir;
  }
  api.subscribe(follow);
  follow(api.getState());
}

async function setVisitor(api: BhShell, isCustomer: boolean): Promise<void> {
  if (isCustomer === (api.getState().persona === 'logged-in')) return;
  await (isCustomer ? api.signIn(await post<LoginReply>('sign-in', {})) : api.logout());
}

function forgetConsent(): void {
  for (const cookie of document.cookie.split('; ').filter((each) => /Optanon|groups=C0001/.test(each)))
    document.cookie = `${cookie}; Path=/; Max-Age=0`;
  page().location.reload();
}

async function open(api: BhShell, name: string): Promise<void> {
  api.closeModal();
  if (name === 'toast') return api.toast('Your bid has been placed.', { type: 'success' });
  if (name === 'settings') return api.openConsent();
  if (name === 'WECHAT')
    return page()
      .document.querySelector('bh-footer')
      ?.shadowRoot?.querySelector<HTMLElement>('[data-action=weChat]')
      ?.click();
  if (name === 'box') return forgetConsent();
  if (/LOGIN|ACCOUNT|PASSWORD|_NOW/.test(name)) await setVisitor(api, name.endsWith('_NOW'));
  // It would wait for the consent box.
  if (name === 'NEWSLETTER') api.setConsent({ C0001: true });
  api.openModal(name as ModalName, name === 'RESET_PASSWORD_COMPLETE' ? { token: 'preview' } : {});
}

function fitFrame(): void {
  const width = Number(byId('width').value);
  const scale = Math.min(1, (stage.clientWidth - 2 * MARGIN) / width);
  Object.assign(frame.style, {
    width: `${width}px`,
    height: `${(stage.clientHeight - 2 * MARGIN) / scale}px`,
    transform: `translateX(-50%) scale(${scale})`,
  });
}

function tryLogoFile(): void {
  const [file] = byId('logo-file').files ?? [];
  const reader = new FileReader();
  reader.addEventListener('load', () => change('logo', String(reader.result)));
  if (file) reader.readAsDataURL(file);
}

async function undoChanges(): Promise<void> {
  drafts[shownBrand().id] = {};
  byId('logo-file').value = '';
  await tryDrafts();
}

async function copyJson(): Promise<void> {
  await navigator.clipboard.writeText(byId('json').value);
  byId('copied').textContent = 'Copied.';
}

function withShell(act: (api: BhShell) => unknown): () => void {
  return () => (page().bhQueue ??= [] as (typeof act)[]).push(act);
}

const ACTIONS: [id: string, type: string, listener: () => unknown][] = [
  ['brand', 'change', () => showBrand().then(() => visit('/'))],
  ['language', 'change', () => visit(`/${byId('language').value}/`)],
  ['width', 'change', fitFrame],
  ['visitor', 'change', withShell((api) => setVisitor(api, byId('visitor').value === 'customer'))],
  ['open', 'click', withShell((api) => open(api, byId('modal').value))],
  ['logo-file', 'change', tryLogoFile],
  ['reset', 'click', undoChanges],
  ['copy', 'click', copyJson],
];

for (const [id, type, listener] of ACTIONS) byId(id).addEventListener(type, listener);
for (const input of all('[data-key],[data-swatch]'))
  input.addEventListener('input', () => change(input.dataset.swatch ?? input.id, input.value));
frame.addEventListener('load', withShell(adoptPage));
new ResizeObserver(fitFrame).observe(stage);
addEventListener('pagehide', () => {
  const now: PreviewState = { brand: shownBrand().id, width: byId('width').value, path, drafts, brands };
  sessionStorage.setItem(KEY, JSON.stringify(now));
});

if (brands.some(({ id }) => id === saved.brand)) byId('brand').value = saved.brand ?? '';
byId('width').value = saved.width ?? (innerWidth < 600 ? '375' : '1366');
void showBrand().then(() => visit(path));
