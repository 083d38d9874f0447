// Ids and heights. Others see both, so each follows only from what they see anyway, or from the key.
import { type Below, shuffled } from '../../../../core/random.ts';
import type { Catalogue } from '../catalogue.ts';
import { type Draft, inHand } from './handling.ts';
import { altered, type Change, isMasked, isSame, seriesOf } from '../pieces.ts';
import { onBoard } from '../places.ts';
import { type Piece, SERIES } from '../scene.ts';
import { LIMITS, openingOf, type Placement, refereeOf } from '../table.ts';

/** Gives the next id of a series. */
export type NextId = (series: number) => number;

/** Each move has so many heights to give out, above those of the set-up and of earlier moves. */
const HEIGHTS = 1000;

/** `taken` counts the ids of each series, and is counted on. */
export function idsFrom(taken: number[]): NextId {
  return (series) => series * SERIES + (taken[series] = (taken[series] ?? 0) + 1);
}

/**
 * A piece that others can no longer follow gets a new id, loses its trail and goes on top. Those that are masked
 * together are taken in the order of their places, and shuffled within a stack.
 */
export function settle(drafts: readonly Draft[], move: number, nextId: NextId, below: Below): Change[] {
  const isDisguised = (draft: Draft): boolean => isNew(draft) && isMasked(draft.after!);
  const disguised = drafts.filter(isDisguised);
  const ordered =
    disguised.length < 2
      ? drafts
      : inPlaceOf(
          drafts,
          isDisguised,
          shuffled(disguised, below).toSorted((a, b) => byPlace(a.after!, b.after!)),
        );
  const floor = 2 * LIMITS.pieces + move * HEIGHTS;
  const raised: number[] = [0];
  const changes = ordered.map((draft): Change => {
    const { before, after, height } = draft;
    const renewed = isNew(draft);
    if (!after || (!renewed && !height)) return { before, after };
    const series = seriesOf(after);
    raised[series] = (raised[series] ?? 0) + 1;
    // A hidden piece goes between the whole numbers, so that it leaves no gap in them.
    const z =
      (height === 'bottom' ? -floor : floor) + raised[0]! + (series > 0 ? raised[series] / HEIGHTS : 0);
    return { before, after: altered(after, renewed ? { id: nextId(series), z, trail: undefined } : { z }) };
  });
  return changes.filter(({ before, after }) => !isSame(before, after));
}

function isNew({ before, after }: Change): boolean {
  if (!after) return false;
  if (!before || seriesOf(before) !== seriesOf(after)) return true;
  // To look at a face-down piece takes nothing from what the others know of it.
  return (
    isMasked(after) &&
    before.cover !== 'down' &&
    (before.cover !== after.cover || before.keeper !== after.keeper)
  );
}

/** Masked pieces change places at random. */
export function mix(pieces: readonly Piece[], nextId: NextId, below: Below): Change[] {
  const places = pieces.toSorted((a, b) => a.z - b.z);
  return shuffled(places, below).map((before, index) => {
    const { board, x, y, z } = places[index]!;
    return { before, after: altered(before, { id: nextId(0), board, x, y, z, trail: undefined }) };
  });
}

/** The pieces of the set-up. A designer may list them by kind, so the stacks with masked ones are taken by place. */
export function setOut(catalogue: Catalogue, nextId: NextId, below: Below): Change[] {
  const pieces = openingOf(catalogue.table).pieces.map((placement) => placed(catalogue, placement));
  const stackOf = ({ board, x, y }: Piece): string => `${board} ${x} ${y}`;
  const seen = pieces.filter((piece) => seriesOf(piece) === 0);
  const disguised = new Set(seen.filter(isMasked).map(stackOf));
  const stacks = seen.filter((piece) => disguised.has(stackOf(piece))).toSorted(byPlace);
  const ordered = [
    ...seen.filter((piece) => !disguised.has(stackOf(piece))),
    ...inPlaceOf(stacks, isMasked, shuffled(stacks.filter(isMasked), below).toSorted(byPlace)),
    ...pieces.filter((piece) => seriesOf(piece) > 0),
  ];
  return ordered.map((piece) => {
    const id = nextId(seriesOf(piece));
    return { after: altered(piece, { id, z: (id % SERIES) + (id > SERIES ? LIMITS.pieces : 0) }) };
  });
}

function placed(
  catalogue: Catalogue,
  { kind, place, face = 0, angle, label, markers, cover, keeper }: Placement,
): Piece {
  const piece = altered(
    { id: 0, kind, face, board: null, x: 0, y: 0, z: 0 },
    { label, markers: [...new Set(markers)] },
  );
  if ('hand' in place) return altered(piece, inHand(catalogue.seatOf(place.hand)!));
  const seat = catalogue.seatOf(keeper ?? catalogue.kind(kind).side) ?? refereeOf(catalogue.table);
  const point = onBoard(catalogue.boards.get(place.board)!, place);
  return altered(piece, {
    board: place.board,
    ...point,
    angle,
    cover,
    keeper: cover && cover !== 'down' ? seat : undefined,
  });
}

function byPlace(a: Piece, b: Piece): number {
  return a.board === b.board ? a.y - b.y || a.x - b.x : a.board! < b.board! ? -1 : 1;
}

function inPlaceOf<T>(items: readonly T[], isReplaced: (item: T) => boolean, others: readonly T[]): T[] {
  let next = 0;
  return items.map((item) => (isReplaced(item) ? others[next++]! : item));
}
