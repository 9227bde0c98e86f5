import { type ReactNode, useEffect, useRef, useState } from 'react';
import { destinationAfterLogin } from '../../core/auth/next.js';
import type { Modal } from '../../core/modals/state.js';
import type { Shell } from '../../core/shell.js';
import { useAtomValue } from '../runtime/use-atom-value.lazy.js';
import { Dialog } from '../ui/dialog.lazy.js';
import { useScreen } from '../ui/screen.lazy.js';
import { Form, type Values } from './form.lazy.js';
import { type LoginScreen, loginScreens, type Outcome } from './login-steps.lazy.js';

/** Goes on to what the visitor logged in for, unless they have closed the modal meanwhile. */
function finish(shell: Shell, modal: Modal): void {
  if (shell.store.get(shell.modals.active) !== modal) return;
  shell.modals.show(modal.resume ?? null);
  const destination = !modal.resume && destinationAfterLogin(shell, modal.props.next);
  if (destination) shell.env.navigate(destination);
}

/** One modal with four screens. What was typed as the email address follows from one to the next. */
export function Content({ modal }: { modal: Modal }): ReactNode {
  const screen = useScreen();
  const { shell, site, t } = screen;
  const { store, auth, modals } = shell;
  const closed = useAtomValue(store, shell.maintenance) === 'full';
  const body = useRef<HTMLDivElement>(null);
  const [email, setEmail] = useState('');
  const [outcome, setOutcome] = useState<Outcome>();
  const token = modal.resetToken ?? String(modal.props.token ?? '');
  const spec = loginScreens(screen, email, token)[modal.name as LoginScreen];

  // A login in another tab counts too, but must not take away a reset link's only chance.
  useEffect(() => {
    if (modal.name === 'RESET_PASSWORD_COMPLETE') return undefined;
    return store.sub(auth.user, () => store.get(auth.user) && finish(shell, modal));
  }, [shell, store, auth, modal]);

  function switchTo(name: LoginScreen, message?: Outcome): void {
    setEmail(body.current?.querySelector<HTMLInputElement>('[name=email]')?.value ?? email);
    setOutcome(message);
    if (name !== modal.name) modals.show({ ...modal, name });
  }

  async function submit(values: Values): Promise<void> {
    const result = await spec.submit(await shell.calls(), values);
    if (!result) finish(shell, modal);
    else if (store.get(modals.active) === modal) switchTo(result.screen, result);
  }

  return (
    <Dialog title={spec.title}>
      {closed ? (
        <p>{site.t('maintenanceFull')}</p>
      ) : (
        <div ref={body}>
          {spec.lead && <p className="lead">{spec.lead}</p>}
          <div role="status">
            {outcome?.screen === modal.name && <p className="message">{t(outcome.message)}</p>}
          </div>
          <Form key={modal.name} fields={spec.fields} submitLabel={spec.submitLabel} onSubmit={submit} />
          {spec.links.map(({ to, label, intro }) => (
            <p key={to} className="aside">
              {intro && `${intro} `}
              <button className="link" type="button" onClick={() => switchTo(to)}>
                {label}
              </button>
            </p>
          ))}
        </div>
      )}
    </Dialog>
  );
}
