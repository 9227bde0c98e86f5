import { onChange } from '../../core/lib/store.js';
import type { Runtime } from '../runtime/definition.js';
import type { Screen } from '../ui/screen.lazy.js';

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export type SlottedValues = Record<string, string | string[] | boolean>;

const CONTROLS = ':is(input, select, textarea):not([type=button], [type=submit], [type=reset])';

const controlsAmong = (elements: Element[]): Control[] =>
  elements
    .flatMap((element) => [element, ...element.querySelectorAll('*')])
    .filter((element): element is Control => element.matches(CONTROLS));

/** The page's own inputs in a slot. A form in a shadow root does not own them, so it neither checks nor sends them. */
export const controlsIn = (slot: HTMLSlotElement | null): Control[] =>
  controlsAmong(slot?.assignedElements({ flatten: true }) ?? []).filter(
    (control) => control.name && !control.matches(':disabled, [type=file]'),
  );

function valueOf(control: Control, group: Control[]): SlottedValues[string] {
  const chosen = group.filter((each) => each.matches(':checked')).map(({ value }) => value);
  if (control.type === 'checkbox') return group.length > 1 ? chosen : chosen.length > 0;
  if (control.type === 'radio') return chosen[0] ?? '';
  if (control.type === 'select-multiple') {
    return [...(control as HTMLSelectElement).selectedOptions].map(({ value }) => value);
  }
  return control.type === 'password' ? control.value : control.value.trim();
}

export function valuesOf(controls: Control[]): SlottedValues {
  const groupOf = ({ name }: Control): Control[] => controls.filter((other) => other.name === name);
  return Object.fromEntries(controls.map((control) => [control.name, valueOf(control, groupOf(control))]));
}

/** What is wrong with a control. The browser's own text is the last resort, since it is not in the page's language. */
export function problemOf({ site, t }: Screen, control: Control): string | undefined {
  const { validity, required, type, title, validationMessage } = control;
  if (!control.willValidate) return undefined;
  if (validity.customError) return validationMessage;
  const isBlank = required && valueOf(control, [control]) === '' && type !== 'radio';
  if (validity.valueMissing || isBlank) return t('fieldRequired');
  if (validity.valid) return undefined;
  return title || (type === 'email' ? site.t('formEmailFormat') : validationMessage);
}

/** What a visitor knows the control by. */
export function labelOf(control: Control): string {
  const legend = control.type === 'radio' ? control.closest('fieldset')?.querySelector('legend') : null;
  const label = (legend ?? control.labels?.[0])?.cloneNode(true) as Element | undefined;
  // A label may wrap a select, whose options are no part of its name.
  label?.querySelector('select, textarea')?.remove();
  return label?.textContent?.trim() || control.ariaLabel || control.name;
}

/**
 * Puts the controls in these elements back as the page wrote them, so that the next person finds nothing of the last.
 * Only a form's reset makes a field follow its default again, so they join a form of ours for that moment.
 */
export function resetControls(elements: Element[]): void {
  for (const control of controlsAmong(elements)) {
    const { parentNode, nextSibling } = control;
    const form = document.createElement('form');
    form.append(control);
    // A control named `reset` would hide the form's own method.
    HTMLFormElement.prototype.reset.call(form);
    if (parentNode) parentNode.insertBefore(control, nextSibling);
    else control.remove();
  }
}

const isBiddingSlot = (node: EventTarget): node is HTMLSlotElement =>
  node instanceof HTMLSlotElement && ['bid-now', 'register-now'].includes(node.name);

/**
 * What a customer typed, into a bidding modal or the shell's own forms, lasts until they log out, or until the
 * cookies are not known to be theirs.
 */
export function clearFieldsWithCustomer({ shell, elements }: Runtime): void {
  const { env, store, auth, newsletter } = shell;
  const edited = new Set<Element>();
  let before = store.get(auth.signIn);

  function noteEdit(event: Event): void {
    const slot = event.composedPath().find(isBiddingSlot);
    for (const element of slot?.assignedElements({ flatten: true }) ?? []) edited.add(element);
  }

  function check(): void {
    const [{ lastCustomerId, lastLogout, name }, now] = [before, store.get(auth.signIn)];
    before = now;
    const mayBeAnother =
      lastCustomerId !== undefined && (now.lastCustomerId !== lastCustomerId || now.name === 'unreachable');
    const hasLoggedOut = now.ending === 'logout' || (name === 'identified' && now.lastLogout !== lastLogout);
    if (!mayBeAnother && !hasLoggedOut) return;
    resetControls([...edited]);
    edited.clear();
    for (const { root } of store.get(elements))
      for (const form of root.querySelectorAll<HTMLFormElement>('form:not(dialog *)')) form.reset();
    if (store.get(newsletter.signup).status === 'ERROR') store.set(newsletter.signup, { status: 'IDLE' });
  }

  addEventListener('input', noteEdit, { capture: true, signal: env.signal });
  onChange(store, auth.signIn, check, env.signal);
}
