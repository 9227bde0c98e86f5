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
  // The auction platform is another service, so this call is made only where the config names it.
  platformLogout: '',
};
export type EndpointName = keyof typeof ENDPOINTS;
