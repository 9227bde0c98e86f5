import type { Meta } from '@storybook/web-components-vite';
import { modalHost } from './examples/modal-host.js';
import { controlsOf, storyOf } from './stage/story.js';

const TAG = 'bh-modal-host';

export default { title: 'Elements/Modal host', argTypes: controlsOf(TAG) } satisfies Meta;

export const Login = storyOf(TAG, modalHost.Login);
export const LoginFieldsMissing = storyOf(TAG, modalHost.LoginFieldsMissing);
export const LoginSubmitting = storyOf(TAG, modalHost.LoginSubmitting);
export const LoginRejected = storyOf(TAG, modalHost.LoginRejected);
export const LoginTooManyAttempts = storyOf(TAG, modalHost.LoginTooManyAttempts);
export const LoginUnderMaintenance = storyOf(TAG, modalHost.LoginUnderMaintenance);
export const LoginByUsername = storyOf(TAG, modalHost.LoginByUsername);
export const LoginMobile = storyOf(TAG, modalHost.LoginMobile);
export const CreateAccount = storyOf(TAG, modalHost.CreateAccount);
export const CreateAccountFieldsMissing = storyOf(TAG, modalHost.CreateAccountFieldsMissing);
export const CreateAccountRefused = storyOf(TAG, modalHost.CreateAccountRefused);
export const CreateAccountWithPasswordHint = storyOf(TAG, modalHost.CreateAccountWithPasswordHint);
export const ResetPassword = storyOf(TAG, modalHost.ResetPassword);
export const ResetPasswordEmailInvalid = storyOf(TAG, modalHost.ResetPasswordEmailInvalid);
export const ResetPasswordSent = storyOf(TAG, modalHost.ResetPasswordSent);
export const NewPassword = storyOf(TAG, modalHost.NewPassword);
export const NewPasswordLinkExpired = storyOf(TAG, modalHost.NewPasswordLinkExpired);
export const NewPasswordSaved = storyOf(TAG, modalHost.NewPasswordSaved);
export const BidNow = storyOf(TAG, modalHost.BidNow);
export const RegisterNowSlotted = storyOf(TAG, modalHost.RegisterNowSlotted);
export const Currency = storyOf(TAG, modalHost.Currency);
export const CurrencyNoMatch = storyOf(TAG, modalHost.CurrencyNoMatch);
export const CurrencyLoading = storyOf(TAG, modalHost.CurrencyLoading);
export const CurrencyFailed = storyOf(TAG, modalHost.CurrencyFailed);
export const Newsletter = storyOf(TAG, modalHost.Newsletter);
export const NewsletterEmailMissing = storyOf(TAG, modalHost.NewsletterEmailMissing);
export const NewsletterSuccess = storyOf(TAG, modalHost.NewsletterSuccess);
export const WeChat = storyOf(TAG, modalHost.WeChat);
export const ToastInfo = storyOf(TAG, modalHost.ToastInfo);
export const ToastSuccess = storyOf(TAG, modalHost.ToastSuccess);
export const ToastError = storyOf(TAG, modalHost.ToastError);
