import type { ReactNode } from 'react';

export interface NoticeProps {
  notice: string | false;
}

/** All that the loader paints here: a last word for when the modals and toasts cannot load. */
export function NoticeView({ notice }: NoticeProps): ReactNode {
  return (
    notice && (
      <p className="card" role="alert" popover="manual">
        {notice}
      </p>
    )
  );
}
