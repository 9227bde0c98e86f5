import type { Account } from '../../core/auth/account.lazy.js';
import { cleanCode } from './code.lazy.js';
import type { Challenge } from '../../core/auth/provider.js';
import { localText } from '../../core/config/texts.js';
import { statusOf } from '../../core/http/reply.js';
import type { ScreenKey } from '../../i18n/screen-translator.lazy.js';
import type { FieldSpec } from '../ui/field.lazy.js';
import type { Screen } from '../ui/screen.lazy.js';
import { explain } from './form-errors.lazy.js';
import type { FormSpec, Submission, Values } from './form.lazy.js';

export type LoginScreen = 'LOGIN' | 'CREATE_ACCOUNT' | 'RESET_PASSWORD' | 'RESET_PASSWORD_COMPLETE';

/** Where a submit leads: to a screen, which may ask for a code, or, with nothing, onward as logged in. */
export type Outcome =
  { screen: LoginScreen; message?: ScreenKey; detail?: string; challenge?: Challenge } | undefined;

type Work = (api: Account, submission: Submission) => Promise<Outcome>;

export interface ScreenSpec extends FormSpec {
  title: string;
  lead?: string;
  submit: Work;
  alternative?: { label: string; run: Work };
  /** Whether the page's other ways in show on it. */
  hasOptions?: boolean;
  links: { to: LoginScreen; label: string; intro?: string }[];
}

const outcomeOf = (challenge: Challenge | undefined): Outcome => challenge && { screen: 'LOGIN', challenge };

export function loginScreens(screen: Screen, known: Values, token: string): Record<LoginScreen, ScreenSpec> {
  const { shell, site, t } = screen;
  const { identifier = 'email', passwordHint } = shell.store.get(shell.config).auth ?? {};
  const byUsername = identifier === 'username';
  const username: FieldSpec = {
    name: 'username',
    type: 'text',
    label: t('username'),
    autoComplete: 'username',
    autoCapitalize: 'none',
    dir: 'ltr',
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
    hint: passwordHint && localText(passwordHint, site),
  });
  const logIn: Work = async (api, { values, signal, proof }) => {
    const fields = { [identifier]: values[identifier], password: values.password, ...proof };
    return outcomeOf(await api.login('login', fields, signal));
  };

  /** The account exists, so a failed login must not invite a second registration. The backend may say what is left to do. */
  async function afterFailedFirstLogin(error: unknown): Promise<Outcome> {
    const { form } = await explain(screen, [], error);
    const isTelling = statusOf(error) && form !== site.t('formError');
    return { screen: 'LOGIN', message: 'accountCreated', detail: isTelling ? form : undefined };
  }

  return {
    LOGIN: {
      title: site.t('login'),
      // With `webauthn`, the browser's autofill offers the passkeys that the page asks for.
      fields: [
        { ...(byUsername ? username : email('')), autoComplete: 'username webauthn' },
        password(t('password'), 'current-password'),
      ],
      captcha: 'login',
      rejected: t(byUsername ? 'usernameRejected' : 'loginRejected'),
      submitLabel: site.t('login'),
      submit: logIn,
      hasOptions: true,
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
      captcha: 'register',
      submitLabel: site.t('register'),
      async submit(api, submission) {
        const { values, slotted, proof, askCaptcha } = submission;
        await api.submit('register', { ...values, ...slotted, ...proof });
        return askCaptcha('login')
          .then((second) => logIn(api, { ...submission, proof: second }))
          .catch(afterFailedFirstLogin);
      },
      hasOptions: true,
      links: [{ to: 'LOGIN', label: site.t('login'), intro: t('hasAccount') }],
    },
    RESET_PASSWORD: {
      title: t('resetTitle'),
      lead: t('resetText'),
      fields: [email('email')],
      submitLabel: t('resetSubmit'),
      captcha: 'passwordReset',
      async submit(api, { values, proof }) {
        await api.submit('passwordReset', { ...values, ...proof });
        return { screen: 'RESET_PASSWORD', message: 'resetSent' };
      },
      links: [{ to: 'LOGIN', label: t('backToLogin') }],
    },
    RESET_PASSWORD_COMPLETE: {
      title: t('resetCompleteTitle'),
      fields: [newPassword(t('newPassword'))],
      submitLabel: t('resetCompleteSubmit'),
      async submit(api, { values }) {
        await api.submit('passwordResetComplete', { token, ...values });
        return { screen: 'LOGIN', message: 'resetDone' };
      },
      links: [{ to: 'RESET_PASSWORD', label: t('resetAgain') }],
    },
  };
}

/** The step after the password, where the backend has answered with a challenge. */
export function codeScreen({ shell, t }: Screen, current: Challenge): ScreenSpec {
  const { store, config, auth } = shell;
  const { challenge, hint } = current;
  const canResend = store.get(config).endpoints?.resendCode || store.get(auth.provider)?.resendCode;

  function startOverIfSpent(error: unknown): Outcome {
    if (statusOf(error) !== 410) throw error;
    return { screen: 'LOGIN', message: 'codeSpent' };
  }

  const resend: Work = (api) =>
    api.resendCode(challenge).then(
      (next): Outcome => ({
        screen: 'LOGIN',
        message: 'codeResent',
        challenge: { challenge: next?.challenge ?? challenge, hint: next?.hint ?? hint },
      }),
      startOverIfSpent,
    );

  return {
    title: t('codeTitle'),
    lead: hint || t('codeText'),
    fields: [
      {
        name: 'code',
        type: 'text',
        label: t('codeLabel'),
        autoComplete: 'one-time-code',
        autoCapitalize: 'none',
        dir: 'ltr',
        inputMode: 'numeric',
        describedBy: 'lead',
      },
    ],
    rejected: t('codeRejected'),
    submitLabel: t('continue'),
    submit: (api, { values, signal }) =>
      api
        .login('loginCode', { challenge, code: cleanCode(values.code ?? '') }, signal)
        .then(outcomeOf, startOverIfSpent),
    alternative: canResend ? { label: t('codeResend'), run: resend } : undefined,
    links: [{ to: 'LOGIN', label: t('backToLogin') }],
  };
}
