import { type ReactNode, useMemo } from 'react';
import { useAtomValue } from '../runtime/use-atom-value.lazy.js';
import { Dialog } from '../ui/dialog.lazy.js';
import { useScreen } from '../ui/screen.lazy.js';
import { drawQrCode } from './qr-code.lazy.js';

export { default as css } from './modal.css?inline';

export function Content(): ReactNode {
  const { shell, site, t } = useScreen();
  const { weChat = '' } = useAtomValue(shell.store, shell.config);
  const { size, path } = useMemo(() => drawQrCode(weChat), [weChat]);
  return (
    <Dialog className="wechat" title={site.t('weChatName')} closeLabel={t('weChatClose')}>
      <div className="qr-code">
        <svg role="img" aria-label={t('weChatQrAlt')} viewBox={`0 0 ${size} ${size}`}>
          <path d={path} />
        </svg>
      </div>
      <p className="aside">{site.brand.name}</p>
    </Dialog>
  );
}
