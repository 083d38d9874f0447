// The part of a scene that differs from seat to seat. It is built up from what the seat is shown, and from nothing else.
import type { Catalogue } from './catalogue.ts';
import { type Change, type Eye, isSame, seenAs, withChanges } from './pieces.ts';
import { isUnknown, KIND_LISTS, type Line, listOfKind, type Scene } from './scene.ts';
import type { Kind } from './table.ts';

/** How many lines a scene holds. They also tell who has just handled a piece. */
const RECENT = 32;

export type Sight = Pick<Scene, 'pieces' | 'count' | 'kinds' | 'recent' | 'roll' | 'secrets'> & {
  /** How many it has been given. */
  readonly lines: number;
};

export function firstSight(catalogue: Catalogue): Sight {
  const nothing = Object.freeze([]);
  const kinds = withKinds(
    Object.freeze(Array.from({ length: KIND_LISTS }, () => nothing)),
    catalogue.open.supply,
    catalogue,
  );
  return { pieces: nothing, count: 0, kinds, recent: nothing, roll: null, secrets: false, lines: 0 };
}

export function seenChanges(changes: readonly Change[], eye: Eye, catalogue: Catalogue): Change[] {
  return changes
    .map(({ before, after }) => ({
      before: seenAs(before, eye, catalogue),
      after: seenAs(after, eye, catalogue),
    }))
    .filter(({ before, after }) => !isSame(before, after));
}

/** The changes are as the seat saw them. */
export function sightAfter(
  sight: Sight,
  changes: readonly Change[],
  line: Line | undefined,
  catalogue: Catalogue,
): Sight {
  if (changes.length === 0 && !line) return sight;
  let { count, recent, roll, lines, secrets } = sight;
  const met: string[] = [];
  for (const { before, after } of changes) {
    count += (after ? 1 : 0) - (before ? 1 : 0);
    if (after && after.kind !== before?.kind) met.push(after.kind);
    if (after?.cover && !isUnknown(after)) secrets = true;
  }
  if (line) {
    // The oldest is written over. To shift them all would send them all again.
    const ring = [...recent];
    ring[lines++ % RECENT] = line;
    recent = Object.freeze(ring);
    if (line.roll) roll = Object.freeze({ ...line.roll, move: line.move, seat: line.seat });
  }
  const [pieces, kinds] = [
    withChanges(sight.pieces, changes),
    withKinds(sight.kinds, met.toSorted(), catalogue),
  ];
  return { pieces, count, kinds, recent, roll, secrets: secrets || line?.secret === true, lines };
}

function withKinds(kinds: Scene['kinds'], ids: readonly string[], catalogue: Catalogue): Scene['kinds'] {
  let lists: (readonly Kind[])[] | undefined;
  for (const id of ids) {
    const [at, kind] = [listOfKind(id), catalogue.kind(id)];
    if ((lists ?? kinds)[at]!.includes(kind)) continue;
    lists ??= [...kinds];
    lists[at] = Object.freeze([...lists[at]!, kind]);
  }
  return lists ? Object.freeze(lists) : kinds;
}
