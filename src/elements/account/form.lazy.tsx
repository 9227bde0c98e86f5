import { type ReactNode, type SubmitEvent, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { emailError } from '../../core/lib/email.js';
import { Field, type FieldSpec } from '../ui/field.lazy.js';
import { type Screen, useScreen } from '../ui/screen.lazy.js';
import { type Errors, explain } from './refusal.lazy.js';
import {
  type Control,
  controlsIn,
  labelOf,
  problemOf,
  resetControls,
  type SlottedValues,
  valuesOf,
} from './slotted-fields.lazy.js';

export type Values = Record<string, string>;

export interface FormSpec {
  fields: FieldSpec[];
  /** The slot for further inputs of the page's own. */
  slot?: string;
  /** The text for a 401. */
  rejected?: string;
  submitLabel: string;
}

interface FormProps {
  spec: FormSpec;
  onSubmit(values: Values, slotted: SlottedValues): Promise<void>;
  /** Goes above the button. */
  children?: ReactNode;
}

function validate(screen: Screen, fields: FieldSpec[], values: Values, controls: Control[]): Values {
  const errors: Values = {};
  for (const { name, type } of fields) {
    const problem = type === 'email' && emailError(values[name] ?? '');
    if (problem) errors[name] = screen.site.t(problem);
    else if (!values[name]) errors[name] = screen.t('fieldRequired');
  }
  for (const control of controls) {
    const problem = problemOf(screen, control);
    if (problem) errors[control.name] = problem;
  }
  return errors;
}

/** Enter in a slotted input would do nothing, or submit a form of the page's that wraps the modal host. */
function submitOnEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  (event.currentTarget as Element).closest('form')?.requestSubmit();
}

export function Form({ spec, onSubmit, children }: FormProps): ReactNode {
  const { fields } = spec;
  const screen = useScreen();
  const ref = useRef<HTMLFormElement>(null);
  const slot = useRef<HTMLSlotElement>(null);
  const [errors, setErrors] = useState<Errors>({ fields: {} });
  const [controls, setControls] = useState<Control[]>([]);
  const [busy, setBusy] = useState(false);
  const faulty = controls.filter(({ name }) => errors.fields[name]);

  useLayoutEffect(() => {
    const marked = controls.filter(({ name }) => errors.fields[name]);
    for (const control of marked) control.setAttribute('aria-invalid', 'true');
    (ref.current?.querySelector<HTMLElement>('[aria-invalid=true]') ?? marked[0])?.focus();
    return () => marked.forEach((control) => control.removeAttribute('aria-invalid'));
  }, [errors, controls]);
  // React's own handlers get no events from slotted nodes.
  useEffect(() => slot.current?.addEventListener('keydown', submitOnEnter), []);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const data = new FormData(event.currentTarget);
    const values: Values = {};
    for (const { name, type } of fields) {
      const value = String(data.get(name));
      values[name] = type === 'password' ? value : value.trim();
    }
    const slotted = controlsIn(slot.current).filter(({ name }) => {
      if (name in values)
        screen.shell.env.warn(`Ignored the input "${name}" in ${spec.slot}: the form has its own.`);
      return !(name in values);
    });
    const invalid = validate(screen, fields, values, slotted);
    setControls(slotted);
    setErrors({ fields: invalid });
    if (Object.keys(invalid).length) return;
    setBusy(true);
    try {
      await onSubmit(values, valuesOf(slotted));
      resetControls(slotted);
    } catch (error) {
      const names = [...fields, ...slotted].map(({ name }) => name);
      setErrors(await explain(screen, names, error, spec.rejected));
    }
    setBusy(false);
  }

  return (
    <form ref={ref} method="post" noValidate aria-busy={busy} onSubmit={submit}>
      {fields.map((field, index) => (
        <Field key={field.name} {...field} first={index === 0} error={errors.fields[field.name]} />
      ))}
      {spec.slot && <slot ref={slot} name={spec.slot} />}
      {[...new Map(faulty.map((control) => [control.name, control]))].map(([name, control]) => (
        <p key={name} className="message failure" role="alert">
          <b>{labelOf(control)}</b>
          <br />
          {errors.fields[name]}
        </p>
      ))}
      {errors.form && (
        <p className="message failure" role="alert">
          {errors.form}
        </p>
      )}
      {children}
      {/* Not `disabled`, which would drop the keyboard's focus. */}
      <button className="button wide" aria-disabled={busy}>
        {spec.submitLabel}
      </button>
    </form>
  );
}
