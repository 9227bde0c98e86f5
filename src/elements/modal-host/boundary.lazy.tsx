import { Component, type ReactNode } from 'react';
import type { Modal } from '../../core/modals/state.js';
import type { Shell } from '../../core/shell.js';

interface BoundaryProps {
  shell: Shell;
  modal: Modal | null;
  children: ReactNode;
}

/** A modal that crashes is reported and closed, and the next one gets a fresh start. */
export class Boundary extends Component<BoundaryProps, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError = (): { crashed: boolean } => ({ crashed: true });

  override componentDidCatch(error: unknown): void {
    const { report, modals, store, page } = this.props.shell;
    report(error);
    modals.show(null);
    modals.toast(store.get(page.site).t('formError'), { type: 'error' });
  }

  override componentDidUpdate({ modal }: BoundaryProps): void {
    if (this.state.crashed && modal !== this.props.modal) this.setState({ crashed: false });
  }

  override render(): ReactNode {
    return this.state.crashed ? null : this.props.children;
  }
}
