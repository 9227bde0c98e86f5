import type { ErrorsConfig } from '../config/errors.js';
import { isUnder } from '../cookies/header.js';
import type { Address } from '../env/address.js';

export function environmentOf(
  { origin, hostname }: Pick<Address, 'origin' | 'hostname'>,
  { preprodHost, previewDomain }: ErrorsConfig,
): string {
  if (hostname === preprodHost) return 'preprod';
  if (/:\d+$/.test(origin)) return 'local';
  return previewDomain && isUnder(hostname, previewDomain) ? 'vercel' : 'production';
}
