import { dieOf, hashOfKey } from '../../../../kits/chance/secret-key.ts';
import type { HexId } from '../../../../maps/frozen/portable/frozen-map.ts';
import type { Scene } from '../scene.ts';

/** The die, from 1, for one side's attack on a hex. `side` is its id, and `step` the phase's place in a scenario's own list. */
export function roll(
  key: string,
  turn: number,
  side: string,
  hex: HexId,
  faces: number,
  step?: number,
): number {
  return dieOf(key, `${turn}|${side}|${hex}${step === undefined ? '' : `|${step}`}`, faces);
}

/** Checks a finished game's key against the hash that was published at the start, and rolls each of its dice again. */
export function checkDice({ game, ending, reports, sides, rules }: Scene): { fair: boolean; rolls: number } {
  if (!ending) return { fair: false, rolls: 0 };
  const faces = rules.combat.results.length;
  const agreed = reports.flatMap(({ turn, step, battles }) =>
    battles.map(({ side, hex, die }) => roll(ending.key, turn, sides[side]!.id, hex, faces, step) === die),
  );
  return { fair: hashOfKey(ending.key) === game && agreed.every(Boolean), rolls: agreed.length };
}
