// Ground that moves a battle to another column of the table.
import type { Ground } from '../board/ground.ts';
import type { Sums } from '../scene.ts';

/** `exits` are those through which the attackers beside the hex come at it. */
export function shiftsAt(ground: Ground, hex: number, exits: readonly number[]): Sums['shifts'] {
  const { shifts } = ground.rules;
  if (!shifts) return [];
  const waters = exits.map((exit) => ground.waterAt(exit));
  const features = [
    ground.coverOf(hex),
    ground.settlementOf(hex),
    waters.includes(undefined) ? undefined : waters.includes('river') ? 'river' : waters[0],
  ] as const;
  const terrain = ground.terrainOf(hex) ?? '';
  const all = [
    {
      why: 'terrain',
      by: shifts.terrain && Object.hasOwn(shifts.terrain, terrain) ? -shifts.terrain[terrain]! : 0,
    },
    ...features.flatMap((why) => (why ? [{ why, by: -(shifts[why] ?? 0) }] : [])),
  ].filter(({ by }) => by !== 0);
  return shifts.add ? all : all.toSorted((a, b) => a.by - b.by).slice(0, 1);
}

export function totalShift(shifts: Sums['shifts']): number {
  return shifts.reduce((sum, { by }) => sum + by, 0);
}
