// A seat takes back its own moves, the latest first, as far as the last that showed or decided something.
import type { Catalogue } from '../catalogue.ts';
import type { Deed } from '../deed.ts';
import { altered, type Change, type Eye, isSame, seenAs, sightOf, UNSEEN } from '../pieces.ts';
import type { Refusal } from './refuse.ts';
import type { Piece, Turn } from '../scene.ts';

/** A seat's moves that can be taken back, and at their end the reason why no more can. */
export type Undoable = Refusal | { readonly deed: Deed; readonly earlier: Undoable };

type Find = (id: number) => Piece | undefined;

/** There is a witness for every seat, and then for a spectator. */
export function undoableAfter(
  undoable: Undoable,
  deed: Deed,
  witnesses: readonly { readonly eye: Eye }[],
): Undoable {
  const { input, changes, seat } = deed;
  if (deed.takesBack) return typeof undoable === 'string' ? undoable : undoable.earlier;
  if (deed.roll) return 'rolled';
  if (deed.luck ?? input.type === 'mix') return 'drawn';
  if (changes.length === 0 && !deed.turn) return undoable;
  for (const { before, after } of changes) {
    if (after && sightOf(after, witnesses[seat]!.eye) === UNSEEN) return 'given';
    if (before?.cover && after && witnesses.some(({ eye }) => sightOf(after, eye) > sightOf(before, eye)))
      return 'shown';
  }
  return { deed, earlier: undoable };
}

/** It goes by what the seat sees, or else it would tell of a secret flip. */
export function takeBackOf(
  undoable: Undoable,
  eye: Eye,
  catalogue: Catalogue,
  find: Find,
  turn: Turn,
): number | Refusal {
  if (typeof undoable === 'string') return undoable;
  const { changes, move, turn: mark } = undoable.deed;
  const isAsLeft = ({ after }: Change): boolean => {
    const now = after && find(after.id);
    return now === after || isSame(seenAs(now, eye, catalogue), seenAs(after, eye, catalogue));
  };
  const isSameTurn = !mark || (mark.after.number === turn.number && mark.after.side === turn.side);
  return isSameTurn && changes.every(isAsLeft) ? move : 'changed-since';
}

/** What another seat has done to a piece under its mask stays done. */
export function reversed({ changes }: Deed, find: Find): Change[] {
  return changes.map(({ before, after }) => {
    const now = after && find(after.id);
    if (!before || !now) return { before: now, after: before };
    const face = (now.face === after.face ? before : now).face;
    const label = (now.label === after.label ? before : now).label;
    return { before: now, after: altered(before, { face, label }) };
  });
}
