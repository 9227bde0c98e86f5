import type { ErrorsConfig } from '../config/types.js';
import type { Address } from '../routes/address.js';

export const isWithin = (hostname: string, domain: string): boolean => `.${hostname}`.endsWith(`.${domain}`);

export function environmentOf(
  { origin, hostname }: Pick<Address, 'origin' | 'hostname'>,
  { preprodHost, previewDomain }: ErrorsConfig,
): string {
  if (hostname === preprodHost) return 'preprod';
  if (/:\d+$/.test(origin)) return 'local';
  return previewDomain && isWithin(hostname, previewDomain) ? 'vercel' : 'production';
}
