import { keyed } from './rules.js';
import { pathOrUrlRule } from './value-rules.js';

export const ENDPOINTS = {
  rates: '/api/geoip/v1/currency-rates/',
  region: '/api/geoip/v1/region/',
  session: '/api/session/',
  user: '/api/v2/client/token/',
  refresh: '/api/token/refresh/',
  signup: '/api/marketing/signup/',
  logout: '/api/auth/logout/',
  login: '/api/token/',
  register: '/api/account/register/',
  passwordReset: '/api/account/password-reset/',
  passwordResetComplete: '/api/account/password-reset/complete/',
  // These calls are made only where the config names them.
  platformLogout: '',
  suggest: '',
  consent: '',
};
export type EndpointName = keyof typeof ENDPOINTS;

export const endpointsRule = keyed(Object.keys(ENDPOINTS), () => pathOrUrlRule);
