import type { Screen } from '../ui/screen.lazy.js';

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export type SlottedValues = Record<string, string | string[] | boolean>;

const CONTROLS =
  ':is(input, select, textarea)[name]:not([name=""], :disabled, [type=button], [type=submit], [type=file])';

/** The page's own inputs in a slot. A form in a shadow root does not own them, so it neither checks nor sends them. */
export const controlsIn = (slot: HTMLSlotElement | null): Control[] =>
  (slot?.assignedElements({ flatten: true }) ?? [])
    .flatMap((element) => [element, ...element.querySelectorAll('*')])
    .filter((element): element is Control => element.matches(CONTROLS));

function valueOf(control: Control, namesakes: Control[]): SlottedValues[string] {
  const chosen = namesakes.filter((each) => each.matches(':checked')).map(({ value }) => value);
  if (control.type === 'checkbox') return namesakes.length > 1 ? chosen : chosen.length > 0;
  if (control.type === 'radio') return chosen[0] ?? '';
  if (control.type === 'select-multiple') {
    return [...(control as HTMLSelectElement).selectedOptions].map(({ value }) => value);
  }
  return control.type === 'password' ? control.value : control.value.trim();
}

export function valuesOf(controls: Control[]): SlottedValues {
  const namesakesOf = ({ name }: Control): Control[] => controls.filter((other) => other.name === name);
  return Object.fromEntries(
    controls.map((control) => [control.name, valueOf(control, namesakesOf(control))]),
  );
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

/** Puts the controls back as the page wrote them, so that the next person finds nothing of the last. */
export function resetControls(controls: Control[]): void {
  for (const control of controls) {
    if (control instanceof HTMLSelectElement) {
      for (const option of control.options) option.selected = option.defaultSelected;
    } else if ('checked' in control && ['checkbox', 'radio'].includes(control.type)) {
      control.checked = control.defaultChecked;
    } else {
      control.value = control.defaultValue;
    }
  }
}
