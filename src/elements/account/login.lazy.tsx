import { type ReactNode, useEffect, useRef, useState } from 'react';
import { destinationAfterLogin } from '../../core/auth/next.js';
import type { Modal } from '../../core/modals/state.js';
import type { Shell } from '../../core/shell.js';
import { useAtomValue } from '../runtime/use-atom-value.lazy.js';
import { Dialog } from '../ui/dialog.lazy.js';
import { useScreen } from '../ui/screen.lazy.js';
import { Form, type Values } from './form.lazy.js';
import { type LoginScreen, loginScreens, type Outcome } from './login-steps.lazy.js';
import { signInPageUrl, signsInElsewhere } from './sign-in-page.js';
import type { SlottedValues } from './slotted-fields.lazy.js';
import { Terms } from './terms.lazy.js';

export { default as css } from './login.css?inline';

/** Goes on to what the visitor logged in for, unless they have closed the modal meanwhile. */
function finish(shell: Shell, modal: Modal): void {
  const { store, auth, modals } = shell;
  if (store.get(modals.active) !== modal) return;
  const isSameCustomer =
    modal.resumeFor === undefined || modal.resumeFor === store.get(auth.user)?.customerId;
  modals.show((isSameCustomer && modal.resume) || null);
  const destination = !modal.resume && destinationAfterLogin(shell, modal.props.next);
  if (destination) shell.env.navigate(destination);
}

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

/** One modal with four screens. The email address and username follow from one to the next. */
export function Content({ modal }: { modal: Modal }): ReactNode {
  const screen = useScreen();
  const { shell, element, site, t } = screen;
  const { store, auth, modals } = shell;
  const closed = useAtomValue(store, shell.maintenance) === 'full';
  const body = useRef<HTMLDivElement>(null);
  const [known, setKnown] = useState<Values>({});
  const [outcome, setOutcome] = useState<Outcome>();
  const token = modal.resetToken ?? String(modal.props.token ?? '');
  const spec = loginScreens(screen, known, token)[modal.name as LoginScreen];
  // A page that placed no modal host has its own login page, to which the header's links lead too.
  const hasOwnPage = modal.reason && !modal.resume && element.hasAttribute('data-added');
  const linksOnward = modal.name === 'LOGIN' && (hasOwnPage || signsInElsewhere(shell, modal));

  // Fetched while the visitor types. After a failure the submit asks again.
  useEffect(() => {
    shell
      .calls()
      .then((calls) => calls.account())
      .catch(() => undefined);
  }, [shell]);
  // A login in another tab counts too, but must not take away a reset link's only chance.
  useEffect(() => {
    if (modal.name === 'RESET_PASSWORD_COMPLETE' || modal.reason === 'resetInterrupted') return undefined;
    return store.sub(auth.user, () => {
      if (store.get(auth.user)) finish(shell, modal);
    });
  }, [shell, store, auth, modal]);

  function switchTo(name: LoginScreen, message?: Outcome): void {
    const typed = body.current?.querySelectorAll<HTMLInputElement>('[name=email], [name=username]') ?? [];
    setKnown({ ...known, ...Object.fromEntries([...typed].map((input) => [input.name, input.value])) });
    setOutcome(message);
    if (name !== modal.name) modals.show({ ...modal, name, reason: undefined });
  }

  async function submit(values: Values, slotted: SlottedValues): Promise<void> {
    const result = await spec.submit(await (await shell.calls()).account(), values, slotted);
    if (!result) finish(shell, modal);
    else if (store.get(modals.active) === modal) switchTo(result.screen, result);
  }

  const message = outcome?.screen === modal.name && outcome.message;
  return (
    <Dialog title={spec.title}>
      {closed ? (
        <p>{site.t('maintenanceFull')}</p>
      ) : (
        <div ref={body}>
          {spec.lead && !modal.reason && <p className="lead">{spec.lead}</p>}
          {modal.reason && !message && (
            <p className="message notice" role="alert">
              {t(modal.reason)}
            </p>
          )}
          <div role="status">{message && <p className="message">{t(message)}</p>}</div>
          {linksOnward ? (
            <SignInLink modal={modal} />
          ) : (
            <>
              <Form key={modal.name} spec={spec} onSubmit={submit}>
                {modal.name === 'CREATE_ACCOUNT' && <Terms />}
              </Form>
              {spec.links.map(({ to, label, intro }) => (
                <p key={to} className="aside">
                  {intro && `${intro} `}
                  <button className="link" type="button" onClick={() => switchTo(to)}>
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
