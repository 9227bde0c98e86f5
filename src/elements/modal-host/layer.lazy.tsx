import { atom, type Atom } from 'jotai/vanilla';
import { useLayoutEffect, useMemo, useState, type ComponentType, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Modal } from '../../core/modals/state.js';
import type { Attributes } from '../../core/site.js';
import { createScreenTranslator } from '../../i18n/screens.lazy.js';
import type { Connection } from '../base/definition.js';
import { useAtomValue } from '../base/use-atom-value.lazy.js';
import { ConsentPanel } from '../consent/panel.lazy.js';
import { CurrencyModal } from '../currency/modal.lazy.js';
import { NewsletterPopup } from '../footer/popup.lazy.js';
import { WeChatDialog } from '../footer/wechat.lazy.js';
import { findElement } from '../page/host-page.js';
import { BiddingModal } from './bidding.lazy.js';
import { Boundary } from './boundary.lazy.js';
import { LoginModal } from './login/modal.lazy.js';
import { ScreenContext } from './screen.lazy.js';
import { adoptScreenStyles } from './styles.lazy.js';
import { Toasts } from './toasts.lazy.js';

const MODALS: Record<Modal['name'], ComponentType<{ modal: Modal }>> = {
  BID_NOW: BiddingModal,
  REGISTER_NOW: BiddingModal,
  LOGIN: LoginModal,
  CREATE_ACCOUNT: LoginModal,
  RESET_PASSWORD: LoginModal,
  RESET_PASSWORD_COMPLETE: LoginModal,
  CURRENCY: CurrencyModal,
  NEWSLETTER: NewsletterPopup,
  CONSENT: ConsentPanel,
  WECHAT: WeChatDialog,
};

export interface LayerProps {
  home: { connection: Connection; inCharge: Atom<boolean> };
}

/** Renders into another element's shadow root, whose parts and properties then style it. */
function Within({ owner, children }: { owner: Connection; children: ReactNode }): ReactNode {
  const [frame, setFrame] = useState<Element>();
  useLayoutEffect(() => {
    adoptScreenStyles(owner);
    const added = owner.root.appendChild(
      Object.assign(document.createElement('span'), { className: 'shell' }),
    );
    setFrame(added);
    return () => added.remove();
  }, [owner]);
  return frame && createPortal(children, frame);
}

/** The active modal and the toasts. */
export function Layer({ home: { connection, inCharge } }: LayerProps): ReactNode {
  const { host, shell, element } = connection;
  const { store, modals } = shell;
  const scene = useMemo(
    () =>
      atom((get) => {
        const modal = get(modals.active);
        const elements = get(host.elements);
        const owner = modal?.name === 'CONSENT' ? findElement(elements, 'bh-consent') : undefined;
        const attributes: Attributes = { ...modal?.opener };
        for (const [name, value] of Object.entries((owner ?? connection).attributes())) {
          if (value) attributes[name] = value;
        }
        const site = shell.page.siteFor(get, attributes);
        return { modal, owner, site, shown: get(inCharge), texts: get(shell.config).messages?.[site.locale] };
      }),
    [connection, host, shell, modals, inCharge],
  );
  const { modal, owner, site, shown, texts } = useAtomValue(store, scene);
  const t = useMemo(() => createScreenTranslator(site.locale, texts), [site.locale, texts]);
  const [dialog, setDialog] = useState<HTMLDialogElement | null>(null);
  const screen = useMemo(
    () => ({ host, shell, element, site, t, setDialog }),
    [host, shell, element, site, t],
  );
  if (!shown) return null;

  const Active = modal && MODALS[modal.name];
  const content = modal && Active && <Active modal={modal} />;
  return (
    <ScreenContext value={screen}>
      <Boundary shell={shell} modal={modal}>
        {owner ? <Within owner={owner}>{content}</Within> : content}
      </Boundary>
      <Toasts dialog={dialog} />
    </ScreenContext>
  );
}
