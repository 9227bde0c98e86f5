import type { Account } from '../../core/auth/account.lazy.js';
import { localText } from '../../core/config/texts.js';
import type { ScreenKey } from '../../i18n/screen-translator.lazy.js';
import type { FieldSpec } from '../ui/field.lazy.js';
import type { Screen } from '../ui/screen.lazy.js';
import type { FormSpec, Values } from './form.lazy.js';
import type { SlottedValues } from './slotted-fields.lazy.js';

export type LoginScreen = 'LOGIN' | 'CREATE_ACCOUNT' | 'RESET_PASSWORD' | 'RESET_PASSWORD_COMPLETE';

/** Where a submit leads: to a screen with a message on it, or, with nothing, onward as logged in. */
export type Outcome = { screen: LoginScreen; message: ScreenKey } | undefined;

export interface ScreenSpec extends FormSpec {
  title: string;
  lead?: string;
  submit(api: Account, values: Values, slotted: SlottedValues): Promise<Outcome>;
  links: { to: LoginScreen; label: string; intro?: string }[];
}

export function loginScreens(
  { shell, site, t }: Screen,
  known: Values,
  token: string,
): Record<LoginScreen, ScreenSpec> {
  const { identifier = 'email', passwordHint } = shell.store.get(shell.config).auth ?? {};
  const byUsername = identifier === 'username';
  const username: FieldSpec = {
    name: 'username',
    type: 'text',
    label: t('username'),
    autoComplete: 'username',
    autoCapitalize: 'none',
    defaultValue: known.username,
  };
  const email = (autoComplete: string): FieldSpec => ({
    name: 'email',
    type: 'email',
    label: site.t('formEmailLabel'),
    autoComplete,
    defaultValue: known.email,
  });
  const password = (label: string, autoComplete: string): FieldSpec => ({
    name: 'password',
    type: 'password',
    label,
    autoComplete,
  });
  const newPassword = (label: string): FieldSpec => ({
    ...password(label, 'new-password'),
    hint: passwordHint && localText(passwordHint, site.locale, site.brand.defaultLocale),
  });
  const logIn = async (api: Account, values: Values): Promise<Outcome> =>
    void (await api.login({ [identifier]: values[identifier], password: values.password }));

  return {
    LOGIN: {
      title: site.t('login'),
      fields: [byUsername ? username : email('username'), password(t('password'), 'current-password')],
      rejected: t(byUsername ? 'usernameRejected' : 'loginRejected'),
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
        ...(byUsername ? [email('email'), username] : [email('username')]),
        newPassword(t('password')),
      ],
      slot: 'register-fields',
      submitLabel: site.t('register'),
      async submit(api, values, slotted) {
        await api.submit('register', { ...values, ...slotted });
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
      fields: [newPassword(t('newPassword'))],
      submitLabel: t('resetCompleteSubmit'),
      async submit(api, values) {
        await api.submit('passwordResetComplete', { token, ...values });
        return { screen: 'LOGIN', message: 'resetDone' };
      },
      links: [{ to: 'RESET_PASSWORD', label: t('resetAgain') }],
    },
  };
}
