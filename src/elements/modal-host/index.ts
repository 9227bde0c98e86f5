import type { CommonAttributes, Definition } from '../runtime/definition.js';
import css from '../ui/floating.css?inline';
import { type NoticeProps, NoticeView } from './view.js';

/**
 * The one active modal, and toasts. Placing it makes the header's account links open modals.
 *
 * @slot bid-now - The content of the `BID_NOW` modal.
 * @slot register-now - The content of the `REGISTER_NOW` modal.
 * @slot register-fields - Further inputs of the create-account form. Named ones are validated and sent with it.
 * @csspart dialog - The active modal.
 * @csspart toast - Each toast.
 * @fires bh-navigate
 */
export const modalHost: Definition<NoticeProps, 'bh-modal-host', CommonAttributes> = {
  tag: 'bh-modal-host',
  attributes: [],
  css,
  view: NoticeView,
  container: ({ shell, get, isFirst }) => ({ notice: isFirst() && get(shell.modals.notice) }),
};
