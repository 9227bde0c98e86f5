export interface BackendOptions {
  accessTokenSeconds: number;
  refreshTokenSeconds: number;
  /** How long the link in a password reset mail works. */
  resetTokenSeconds: number;
  /** How many failed logins an address gets in one window before the answer is 429. */
  loginAttempts: number;
  loginWindowSeconds: number;
}

const DEFAULTS: BackendOptions = {
  accessTokenSeconds: 15 * 60,
  refreshTokenSeconds: 7 * 24 * 60 * 60,
  resetTokenSeconds: 60 * 60,
  loginAttempts: 10,
  loginWindowSeconds: 5 * 60,
};

export function withDefaults(given: Partial<BackendOptions>): BackendOptions {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    if (!Object.hasOwn(DEFAULTS, name)) {
      throw new TypeError(`Unknown backend option "${name}". Valid: ${Object.keys(DEFAULTS).join(', ')}.`);
    }
    if (!Number.isInteger(value) || value < 1) {
      throw new RangeError(`Backend option "${name}" must be a whole number from 1 up, not ${value}.`);
    }
  }
  return { ...DEFAULTS, ...Object.fromEntries(entries) };
}
