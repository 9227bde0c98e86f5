import type { Calls } from '../../core/calls.lazy.js';
import type { ScreenKey } from '../../i18n/screen-translator.lazy.js';
import type { FieldSpec } from '../ui/field.lazy.js';
import type { Screen } from '../ui/screen.lazy.js';
import type { Values } from './form.lazy.js';

export type LoginScreen = 'LOGIN' | 'CREATE_ACCOUNT' | 'RESET_PASSWORD' | 'RESET_PASSWORD_COMPLETE';

/** Where a submit leads: to a screen with a message on it, or, with nothing, onward as logged in. */
export type Outcome = { screen: LoginScreen; message: ScreenKey } | undefined;

export interface ScreenSpec {
  title: string;
  lead?: string;
  fields: FieldSpec[];
  submitLabel: string;
  submit(api: Calls, values: Values): Promise<Outcome>;
  links: { to: LoginScreen; label: string; intro?: string }[];
}

export function loginScreens(
  { site, t }: Screen,
  knownEmail: string,
  token: string,
): Record<LoginScreen, ScreenSpec> {
  const email = (autoComplete: string): FieldSpec => ({
    name: 'email',
    type: 'email',
    label: site.t('formEmailLabel'),
    autoComplete,
    defaultValue: knownEmail,
  });
  const password = (label: string, autoComplete: string): FieldSpec => ({
    name: 'password',
    type: 'password',
    label,
    autoComplete,
  });
  const logIn = async (api: Calls, { email = '', password = '' }: Values): Promise<Outcome> =>
    void (await api.login({ email, password }));

  return {
    LOGIN: {
      title: site.t('login'),
      fields: [email('username'), password(t('password'), 'current-password')],
      submitLabel: site.t('login'),
      submit: logIn,
      links: [
        { to: 'RESET_PASSWORD', label: t('forgotPassword') },
        { to: 'CREATE_ACCOUNT', label: site.t('register'), intro: t('noAccount') },
      ],
    },
    CREATE_ACCOUNT: {
      title: site.t('register'),
      fields: [
        { name: 'firstName', type: 'text', label: t('firstName'), autoComplete: 'given-name' },
        { name: 'lastName', type: 'text', label: t('lastName'), autoComplete: 'family-name' },
        email('username'),
        password(t('password'), 'new-password'),
      ],
      submitLabel: site.t('register'),
      async submit(api, values) {
        await api.submit('register', values);
        // The account exists now, so a failed login must not invite a second registration.
        return logIn(api, values).catch(() => ({ screen: 'LOGIN', message: 'accountCreated' }));
      },
      links: [{ to: 'LOGIN', label: site.t('login'), intro: t('hasAccount') }],
    },
    RESET_PASSWORD: {
      title: t('resetTitle'),
      lead: t('resetText'),
      fields: [email('email')],
      submitLabel: t('resetSubmit'),
      async submit(api, values) {
        await api.submit('passwordReset', values);
        return { screen: 'RESET_PASSWORD', message: 'resetSent' };
      },
      links: [{ to: 'LOGIN', label: t('backToLogin') }],
    },
    RESET_PASSWORD_COMPLETE: {
      title: t('resetCompleteTitle'),
      fields: [password(t('newPassword'), 'new-password')],
      submitLabel: t('resetCompleteSubmit'),
      async submit(api, values) {
        await api.submit('passwordResetComplete', { token, ...values });
        return { screen: 'LOGIN', message: 'resetDone' };
      },
      links: [{ to: 'RESET_PASSWORD', label: t('resetAgain') }],
    },
  };
}
