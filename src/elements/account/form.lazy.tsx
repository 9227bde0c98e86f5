import { type ReactNode, type SubmitEvent, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { CaptchaForm } from '../../core/auth/provider.js';
import { emailError } from '../../core/lib/email.js';
import { askCaptcha } from '../captcha/ask.lazy.js';
import { Field, type FieldSpec } from '../ui/field.lazy.js';
import { GivenText } from '../ui/given-text.js';
import { type Screen, useScreen } from '../ui/screen.lazy.js';
import { type Errors, explain } from './form-errors.lazy.js';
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
  /** The form's name for the page's CAPTCHA, where it has one. */
  captcha?: CaptchaForm;
  /** The text for a 401. */
  rejected?: string;
  submitLabel: string;
}

/** What a form gives the work that it starts. */
export interface Submission {
  values: Values;
  slotted: SlottedValues;
  /** Aborts when the visitor leaves the form. */
  signal: AbortSignal;
  /** What the page's CAPTCHA adds to the call's body. */
  proof: { captcha?: string };
  /** Asks it again, for a second call. */
  askCaptcha(name: CaptchaForm): Promise<{ captcha?: string }>;
}

interface FormProps {
  spec: FormSpec;
  onSubmit(submission: Submission): Promise<void>;
  /** A second thing to do, under the button, for which no field has to be filled in. */
  alternative?: { label: string; run(submission: Submission): Promise<void> };
  /** Goes above the button. */
  children?: ReactNode;
}

const CODE = '[autocomplete=one-time-code]';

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

export function Form({ spec, onSubmit, alternative, children }: FormProps): ReactNode {
  const { fields } = spec;
  const screen = useScreen();
  const ref = useRef<HTMLFormElement>(null);
  const slot = useRef<HTMLSlotElement>(null);
  const closed = useRef<AbortSignal>(undefined);
  const [errors, setErrors] = useState<Errors>({ fields: {} });
  const [controls, setControls] = useState<Control[]>([]);
  const [busy, setBusy] = useState(false);
  const faulty = controls.filter(({ name }) => errors.fields[name]);

  useLayoutEffect(() => {
    const marked = controls.filter(({ name }) => errors.fields[name]);
    for (const control of marked) control.setAttribute('aria-invalid', 'true');
    (ref.current?.querySelector<HTMLElement>('[aria-invalid=true]') ?? marked[0])?.focus();
    // The next code then replaces the wrong one.
    ref.current?.querySelector<HTMLInputElement>(`${CODE}[aria-invalid=true]`)?.select();
    return () => marked.forEach((control) => control.removeAttribute('aria-invalid'));
  }, [errors, controls]);
  // React's own handlers get no events from slotted nodes.
  useEffect(() => slot.current?.addEventListener('keydown', submitOnEnter), []);

  // Nothing of a form outlasts it: neither its call, nor what was typed into the page's inputs.
  useLayoutEffect(() => {
    const [controller, shown] = [new AbortController(), slot.current];
    closed.current = controller.signal;
    return () => {
      controller.abort();
      resetControls(shown?.assignedElements({ flatten: true }) ?? []);
    };
  }, []);

  /** What the fields hold this moment. Where that cannot be sent, it shows why and gives nothing. */
  function readFields(): Pick<Submission, 'values' | 'slotted'> | undefined {
    const data = new FormData(ref.current as HTMLFormElement);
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
    return Object.keys(invalid).length ? undefined : { values, slotted: valuesOf(slotted) };
  }

  async function run(work: FormProps['onSubmit'], names: string[], rejected?: string): Promise<void> {
    const [form, signal] = [ref.current as HTMLFormElement, closed.current as AbortSignal];
    const ask: Submission['askCaptcha'] = (name) => askCaptcha(screen.shell, name, form, signal);
    setBusy(true);
    try {
      await work({ values: {}, slotted: {}, proof: {}, signal, askCaptcha: ask });
      // The form is still there only where it wants another code.
      const code = form.querySelector<HTMLInputElement>(CODE);
      if (code) code.value = '';
      code?.focus();
    } catch (error) {
      setErrors(await explain(screen, names, error, rejected));
    }
    setBusy(false);
  }

  function runAlternative(): void {
    if (busy || !alternative) return;
    setErrors({ fields: {} });
    void run(alternative.run, []);
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const entered = !busy && readFields();
    if (!entered) return;
    const send = async (submission: Submission): Promise<void> => {
      const proof = spec.captcha ? await submission.askCaptcha(spec.captcha) : {};
      // The visitor may have corrected a field while the CAPTCHA waited.
      const latest = readFields();
      if (latest) await onSubmit({ ...submission, ...latest, proof });
    };
    void run(send, Object.keys({ ...entered.values, ...entered.slotted }), spec.rejected);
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
          <GivenText text={errors.fields[name] ?? ''} site={screen.site} />
        </p>
      ))}
      {errors.form && (
        <p className="message failure" role="alert">
          <GivenText text={errors.form} site={screen.site} />
        </p>
      )}
      {children}
      <slot name="captcha" />
      {/* Not `disabled`, which would drop the keyboard's focus. */}
      <button className="button wide" aria-disabled={busy}>
        {spec.submitLabel}
      </button>
      {alternative && (
        <p className="aside">
          <button className="link" type="button" aria-disabled={busy} onClick={runAlternative}>
            {alternative.label}
          </button>
        </p>
      )}
    </form>
  );
}
