// Chance that can be checked: every die follows from a key, whose hash is shown at the start, and itself at the end.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { phrase } from '../../core/language.ts';
import { matching } from '../../core/parser.ts';
import type { Below } from '../../core/random.ts';

export const keySchema = matching(/^[\da-f]{32}$/, phrase('32 hexadecimal digits'));

export function newKey(below: Below): string {
  return Array.from({ length: 32 }, () => below(16).toString(16)).join('');
}

/** What is published at the start, so that the key cannot be changed afterwards. */
export function hashOfKey(key: string): string {
  return bytesToHex(hash(key));
}

/** A die, from 1. `occasion` is ASCII that names this one roll. */
export function dieOf(key: string, occasion: string, faces: number): number {
  const digest = hash(`${key}|${occasion}`);
  return (new DataView(digest.buffer, digest.byteOffset).getUint32(0) % faces) + 1;
}

/** The parsers let only ASCII get here, and not every engine has a TextEncoder. */
function hash(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return sha256(bytes);
}
