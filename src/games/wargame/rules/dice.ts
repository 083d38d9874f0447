import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { HexId } from '../../../maps/frozen/portable/frozen-map.ts';
import type { Scene } from './scene.ts';

/** What is published at the start, so that the key cannot be changed afterwards. */
export function hashOfKey(key: string): string {
  return bytesToHex(hash(key));
}

/** The die, from 1, for one side's attack on a hex. `side` is its id. */
export function roll(key: string, turn: number, side: string, hex: HexId, faces: number): number {
  const digest = hash(`${key}|${turn}|${side}|${hex}`);
  return (new DataView(digest.buffer, digest.byteOffset).getUint32(0) % faces) + 1;
}

/** Checks a finished game's key against the hash that was published at the start, and rolls each of its dice again. */
export function checkDice({ game, ending, reports, sides, rules }: Scene): { fair: boolean; rolls: number } {
  if (!ending) return { fair: false, rolls: 0 };
  const faces = rules.combat.results.length;
  const agreed = reports.flatMap(({ turn, battles }) =>
    battles.map(({ side, hex, die }) => roll(ending.key, turn, sides[side]!.id, hex, faces) === die),
  );
  return { fair: hashOfKey(ending.key) === game && agreed.every(Boolean), rolls: agreed.length };
}

/** The parsers let only ASCII get here, and not every engine has a TextEncoder. */
function hash(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return sha256(bytes);
}
