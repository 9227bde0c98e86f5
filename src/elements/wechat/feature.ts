import type { Feature } from '../runtime/feature.js';

export const weChatFeature = {
  modals: { WECHAT: { load: () => import('./modal.lazy.js'), unlisted: true } },
} satisfies Feature;
