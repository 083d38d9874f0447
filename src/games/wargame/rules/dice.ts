import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { HexId } from '../../../maps/frozen/portable/frozen-map.ts';

/** What is published at the start, so that the key cannot be changed afterwards. */
export function hashOfKey(key: string): string {
  return bytesToHex(hash(key));
}

/** The die, from 1, for one side's attack on a hex. `side` is its id. */
export function roll(key: string, turn: number, side: string, hex: HexId, faces: number): number {
  const digest = hash(`${key}|${turn}|${side}|${hex}`);
  return (new DataView(digest.buffer, digest.byteOffset).getUint32(0) % faces) + 1;
}

/** The parsers let only ASCII get here, and not every engine has a TextEncoder. */
function hash(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return sha256(bytes);
}
