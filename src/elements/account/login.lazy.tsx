import { type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { onRestore } from '../../core/lib/waiting.js';
import type { Modal } from '../../core/modals/state.js';
import { linkUrl } from '../../core/site/links.js';
import { useAtomValue } from '../runtime/use-atom-value.lazy.js';
import { Dialog } from '../ui/dialog.lazy.js';
import { GivenText } from '../ui/given-text.js';
import { useScreen } from '../ui/screen.lazy.js';
import { continueAfterLogin, waitsForLogin } from './after-login.lazy.js';
import { Form, type Submission, type Values } from './form.lazy.js';
import {
  codeScreen,
  type LoginScreen,
  loginScreens,
  type Outcome,
  type ScreenSpec,
} from './login-screens.lazy.js';
import { signInPageUrl, signsInElsewhere } from './sign-in-page.js';
import { resetControls } from './slotted-fields.lazy.js';

/** What creating an account means agreeing to. The links open a new tab, so that the form keeps what was typed. */
function Terms(): ReactNode {
  const { site, t } = useScreen();
  const parts = t('registerTerms', { terms: '\0terms\0', privacy: '\0privacy\0' }).split('\0');
  return (
    <p className="terms">
      {parts.map((part) =>
        part === 'terms' || part === 'privacy' ? (
          <a key={part} className="link" href={linkUrl(site, part)} target="_blank" rel="noopener">
            {site.t(part === 'terms' ? 'registerTermsLink' : 'registerPrivacyLink')}
          </a>
        ) : (
          part
        ),
      )}
    </p>
  );
}

export { default as css } from './login.css?inline';

/** Stands in for the form where signing in happens on a page. A new tab leaves a bid that was typed in this one. */
function SignInLink({ modal }: { modal: Modal }): ReactNode {
  const { shell, site, t } = useScreen();
  return (
    <a
      className="button wide"
      href={signInPageUrl(shell, modal)}
      target={modal.resume && '_blank'}
      data-focus
    >
      {modal.resume ? t('loginInNewTab') : site.t('login')}
    </a>
  );
}

/** One modal with four screens and the code step. The email address and username follow from one to the next. */
export function Content({ modal }: { modal: Modal }): ReactNode {
  const screen = useScreen();
  const { shell, element, site, t } = screen;
  const { store, auth, modals } = shell;
  const closed = useAtomValue(store, shell.maintenance) === 'full';
  const body = useRef<HTMLDivElement>(null);
  const [known, setKnown] = useState<Values>({});
  const [outcome, setOutcome] = useState<Outcome>();
  const [departures, setDepartures] = useState(0);
  const token = modal.resetToken ?? String(modal.props.token ?? '');
  const spec = modal.challenge
    ? codeScreen(screen, modal.challenge)
    : loginScreens(screen, known, token)[modal.name as LoginScreen];
  // A page that placed no modal host has its own login page, to which the header's links lead too.
  const hasOwnPage = modal.reason && !modal.resume && element.hasAttribute('data-added');
  const linksOnward =
    modal.name === 'LOGIN' && !modal.challenge && (hasOwnPage || signsInElsewhere(shell, modal));

  // The session starts with the form, so that it sees a logout in another tab while the visitor types.
  useEffect(() => void shell.calls({ canWait: true }).then((calls) => calls.account()), [shell]);
  // A login in another tab counts too.
  useEffect(() => {
    if (!waitsForLogin(modal)) return undefined;
    return store.sub(auth.user, () => {
      if (store.get(auth.user)) continueAfterLogin(shell, modal);
    });
  }, [shell, store, auth, modal]);

  // Back brings a page back whole, perhaps for someone else. The code step holds no password, and needs a trip to the mail.
  useEffect(() => {
    const closed = new AbortController();
    function empty(): void {
      resetControls([...element.querySelectorAll(':scope > [slot=login-options]')]);
      flushSync(() => {
        setKnown({});
        if (!modal.challenge) setDepartures((count) => count + 1);
      });
    }
    onRestore(empty, closed.signal);
    return () => closed.abort();
  }, [element, modal]);

  function switchTo(next: NonNullable<Outcome>): void {
    const typed = body.current?.querySelectorAll<HTMLInputElement>('[name=email], [name=username]') ?? [];
    setKnown({ ...known, ...Object.fromEntries([...typed].map((input) => [input.name, input.value])) });
    setOutcome(next);
    const { screen: name, challenge } = next;
    if (name !== modal.name || challenge !== modal.challenge)
      modals.show({ ...modal, name, challenge, reason: undefined });
  }

  const perform =
    (work: ScreenSpec['submit']) =>
    async (submission: Submission): Promise<void> => {
      // "A new code is on its way" would otherwise stand beside the next error, and not be read out a second time.
      if (modal.challenge) setOutcome(undefined);
      const result = await work((await shell.calls()).account(), submission);
      if (!result) continueAfterLogin(shell, modal);
      else if (store.get(modals.active) === modal) switchTo(result);
    };

  const { message, detail } =
    (outcome?.screen === modal.name && outcome.challenge === modal.challenge && outcome) || {};
  return (
    <Dialog title={spec.title} holdsWork={!!modal.challenge || modal.name === 'RESET_PASSWORD_COMPLETE'}>
      {closed ? (
        <p>{site.t('maintenanceFull')}</p>
      ) : (
        <div ref={body}>
          {spec.lead && !modal.reason && (
            <p className="lead" id="lead">
              <GivenText text={spec.lead} site={site} />
            </p>
          )}
          {modal.reason && !message && (
            <p className="message notice" role="alert">
              {t(modal.reason)}
            </p>
          )}
          <div role="status">
            {message && (
              <p className={message === 'codeSpent' ? 'message notice' : 'message'}>
                {t(message)}
                {detail && <br />}
                {detail && <GivenText text={detail} site={site} />}
              </p>
            )}
          </div>
          {linksOnward ? (
            <SignInLink modal={modal} />
          ) : (
            <>
              <Form
                key={`${modal.challenge ? 'code' : modal.name} ${departures}`}
                spec={spec}
                onSubmit={perform(spec.submit)}
                alternative={spec.alternative && { ...spec.alternative, run: perform(spec.alternative.run) }}
              >
                {modal.name === 'CREATE_ACCOUNT' && <Terms />}
              </Form>
              {spec.hasOptions && <slot name="login-options" />}
              {spec.links.map(({ to, label, intro }) => (
                <p key={to} className="aside">
                  {intro && `${intro} `}
                  <button className="link" type="button" onClick={() => switchTo({ screen: to })}>
                    {label}
                  </button>
                </p>
              ))}
            </>
          )}
        </div>
      )}
    </Dialog>
  );
}
