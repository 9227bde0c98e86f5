import { type ReactNode, type SubmitEvent, useLayoutEffect, useRef, useState } from 'react';
import { type RequestError, statusOf } from '../../core/http/error.js';
import { emailError } from '../../core/lib/email.js';
import { isRecord } from '../../core/lib/values.js';
import { Field, type FieldSpec } from '../ui/field.lazy.js';
import { type Screen, useScreen } from '../ui/screen.lazy.js';

export type Values = Record<string, string>;

interface Errors {
  fields: Values;
  form?: string;
}

interface FormProps {
  fields: FieldSpec[];
  submitLabel: string;
  onSubmit(values: Values): Promise<void>;
}

function validate({ site, t }: Screen, fields: FieldSpec[], values: Values): Values {
  const errors: Values = {};
  for (const { name, type } of fields) {
    const problem = type === 'email' && emailError(values[name] ?? '');
    if (problem) errors[name] = site.t(problem);
    else if (!values[name]) errors[name] = t('fieldRequired');
  }
  return errors;
}

/** A 400 holds `{ field: [text] }`. Texts for a field that the form lacks go above its button. */
async function explain({ site, t }: Screen, fields: FieldSpec[], error: unknown): Promise<Errors> {
  const status = statusOf(error);
  const reply: unknown = status === 400 && (await (error as RequestError).response?.json().catch(() => null));
  const errors: Errors = { fields: {} };
  for (const [name, texts] of Object.entries(isRecord(reply) ? reply : {})) {
    const text = [texts]
      .flat()
      .filter((each) => typeof each === 'string')
      .join(' ');
    if (!text) continue;
    if (fields.some((field) => field.name === name)) errors.fields[name] = text;
    else errors.form = text;
  }
  if (errors.form || Object.keys(errors.fields).length) return errors;
  const form =
    status === 401 ? t('loginRejected') : status === 429 ? t('tooManyAttempts') : site.t('formError');
  return { fields: {}, form };
}

export function Form({ fields, submitLabel, onSubmit }: FormProps): ReactNode {
  const screen = useScreen();
  const ref = useRef<HTMLFormElement>(null);
  const [errors, setErrors] = useState<Errors>({ fields: {} });
  const [busy, setBusy] = useState(false);

  useLayoutEffect(() => ref.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [errors]);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const data = new FormData(event.currentTarget);
    const values: Values = {};
    for (const { name, type } of fields) {
      const value = String(data.get(name));
      values[name] = type === 'password' ? value : value.trim();
    }
    const invalid = validate(screen, fields, values);
    setErrors({ fields: invalid });
    if (Object.keys(invalid).length) return;
    setBusy(true);
    await onSubmit(values).catch(async (error: unknown) => setErrors(await explain(screen, fields, error)));
    setBusy(false);
  }

  return (
    <form ref={ref} method="post" noValidate aria-busy={busy} onSubmit={submit}>
      {fields.map((field, index) => (
        <Field key={field.name} {...field} first={index === 0} error={errors.fields[field.name]} />
      ))}
      {errors.form && (
        <p className="message failure" role="alert">
          {errors.form}
        </p>
      )}
      {/* Not `disabled`, which would drop the keyboard's focus. */}
      <button className="button wide" aria-disabled={busy}>
        {submitLabel}
      </button>
    </form>
  );
}
