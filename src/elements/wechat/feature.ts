import type { Feature } from '../runtime/feature.js';
import type { ModalView } from '../runtime/modal-kind.js';

export const weChatFeature = {
  modals: { WECHAT: { load: (): Promise<ModalView> => import('./modal.lazy.js'), unlisted: true } },
} satisfies Feature;
