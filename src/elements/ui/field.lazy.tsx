import { type ReactNode, useState } from 'react';
import { useScreen } from './screen.lazy.js';

export interface FieldSpec {
  name: string;
  label: string;
  type: 'text' | 'email' | 'password';
  autoComplete: string;
  defaultValue?: string;
}

/** Uncontrolled, since a password manager may fill it without any event. */
export function Field({
  label,
  type,
  error,
  first,
  ...input
}: FieldSpec & { error?: string; first: boolean }): ReactNode {
  const { t } = useScreen();
  const [revealed, setRevealed] = useState(false);
  return (
    <div className="field">
      <label htmlFor={input.name}>{label}</label>
      <input
        {...input}
        className="input"
        id={input.name}
        type={revealed ? 'text' : type}
        required
        autoCapitalize={type === 'text' ? 'words' : 'none'}
        spellCheck={false}
        data-focus={first || undefined}
        aria-invalid={!!error}
        aria-describedby={error && `${input.name}-error`}
      />
      {type === 'password' && (
        <button
          className="reveal link"
          type="button"
          aria-pressed={revealed}
          onClick={() => setRevealed(!revealed)}
        >
          {t('showPassword')}
        </button>
      )}
      {error && (
        <p className="error" id={`${input.name}-error`} role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
