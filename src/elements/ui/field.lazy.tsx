import { type ReactNode, useState } from 'react';
import { useScreen } from './screen.lazy.js';

export interface FieldSpec {
  name: string;
  label: string;
  type: 'text' | 'email' | 'password';
  autoComplete: string;
  autoCapitalize?: string;
  defaultValue?: string;
  /** A rule to know before typing. An error takes its place. */
  hint?: string;
}

/** Uncontrolled, since a password manager may fill it without any event. */
export function Field({
  label,
  type,
  hint,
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
        autoCapitalize={type === 'text' ? 'words' : 'none'}
        {...input}
        className="input"
        id={input.name}
        type={revealed ? 'text' : type}
        required
        spellCheck={false}
        data-focus={first || undefined}
        aria-invalid={!!error}
        aria-describedby={error || hint ? `${input.name}-note` : undefined}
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
      {hint && !error && (
        <p className="hint" id={`${input.name}-note`}>
          {hint}
        </p>
      )}
      {error && (
        <p className="error" id={`${input.name}-note`} role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
