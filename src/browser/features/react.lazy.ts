// React's chunk, with all that only React draws.
import * as bidding from '../../elements/account/bidding.lazy.js';
import * as loggingOut from '../../elements/account/logging-out.lazy.js';
import * as login from '../../elements/account/login.lazy.js';
import * as consentPanel from '../../elements/consent/panel.lazy.js';
import * as currencies from '../../elements/currency/modal.lazy.js';
import { startModalLayer } from '../../elements/modal-host/mount.lazy.js';
import * as newsletterPopup from '../../elements/newsletter/popup.lazy.js';
import type { ModalView, ReactSide, Runtime } from '../../elements/runtime/definition.js';
import { assertReactCanRun, hydrate, type ReactOnlyPart } from '../../elements/runtime/hydrate.lazy.js';
import { Suggestions } from '../../elements/search/suggestions.lazy.js';
import * as weChat from '../../elements/wechat/modal.lazy.js';
import type { AnyModalName } from './index.js';

const MODAL_VIEWS: Record<AnyModalName, ModalView> = {
  BID_NOW: bidding,
  REGISTER_NOW: bidding,
  LOGIN: login,
  CREATE_ACCOUNT: login,
  RESET_PASSWORD: login,
  RESET_PASSWORD_COMPLETE: login,
  LOGGING_OUT: loggingOut,
  CONSENT: consentPanel,
  CURRENCY: currencies,
  NEWSLETTER: newsletterPopup,
  WECHAT: weChat,
};

const REACT_ONLY_PARTS: Partial<Record<string, ReactOnlyPart>> = { 'bh-header': Suggestions };

/** Throws where React cannot run on this page. */
export function startReact(runtime: Runtime): ReactSide {
  assertReactCanRun(runtime.shell.env.warn);
  return {
    hydrate: (surface, connection) =>
      hydrate(surface, connection, REACT_ONLY_PARTS[connection.element.localName]),
    loadModalTexts: startModalLayer(runtime, MODAL_VIEWS),
  };
}
