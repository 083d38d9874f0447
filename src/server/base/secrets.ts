import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { CODE_ALPHABET } from '../../protocol/codes.ts';

export function newId(): string {
  return randomBytes(12).toString('hex');
}

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

export function newCode(length: number): string {
  return codeFrom(randomBytes(length));
}

/** The same on every installation. */
export function codeFor(text: string, length: number): string {
  return codeFrom(createHash('sha256').update(text).digest().subarray(0, length));
}

function codeFrom(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join('');
}

/** Our secrets are random and too long to guess, or soon expire, so they need no salt and no slow hash. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function sameSecret(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(a)), Buffer.from(hashOf(b)));
}
