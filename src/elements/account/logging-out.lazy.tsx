import type { ReactNode } from 'react';
import { Dialog } from '../ui/dialog.lazy.js';
import { useScreen } from '../ui/screen.lazy.js';

export { default as css } from './logging-out.css?inline';

/** Covers the page, and whatever private data it shows, while a logout waits for its answer. */
export function Content(): ReactNode {
  const { t } = useScreen();
  return (
    <Dialog title={t('loggingOut')} className="logging-out">
      <progress aria-labelledby="title" />
    </Dialog>
  );
}
