import type { Feature } from '../runtime/definition.js';

export const weChatFeature = {
  modals: { WECHAT: { unlisted: true } },
} satisfies Feature;
