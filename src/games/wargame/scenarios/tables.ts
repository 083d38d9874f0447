// Short ways to write the built-in scenarios.
import { builtIn } from '../../../core/language.ts';
import type { FrozenMap } from '../../../maps/frozen/portable/frozen-map.ts';
import type { Kind, Objective, Placement } from '../rules/scenario.ts';

type KindRow = readonly [
  id: string,
  name: string,
  emblem: Kind['emblem'],
  attack: number,
  defence: number,
  movement: number,
  sight: number,
  steps?: number,
];

export function kinds(...rows: readonly KindRow[]): Kind[] {
  return rows.map(([id, name, emblem, attack, defence, movement, sight, steps = 2]) => {
    return { id, name, emblem, attack, defence, movement, sight, steps, zone: true };
  });
}

/** For each side, the points of the towns that it starts with. */
export function objectives(
  { places }: { readonly places: readonly { readonly hex: string; readonly name?: string }[] },
  ...holdings: readonly Readonly<Record<string, number>>[]
): Objective[] {
  return holdings.flatMap((towns, owner) =>
    Object.entries(towns).map(([town, points]) => ({
      hex: places.find(({ name }) => name === town)!.hex,
      points,
      owner,
    })),
  );
}

/** Gives these hexes a terrain of their own, for the scenario's table to close. */
export function withNeutrals<Map extends Pick<FrozenMap, 'terrain' | 'terrains'>>(
  map: Map,
  hexes: string,
): Map {
  const neutral = {
    letter: 'x',
    id: 'neutral',
    name: builtIn('Neutral'),
    colour: '#d6d3ca',
    symbol: 'hatching',
    water: false,
  };
  const ids = new Set(hexes.split(' ').map(Number));
  const terrain = map.terrain.map((row, y) =>
    row.replaceAll(/./g, (letter, x: number) => (ids.has(100 * x + y) ? 'x' : letter)),
  );
  return { ...map, terrains: [...map.terrains, neutral], terrain };
}

/**
 * Reads a table for each side. An entry is a hex, a kind and a name, after `turn N:` for a reinforcement, and
 * entries end at a semicolon or a new line. Ids count from 101 for the first side, and from 201 for the second.
 */
export function roster(...tables: readonly string[]): Placement[] {
  return tables.flatMap((table, side) =>
    Array.from(
      table.matchAll(/(?:turn (\d+): )?(\d{4}) (\S+) ([^;\n]+)/g),
      ([, turn, hex, kind, name], index) => ({
        id: 100 * (side + 1) + index + 1,
        side,
        kind: kind!,
        hex: hex!,
        name: name!,
        ...(turn && { turn: Number(turn) }),
      }),
    ),
  );
}

/** The hexes from one corner to the other. */
export function block(first: string, last: string): string[] {
  const [from, to] = [Number(first), Number(last)];
  const ids = Array.from({ length: to - from + 1 }, (_, step) => from + step);
  return ids
    .filter((id) => id % 100 >= from % 100 && id % 100 <= to % 100)
    .map((id) => String(id).padStart(4, '0'));
}

/** Gives the units with these names their own attack and defence. */
export function withOwn(
  units: readonly Placement[],
  strengths: Readonly<Record<string, readonly [attack: number, defence: number]>>,
): Placement[] {
  return units.map((unit) => {
    const own = strengths[unit.name ?? ''];
    return own ? { ...unit, own: { attack: own[0], defence: own[1] } } : unit;
  });
}
