import { ENDPOINTS } from '../../core/config/integrations.js';

/** Where the stand-in answers each call: at its default path, or at one of ours where the shell has none. */
export const PATHS = {
  ...ENDPOINTS,
  resendCode: '/api/token/code/resend/',
  platformLogout: '/api/platform/logout',
  suggest: '/api/search/suggestions/',
  consent: '/api/consent/receipts/',
};
