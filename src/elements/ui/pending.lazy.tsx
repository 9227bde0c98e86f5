import type { ReactNode } from 'react';
import { useScreen } from './screen.lazy.js';
import type { Loaded } from './use-loaded.lazy.js';

/** Stands in for something that is loading, or that failed and can be tried again. */
export function Pending({ failed, retry }: Loaded<unknown>): ReactNode {
  const { site, t } = useScreen();
  return (
    <div className="pending">
      {failed ? <p role="alert">{site.t('formError')}</p> : <p role="status">{t('loading')}</p>}
      {failed && (
        <button className="button quiet" type="button" onClick={retry}>
          {t('retry')}
        </button>
      )}
    </div>
  );
}
