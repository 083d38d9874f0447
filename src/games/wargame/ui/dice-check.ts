import { hashOfKey, roll } from '../rules/dice.ts';
import type { Scene } from '../rules/scene.ts';

/** Checks a finished game's key against the hash that was published at the start, and rolls each of its dice again. */
export function checkDice({ game, ending, reports, sides, rules }: Scene): { fair: boolean; rolls: number } {
  if (!ending) return { fair: false, rolls: 0 };
  const faces = rules.combat.results.length;
  const agreed = reports.flatMap(({ turn, battles }) =>
    battles.map(({ side, hex, die }) => roll(ending.key, turn, sides[side]!.id, hex, faces) === die),
  );
  return { fair: hashOfKey(ending.key) === game && agreed.every(Boolean), rolls: agreed.length };
}
