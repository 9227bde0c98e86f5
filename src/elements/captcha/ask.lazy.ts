import type { CaptchaForm } from '../../core/auth/provider.js';
import { onChange } from '../../core/lib/store.js';
import type { Shell } from '../../core/shell.js';
import { focusedElement, tryFocus } from '../ui/focus.lazy.js';

/** The page's CAPTCHA gave no answer, so the form was not sent. */
export class CaptchaError extends Error {}

function setModal(dialog: HTMLDialogElement, isModal: boolean): void {
  if (!dialog.open || dialog.matches(':modal') === isModal) return;
  const [focused, { scrollTop }] = [focusedElement(), dialog];
  dialog.close();
  if (isModal) dialog.showModal();
  else dialog.show();
  tryFocus(focused);
  dialog.scrollTop = scrollTop;
}

/** A tag manager's script or tracking pixel is no puzzle. */
const isShowing = (node: Node): boolean =>
  node instanceof HTMLElement &&
  [node, ...node.querySelectorAll<HTMLElement>('*')].some(
    (each) =>
      each.offsetWidth > 1 && each.offsetHeight > 1 && getComputedStyle(each).visibility === 'visible',
  );

/**
 * Vendors such as reCAPTCHA show their puzzle in an element of `<body>`, which a modal dialog covers and makes inert.
 * So once such an element shows, the dialog is no longer modal. Gives the undo.
 */
function giveWayToPuzzle(dialog: HTMLDialogElement, close: () => void): () => void {
  const suspects = new Set<Node>();
  const observer = new MutationObserver((records) => {
    for (const { target, addedNodes } of records) {
      if (target === document.body) addedNodes.forEach((node) => follow(node, true));
      const changed = [...suspects].filter((node) => node.contains(target) || [...addedNodes].includes(node));
      if (changed.some(isShowing)) setModal(dialog, false);
    }
  });
  function follow(node: Node, isNew: boolean): void {
    suspects.add(node);
    observer.observe(node, { attributes: true, childList: isNew, subtree: isNew });
  }
  observer.observe(document.body, { childList: true });
  for (const child of document.querySelectorAll('body > iframe, body > :has(iframe)')) follow(child, false);
  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key === 'Escape' && !dialog.matches(':modal')) close();
  }
  addEventListener('keydown', closeOnEscape, true);
  dialog.toggleAttribute('data-captcha', true);
  return () => {
    observer.disconnect();
    removeEventListener('keydown', closeOnEscape, true);
    if (dialog.isConnected) setModal(dialog, true);
  };
}

/**
 * What the page's CAPTCHA adds to a form's body. The form has a slot named `captcha`, since a widget needs a place in
 * the page's own DOM.
 */
export async function askCaptcha(
  { env, store, auth, modals }: Shell,
  name: CaptchaForm,
  form: HTMLFormElement,
  signal: AbortSignal,
): Promise<{ captcha?: string }> {
  const { provider } = store.get(auth.captcha);
  if (!provider) return {};
  signal.throwIfAborted();
  // A new one each time, since vendors refuse to draw twice into one.
  const container = Object.assign(document.createElement('div'), { slot: 'captcha' });
  // On a narrow screen, the widest usual widget reaches into the form's margins.
  container.style.marginInline = 'min(0px, 50% - 152px)';
  (form.getRootNode() as ShadowRoot).host.append(container);
  const dialog = form.closest('dialog');
  const becomeModal = dialog && giveWayToPuzzle(dialog, () => modals.show(null));
  try {
    const token = await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      Promise.resolve(provider(name, { signal, container })).then(resolve, reject);
    });
    if (token && typeof token !== 'string') throw new TypeError('expected a text, or nothing');
    return token ? { captcha: String(token) } : {};
  } catch (cause) {
    if (!signal.aborted) env.warn(`The CAPTCHA provider failed, so the ${name} form was not sent: ${cause}`);
    throw new CaptchaError('The CAPTCHA failed', { cause });
  } finally {
    // The widget or its puzzle may have had the focus.
    const hadFocus = container.matches(':focus-within') || (dialog && !dialog.matches(':focus-within'));
    becomeModal?.();
    if (hadFocus) form.querySelector<HTMLElement>('input')?.focus();
    container.remove();
  }
}

/** The same for a newsletter form, which the visitor leaves by opening or closing a modal, or with the route. */
export function askSignupCaptcha(shell: Shell, form: HTMLFormElement): Promise<{ captcha?: string }> {
  const left = new AbortController();
  for (const changed of [shell.modals.active, shell.page.route])
    onChange(shell.store, changed, () => left.abort(), left.signal);
  return askCaptcha(shell, 'signup', form, left.signal);
}
