import type { ReactNode } from 'react';
import type { Chunk } from '../../core/foundation/chunks.js';
import { type AskCaptcha, type Signup, subscribe } from '../../core/newsletter/state.js';
import type { Shell } from '../../core/shell.js';
import { linkUrl } from '../../core/site/links.js';
import type { Site } from '../../core/site/site.js';

export interface NewsletterFormProps {
  site: Site;
  signup: Signup;
  name: 'footer' | 'popup';
}

function Form({ site, signup, name }: NewsletterFormProps): ReactNode {
  const { t } = site;
  const error = signup.form === name ? signup.error : undefined;
  const [before, after] = t('formDisclaimer', { privacy: '{}' }).split('{}');
  // With this method, a submit that no script handles goes nowhere, instead of putting the address in a URL.
  return (
    <form name={name} method="dialog" noValidate data-action="subscribe">
      <label htmlFor="email">{t('formEmailLabel')}</label>
      <div className="entry">
        <input
          id="email"
          type="email"
          name="email"
          dir="ltr"
          autoComplete="email"
          required
          placeholder={t('formEmailPlaceholder')}
          aria-invalid={error === 'formEmailRequired' || error === 'formEmailFormat'}
          aria-describedby="error"
        />
        <button className="button" disabled={signup.status === 'SUBMITTING'}>
          {t('formSubmit')}
        </button>
      </div>
      <slot name="captcha" />
      <p className="error" id="error" role="alert">
        {error && t(error)}
      </p>
      <p className="small">
        {before}
        <a className="link" href={linkUrl(site, 'privacy')}>
          {t('formPrivacyLink')}
        </a>
        {after}
      </p>
    </form>
  );
}

export function NewsletterForm(props: NewsletterFormProps): ReactNode {
  const { t } = props.site;
  return (
    <div className="signup" tabIndex={-1} data-form={props.name}>
      {props.signup.status === 'SUCCESS' ? (
        <div role="status">
          <h3>{t('thankYouTitle')}</h3>
          <p>{t('thankYouText')}</p>
        </div>
      ) : (
        <Form {...props} />
      )}
    </div>
  );
}

const CAPTCHA: Chunk<typeof import('../captcha/ask.lazy.js')> = () => import('../captcha/ask.lazy.js');

export function submitNewsletter(shell: Shell, event: Event): void {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  const loadCaptcha = async (): Promise<AskCaptcha> => {
    const { askSignupCaptcha } = await shell.chunks.load(CAPTCHA);
    return () => askSignupCaptcha(shell, form);
  };
  const hasCaptcha = shell.store.get(shell.auth.captcha).provider;
  const field = form[0] as HTMLInputElement;
  void subscribe(shell, () => field.value, form.name, hasCaptcha ? loadCaptcha : undefined);
}
