// Pieces as they truly are, and as each seat sees them.
import type { Seat } from '../../../core/contract.ts';
import type { Catalogue } from './catalogue.ts';
import { type Piece, SERIES } from './scene.ts';
import { EMPTY_TREE, TreeEdit, type Tree } from './tree.ts';

/** Whose eyes: a side's, a spectator's, or those that see everything. */
export type Eye = Seat | null | 'all';

/** A piece that came has no `before`, and one that went no `after`. */
export type Change = { readonly before?: Piece | undefined; readonly after?: Piece | undefined };

type Optional = 'angle' | 'label' | 'markers' | 'trail' | 'cover' | 'keeper';
export type Alteration = Partial<Omit<Piece, Optional>> & {
  readonly [Field in Optional]?: Piece[Field] | undefined;
};

/** A frozen copy with its fields in one order, and without those that say nothing. */
export function altered(piece: Piece, alteration: Alteration): Piece {
  const { id, kind, face, board, x, y, z, angle, label, markers, trail, cover, keeper } = {
    ...piece,
    ...alteration,
  };
  const made: { -readonly [Field in keyof Piece]: Piece[Field] } = {
    id,
    kind,
    face,
    board,
    x,
    y,
    z,
  };
  if (angle) made.angle = angle;
  if (label) made.label = label;
  if (markers?.length) made.markers = Object.isFrozen(markers) ? markers : Object.freeze([...markers]);
  if (trail) made.trail = trail;
  if (cover) made.cover = cover;
  if (keeper !== undefined) made.keeper = keeper;
  return Object.freeze(made);
}

export function isSame(a: Piece | undefined, b: Piece | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  const isAlike =
    a.id === b.id && a.z === b.z && a.face === b.face && a.angle === b.angle && a.trail === b.trail;
  return isAlike && JSON.stringify(a) === JSON.stringify(b);
}

export function isMasked({ cover }: Piece): boolean {
  return cover === 'masked' || cover === 'down';
}

export function handOf(piece: Piece | undefined): Seat | undefined {
  return piece?.cover === 'hand' ? piece.keeper : undefined;
}

/** The series of ids that it belongs in: 0 if everyone sees where it is. */
export function seriesOf({ cover, keeper }: Piece): number {
  return cover === 'hidden' || cover === 'hand' ? keeper! + 1 : 0;
}

export const UNSEEN = 0;
const MASK = 1;
export const KNOWN = 2;

export function sightOf(piece: Piece, eye: Eye): number {
  if (!piece.cover || eye === 'all' || piece.keeper === eye) return KNOWN;
  return isMasked(piece) ? MASK : UNSEEN;
}

export function seenAs(piece: Piece | undefined, eye: Eye, catalogue: Catalogue): Piece | undefined {
  const sight = piece ? sightOf(piece, eye) : UNSEEN;
  if (!piece || sight !== MASK) return sight === KNOWN ? piece : undefined;
  const { id, board, x, y, z, angle, markers, trail, cover, keeper } = piece;
  const mask = { id, kind: catalogue.maskOf(piece.kind, keeper), face: 0, board, x, y, z };
  return altered(mask, { angle, markers, trail, cover, keeper });
}

export function withChanges(
  trees: readonly Tree<Piece>[],
  changes: readonly Change[],
): readonly Tree<Piece>[] {
  if (changes.length === 0) return trees;
  const drafts: TreeEdit<Piece>[] = [];
  const put = (id: number, piece: Piece | null): void => {
    const series = Math.floor(id / SERIES);
    (drafts[series] ??= new TreeEdit(trees[series] ?? EMPTY_TREE)).put(id % SERIES, piece);
  };
  for (const { before, after } of changes) {
    if (before && before.id !== after?.id) put(before.id, null);
    if (after) put(after.id, after);
  }
  const next: Tree<Piece>[] = [];
  for (let series = 0; series < Math.max(trees.length, drafts.length); series++)
    next.push(drafts[series]?.done() ?? trees[series] ?? EMPTY_TREE);
  while (next.at(-1)?.length === 0) next.pop();
  return Object.freeze(next);
}
