export interface StandInOptions {
  accessTokenSeconds: number;
  refreshTokenSeconds: number;
  /** How long a refresh token still works once it has been used. It may be 0. */
  refreshGraceSeconds: number;
  /** How long the link in a password reset mail works. */
  resetTokenSeconds: number;
  /** How many failed logins an address gets in one window before the answer is 429. */
  loginAttempts: number;
  loginWindowSeconds: number;
  /** The page that a password reset's mail links to. Default: `/login/` at the address that was called. */
  loginPage(request: Request): string;
}

const DEFAULTS: StandInOptions = {
  accessTokenSeconds: 15 * 60,
  refreshTokenSeconds: 7 * 24 * 60 * 60,
  refreshGraceSeconds: 30,
  resetTokenSeconds: 60 * 60,
  loginAttempts: 10,
  loginWindowSeconds: 5 * 60,
  loginPage: ({ url }) => new URL('/login/', url).href,
};

export function withDefaults(given: Partial<StandInOptions>): StandInOptions {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    if (!Object.hasOwn(DEFAULTS, name)) {
      throw new TypeError(`Unknown option "${name}". Valid: ${Object.keys(DEFAULTS).join(', ')}.`);
    }
    const least = name === 'refreshGraceSeconds' ? 0 : 1;
    if (name !== 'loginPage' && !(Number.isInteger(value) && Number(value) >= least)) {
      throw new RangeError(`The option "${name}" must be a whole number from ${least} up, not ${value}.`);
    }
  }
  return { ...DEFAULTS, ...Object.fromEntries(entries) };
}
