import type { Toast } from '../../dist/module/core/modals/state.js';
import type { LoginScreen } from '../../dist/module/elements/account/login-screens.lazy.js';
import { currencyCookie, type Example, type Examples, type Replies, type Step } from './example.js';

const email = 'ada@example.com';
const password = 'a long sample phrase';
const SUBMIT: Step = { click: 'form .button' };
const FORM = 'dialog[open] form';
const FIELD_ERROR = '[aria-invalid=true]';
const FORM_ERROR = '.failure';
const MESSAGE = '[role=status] .message';

const screen = (open: LoginScreen): Example => ({ persona: 'guest', steps: [{ open }], shows: FORM });
const submitted = (
  open: LoginScreen,
  fill: Record<string, string>,
  shows: string,
  replies?: Replies,
): Example => ({ persona: 'guest', replies, steps: [{ open }, { fill }, SUBMIT], shows });

/** The step after the password, and what a visitor does there. */
const codeStep = (shows: string, steps: Step[] = [], replies?: Replies): Example => ({
  persona: 'guest',
  config: { endpoints: { resendCode: '/api/token/code/resend/' } },
  replies: {
    login: { status: 200, json: { challenge: 'sample', hint: 'We sent a code to a•••@example.com.' } },
    ...replies,
  },
  steps: [{ open: 'LOGIN' }, { fill: { email, password } }, SUBMIT, { focus: '[name=code]' }, ...steps],
  shows,
});
const SEND_CODE: Step[] = [{ fill: { code: '123 456' } }, SUBMIT];

/** A toast stays for as long as the pointer rests on it. */
const toast = (text: string, type: Toast['type']): Example => ({
  steps: [{ toast: text, type }, { hover: '.toast' }],
  shows: `.toast[data-type=${type}]`,
});

const lot = { title: 'Lot 42: a walnut longcase clock', href: '/auction/1/lot/42/' };

export const modalHost = {
  Login: screen('LOGIN'),
  LoginFieldsMissing: submitted('LOGIN', {}, FIELD_ERROR),
  LoginSubmitting: submitted('LOGIN', { email, password }, '[aria-busy=true]', { login: 'never' }),
  LoginRejected: submitted('LOGIN', { email, password }, FORM_ERROR, { login: { status: 401 } }),
  LoginTooManyAttempts: submitted('LOGIN', { email, password }, FORM_ERROR, { login: { status: 429 } }),
  LoginUnderMaintenance: { ...screen('LOGIN'), config: { maintenance: 'full' }, shows: '.sheet > p' },
  LoginByUsername: {
    ...screen('LOGIN'),
    config: { auth: { identifier: 'username' } },
    shows: '[name=username]',
  },
  LoginMobile: { ...screen('LOGIN'), viewport: 'xs' },
  LoginWithOptions: {
    ...screen('LOGIN'),
    content: { slot: 'login-options', text: "The page's own passkey or social buttons go here." },
    shows: 'dialog[open] [name=login-options]',
  },
  LoginCaptcha: { ...submitted('LOGIN', { email, password }, '[slot=captcha] label'), captcha: 'widget' },
  LoginCaptchaFailed: { ...submitted('LOGIN', { email, password }, FORM_ERROR), captcha: 'fails' },
  Code: codeStep('[name=code]'),
  CodeWrong: codeStep(FIELD_ERROR, SEND_CODE, { loginCode: { status: 401 } }),
  CodeSpent: codeStep(MESSAGE, SEND_CODE, { loginCode: { status: 410 } }),
  CodeSentAgain: codeStep(MESSAGE, [{ click: 'form .link' }]),
  CreateAccount: screen('CREATE_ACCOUNT'),
  CreateAccountFieldsMissing: submitted('CREATE_ACCOUNT', { email: 'ada@' }, FIELD_ERROR),
  CreateAccountRefused: submitted(
    'CREATE_ACCOUNT',
    { firstName: 'Ada', lastName: 'Marsh', email, password },
    FIELD_ERROR,
    { register: { status: 400, json: { email: ['This address already has an account.'] } } },
  ),
  CreateAccountToVerify: submitted(
    'CREATE_ACCOUNT',
    { firstName: 'Ada', lastName: 'Marsh', email, password },
    MESSAGE,
    { login: { status: 403, json: { detail: 'First verify your address by the link in our email.' } } },
  ),
  CreateAccountWithPasswordHint: {
    ...screen('CREATE_ACCOUNT'),
    config: { auth: { passwordHint: 'At least 8 characters.' } },
    shows: '.hint',
  },
  ResetPassword: screen('RESET_PASSWORD'),
  ResetPasswordEmailInvalid: submitted('RESET_PASSWORD', { email: 'ada@' }, FIELD_ERROR),
  ResetPasswordSent: submitted('RESET_PASSWORD', { email }, MESSAGE),
  NewPassword: screen('RESET_PASSWORD_COMPLETE'),
  NewPasswordLinkExpired: submitted('RESET_PASSWORD_COMPLETE', { password }, FORM_ERROR, {
    passwordResetComplete: { status: 400, json: { token: ['This link has expired.'] } },
  }),
  NewPasswordSaved: submitted('RESET_PASSWORD_COMPLETE', { password }, MESSAGE),
  BidNow: { persona: 'logged-in', steps: [{ open: 'BID_NOW', props: lot }], shows: 'dialog[open] a.button' },
  RegisterNowSlotted: {
    persona: 'logged-in',
    content: { slot: 'register-now', text: "The host page's own registration form goes here." },
    steps: [{ open: 'REGISTER_NOW' }],
    shows: 'dialog[open] [name=register-now]',
  },
  Currency: { cookies: currencyCookie('USD'), steps: [{ open: 'CURRENCY' }], shows: '.option :checked' },
  CurrencyNoMatch: {
    steps: [{ open: 'CURRENCY' }, { focus: '.option input' }, { fill: { search: 'doubloon' } }],
    shows: 'p.pending',
  },
  CurrencyLoading: {
    replies: { rates: 'never' },
    steps: [{ open: 'CURRENCY' }],
    shows: '.pending [role=status]',
  },
  CurrencyFailed: {
    replies: { rates: { status: 404 } },
    steps: [{ open: 'CURRENCY' }],
    shows: '.pending [role=alert]',
  },
  Newsletter: { steps: [{ open: 'NEWSLETTER' }], shows: FORM },
  NewsletterEmailMissing: { steps: [{ open: 'NEWSLETTER' }, SUBMIT], shows: FIELD_ERROR },
  NewsletterCaptcha: {
    captcha: 'widget',
    steps: [{ open: 'NEWSLETTER' }, { fill: { email } }, SUBMIT],
    shows: '[slot=captcha] label',
  },
  NewsletterSuccess: {
    steps: [{ open: 'NEWSLETTER' }, { fill: { email } }, SUBMIT],
    shows: '.signup [role=status]',
  },
  WeChat: {
    config: { weChat: 'https://www.example.com/wechat' },
    steps: [{ open: 'WECHAT' }],
    shows: '.qr-code svg',
  },
  ToastInfo: toast('The sale starts in ten minutes.', 'info'),
  ToastSuccess: toast('You are now following this lot.', 'success'),
  ToastError: toast('Your bid could not be placed.', 'error'),
  Loading: { steps: [{ chunk: 'slow' }], shows: '.notice .spinner' },
  LoadFailed: { steps: [{ chunk: 'failed' }], shows: '.notice [role=alert]' },
} satisfies Examples;
