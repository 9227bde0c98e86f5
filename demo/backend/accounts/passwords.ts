import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';

export interface PasswordHash {
  salt: Buffer;
  key: Buffer;
}

const KEY_BYTES = 32;
const derive = promisify<string, Buffer, number, Buffer>(scrypt);

export async function hashPassword(password: string): Promise<PasswordHash> {
  const salt = randomBytes(16);
  return { salt, key: await derive(password.normalize(), salt, KEY_BYTES) };
}

/** Without a hash it does the same work and says no, so that timing does not show who has an account. */
export async function passwordMatches(password: string, hash?: Promise<PasswordHash>): Promise<boolean> {
  const { salt, key } = (await hash) ?? { salt: randomBytes(16), key: randomBytes(KEY_BYTES) };
  return timingSafeEqual(await derive(password.normalize(), salt, KEY_BYTES), key);
}
