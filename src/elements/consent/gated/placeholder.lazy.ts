import { httpUrl } from '../../../core/lib/urls.js';
import type { Runtime } from '../../runtime/definition.js';
import { granting } from '../set-consent.js';
import { openConsent } from '../settings.js';
import type { Wording } from '../wording.lazy.js';
import css from './placeholder.css?inline';

/** What each frame's document shows, so that drawing the same again does not take the focus from its button. */
const drawn = new WeakMap<Document, string>();

/**
 * Draws into the empty frame's own document. So it has the frame's size, the page gets no new node or style,
 * and a CSP has nothing to refuse.
 */
export function drawPlaceholder(
  runtime: Runtime,
  { site, t, groups }: Wording,
  frame: HTMLIFrameElement,
  missing: string[],
): void {
  const { store, consent } = runtime.shell;
  const inside = frame.contentDocument;
  if (!inside?.defaultView || !inside.body) return;
  const labels = missing.map((id) => groups.find((group) => group.id === id)?.label ?? id);
  const values = {
    groups: new Intl.ListFormat(site.tag).format(labels),
    source: httpUrl(frame.dataset.src?.replace(/^\/\//, 'https://'))?.hostname ?? location.hostname,
  };
  const reason = t('consentEmbedText', values);
  const signature = `${site.brand.id} ${reason}`;
  if (drawn.get(inside) === signature) return;
  drawn.set(inside, signature);

  const sheet = new inside.defaultView.CSSStyleSheet();
  sheet.replaceSync(css);
  inside.adoptedStyleSheets = [sheet];
  // A page's `--bh-*` properties do not reach into a frame.
  const outside = getComputedStyle(frame);
  for (const [token, value] of Object.entries(site.brand.theme)) {
    inside.documentElement.style.setProperty(
      `--_${token}`,
      outside.getPropertyValue(`--bh-${token}`) || value,
    );
  }
  inside.documentElement.lang = site.tag;
  inside.title = reason;

  const add = (tag: string, className: string, textContent: string, onclick?: () => void): unknown =>
    inside.body.appendChild(Object.assign(inside.createElement(tag), { className, textContent, onclick }));
  inside.body.replaceChildren();
  add('p', '', reason);
  // A group that the config lacks cannot be granted.
  if (missing.every((id) => store.get(consent.ids).includes(id))) {
    add('button', 'allow', t('consentEmbedAllow', values), () =>
      consent.choose({ ...store.get(consent.groups), ...granting(missing) }, missing.includes('C0004')),
    );
  }
  add('button', 'settings', site.t('cookieSettings'), () => openConsent(runtime));
}
