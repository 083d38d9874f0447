// Borders and tints.
import { type Hexside, neighbour, OWN_SIDES } from '../../../kits/hex/index.ts';
import { type Realm, TINTS } from '../../document/realms.ts';
import type { GroundPlan } from '../ground.ts';

/** The largest countries get the tints that belie the ground least: lime first, or yellow if they are much desert. */
const PREFERRED = {
  green: [9, 5, 4, 6, 0, 1, 7, 3, 2, 8, 10, 11].map((at) => TINTS[at]!),
  dry: [2, 5, 0, 4, 8, 7, 1, 6, 9, 3, 10, 11].map((at) => TINTS[at]!),
};

type Land = { hexes: number; deserts: number; readonly neighbours: Set<string> };

/** `countries` has one for each hex. Those that are `tinted` already keep their tints, and are not returned. */
export function bordersOf(
  ground: GroundPlan,
  countries: readonly (string | undefined)[],
  tinted: readonly Realm[] = [],
): { borders: Hexside[]; realms: Realm[] } {
  const borders: Hexside[] = [];
  const lands = new Map<string, Land>();
  const landOf = (name: string): Land =>
    lands.get(name) ?? lands.set(name, { hexes: 0, deserts: 0, neighbours: new Set() }).get(name)!;
  for (const [index, here] of countries.entries()) {
    if (here === undefined) continue;
    landOf(here).hexes++;
    if (ground.terrain[index] === 'desert') landOf(here).deserts++;
    const hex = ground.hexes[index]!;
    for (const direction of OWN_SIDES) {
      const there = countries[ground.indexOf(neighbour(ground.layout, hex, direction))];
      if (there === undefined || there === here) continue;
      borders.push({ x: hex.x, y: hex.y, direction });
      landOf(here).neighbours.add(there);
      landOf(there).neighbours.add(here);
    }
  }

  // The largest choose first, each the least used tint that no neighbour has.
  const tints = new Map(tinted.map(({ name, colour }) => [name, colour]));
  const realms: Realm[] = [];
  for (const [name, { hexes, deserts, neighbours }] of [...lands].toSorted(
    ([, a], [, b]) => b.hexes - a.hexes,
  )) {
    if (tints.has(name)) continue;
    const drawback = (tint: string): number =>
      [...tints].reduce(
        (sum, [other, colour]) => sum + (colour !== tint ? 0 : neighbours.has(other) ? 1000 : 1),
        0,
      );
    const [best] = PREFERRED[deserts > hexes / 4 ? 'dry' : 'green']
      .map((tint) => ({ tint, drawback: drawback(tint) }))
      .toSorted((a, b) => a.drawback - b.drawback);
    tints.set(name, best!.tint);
    realms.push({ name, colour: best!.tint });
  }
  return { borders, realms };
}
