import { useCallback, type ReactNode } from 'react';
import { useAtomValue } from '../base/use-atom-value.lazy.js';
import { useScreen } from '../modal-host/screen.lazy.js';
import { Dialog } from '../ui/dialog.lazy.js';
import { Pending } from '../ui/pending.lazy.js';
import { useLoaded } from '../ui/use-loaded.lazy.js';

export function WeChatDialog(): ReactNode {
  const { host, shell, site, t } = useScreen();
  const { weChat = '' } = useAtomValue(shell.store, shell.config);
  const code = useLoaded(
    useCallback(async () => (await host.files.qrCode()).drawQrCode(weChat), [host, weChat]),
  );
  return (
    <Dialog className="wechat" title={site.t('weChatName')} closeLabel={t('weChatClose')}>
      <div className="qr-code">
        {code.value ? (
          <svg role="img" aria-label={t('weChatQrAlt')} viewBox={`0 0 ${code.value.size} ${code.value.size}`}>
            <path d={code.value.path} />
          </svg>
        ) : (
          <Pending {...code} />
        )}
      </div>
      <p className="aside">{site.brand.name}</p>
    </Dialog>
  );
}
