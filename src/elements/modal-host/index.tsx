import type { ReactNode } from 'react';
import type { Site } from '../../core/site/site.js';
import type { CommonAttributes, Definition } from '../runtime/definition.js';
import floatingCss from '../ui/floating.css?inline';
import { Icon } from '../ui/icon.js';
import css from './notice.css?inline';
import { canShowModal } from './placement.js';

export interface NoticeProps {
  site: Site;
  shown: boolean;
  /** Without one, it is the busy sign. */
  notice: string;
}

/** All that the loader paints here: that something is on its way, or a last word where it cannot load. */
function NoticeView({ site, shown, notice }: NoticeProps): ReactNode {
  return (
    shown && (
      <div className="card notice" popover="manual" lang={site.tag} dir={site.dir}>
        {!notice && <span className="spinner" role="progressbar" aria-labelledby="notice" />}
        <p id="notice" role={notice ? 'alert' : 'status'}>
          {notice || site.t('loading')}
        </p>
        <button type="button" aria-label={site.t('close')} data-action="close">
          <Icon name="close" />
        </button>
      </div>
    )
  );
}

/**
 * The one active modal, and toasts. Placing it makes the header's account links open modals.
 *
 * @slot bid-now - The content of the `BID_NOW` modal.
 * @slot register-now - The content of the `REGISTER_NOW` modal.
 * @slot register-fields - Further inputs of the create-account form. Named ones are validated and sent with it.
 * @slot login-options - Other ways in, such as a passkey button, on the login and create-account screens.
 * @slot captcha - Filled by the shell, with the container that `setCaptchaProvider` gets.
 * @csspart dialog - The active modal.
 * @csspart toast - Each toast.
 * @fires bh-navigate
 */
export const modalHost: Definition<NoticeProps, 'bh-modal-host', CommonAttributes> = {
  tag: 'bh-modal-host',
  attributes: [],
  css: floatingCss + css,
  view: NoticeView,
  container({ shell: { modals }, get, site, isFirst }) {
    const notice = get(modals.notice);
    return { site, notice, shown: (!!notice || get(modals.isBusy)) && isFirst(canShowModal) };
  },
  actions: { close: ({ shell }) => shell.modals.dismissNotice() },
};
