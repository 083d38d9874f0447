// What can be known of a realm only from the whole sheet: where its name has room, and which hatching is its own.
import { HATCHINGS } from './styles/hatching.ts';

/** What this needs of a packed sheet. */
type Cells = {
  readonly realm: Uint32Array;
  readonly realms: readonly ({ readonly name: string } | undefined)[];
  next(cell: number, direction: number): number;
};

export type Territories = {
  /** By realm. Neighbours differ, unless one has a dozen of them, and so do all on a map of up to a dozen. */
  readonly hatchings: ReadonlyMap<number, number>;
  /** Each unbroken part of a realm, largest first. */
  readonly parts: readonly { readonly realm: number; readonly cells: readonly number[] }[];
  /** By cell: the steps that it takes to leave its realm. */
  readonly depth: Uint8Array;
};

export function territoriesOf(packed: Cells): Territories {
  const { realm, realms } = packed;
  const depth = new Uint8Array(realm.length);
  const seen = new Uint8Array(realm.length);
  const neighbours = new Map<number, Set<number>>();
  const parts: { realm: number; cells: number[] }[] = [];
  const inwards: number[] = [];
  for (let start = 0; start < realm.length; start++) {
    const id = realm[start]!;
    if (id === 0 || seen[start]) continue;
    if (!neighbours.has(id)) neighbours.set(id, new Set());
    const cells = [start];
    seen[start] = 1;
    for (const cell of cells) {
      for (let direction = 0; direction < 6; direction++) {
        const other = packed.next(cell, direction);
        if (realm[other] !== id) {
          neighbours.get(id)!.add(realm[other]!);
          depth[cell] = 1;
        } else if (!seen[other]) {
          seen[other] = 1;
          cells.push(other);
        }
      }
      if (depth[cell]) inwards.push(cell);
    }
    parts.push({ realm: id, cells });
  }
  for (const cell of inwards) {
    for (let direction = 0; direction < 6; direction++) {
      const other = packed.next(cell, direction);
      if (realm[other] === 0 || depth[other]) continue;
      depth[other] = depth[cell]! + 1;
      inwards.push(other);
    }
  }

  // By name, so that the order in which they were painted makes no difference.
  const hatchings = new Map<number, number>();
  const uses = Array.from({ length: HATCHINGS }, () => 0);
  for (const id of [...neighbours.keys()].toSorted((a, b) => (realms[a]!.name < realms[b]!.name ? -1 : 1))) {
    const beside = new Set(Array.from(neighbours.get(id)!, (other) => hatchings.get(other)));
    const costs = uses.map((count, hatching) => count + (beside.has(hatching) ? realm.length : 0));
    const best = costs.indexOf(Math.min(...costs));
    hatchings.set(id, best);
    uses[best]!++;
  }
  return { hatchings, parts: parts.toSorted((a, b) => b.cells.length - a.cells.length), depth };
}
