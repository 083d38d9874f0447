import type { Placement } from '../rules/scenario.ts';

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
