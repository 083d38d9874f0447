// Whatever keeps the parts of a well-shaped table from fitting together.
import { type Path, quote } from '../../../../core/bad-input.ts';
import { phrase } from '../../../../core/language.ts';
import { isVisible } from '../../../../core/words.ts';
import { MapGeometry } from '../../../../maps/frozen/portable/geometry.ts';
import { mapProblems, type Problem, repeats } from '../../../../maps/frozen/portable/problems.ts';
import { sizeOf } from '../places.ts';
import { type Board, byId, type Contents, LIMITS, type Placement, type Table } from '../table.ts';

const LISTS = ['sides', 'boards', 'charts', 'kinds', 'markers', 'dice', 'piles', 'setups'] as const;

/** Each message follows its field's name: `kinds.3.side` "names no side". */
export function* problemsOf(table: Table): Generator<Problem> {
  for (const list of LISTS)
    yield* repeats<'id'>(
      [list],
      table[list].map(({ id }) => ({ id })),
      'id',
    );
  const [sides, markers, piles] = [byId(table.sides), byId(table.markers), byId(table.piles)];
  const [boards, kinds] = [byId(table.boards), byId(table.kinds)];

  function* contentsProblems(path: Path, contents: Contents): Generator<Problem> {
    for (const [at, { kind }] of contents.entries())
      yield* missing([...path, at, 'kind'], kinds, kind, 'kind');
    if (contents.reduce((sum, { count }) => sum + count, 0) > LIMITS.pile)
      yield { path, message: phrase('has more than {most} pieces', { most: LIMITS.pile }) };
  }

  function* placementProblems(path: Path, piece: Placement): Generator<Problem> {
    const { place, face = 0, cover, keeper } = piece;
    const kind = kinds.get(piece.kind);
    yield* missing([...path, 'kind'], kinds, piece.kind, 'kind');
    yield* missing([...path, 'keeper'], sides, keeper, 'side');
    for (const [at, marker] of (piece.markers ?? []).entries())
      yield* missing([...path, 'markers', at], markers, marker, 'marker');
    if (kind && face >= kind.faces.length)
      yield {
        path: [...path, 'face'],
        message: phrase('should be below {count}, as faces count from 0', { count: kind.faces.length }),
      };
    if ('hand' in place) return yield* missing([...path, 'place', 'hand'], sides, place.hand, 'side');
    yield* missing([...path, 'place', 'board'], boards, place.board, 'board');
    const board = boards.get(place.board);
    if (board && !isOn(board, place))
      yield { path: [...path, 'place'], message: phrase('is off {board}', { board: quote(board.name) }) };
    if (cover && cover !== 'down' && kind && (keeper ?? kind.side) === undefined && !table.referee)
      yield {
        path: [...path, 'keeper'],
        message: phrase(
          'is missing: a {cover, select, masked {masked} other {hidden}} piece of no side needs one',
          { cover },
        ),
      };
  }

  for (const [at, { name }] of table.sides.entries())
    if (!isVisible(name)) yield { path: ['sides', at, 'name'], message: phrase('shows nothing') };
  for (const [at, board] of table.boards.entries())
    for (const { path, message } of boardProblems(board)) yield { path: ['boards', at, ...path], message };
  for (const [at, { side }] of table.kinds.entries())
    yield* missing(['kinds', at, 'side'], sides, side, 'side');
  for (const [at, { contents }] of table.piles.entries())
    yield* contentsProblems(['piles', at, 'contents'], contents);
  for (const [index, opening] of table.setups.entries()) {
    for (const [at, piece] of opening.pieces.entries())
      yield* placementProblems(['setups', index, 'pieces', at], piece);
    for (const [at, { pile, contents }] of (opening.piles ?? []).entries()) {
      yield* missing(['setups', index, 'piles', at, 'pile'], piles, pile, 'pile');
      yield* contentsProblems(['setups', index, 'piles', at, 'contents'], contents);
    }
  }
  yield* missing(['setup'], byId(table.setups), table.setup, 'set-up');
}

function* boardProblems(board: Board): Generator<Problem> {
  if (board.type === 'map') yield* mapProblems(new MapGeometry(board.map));
  const { width, height } = sizeOf(board);
  if (Math.max(width, height) > LIMITS.length)
    yield { path: [], message: phrase('is longer than {most} mm', { most: LIMITS.length }) };
  if (
    board.type === 'plain' &&
    board.areas.reduce((sum, { outline }) => sum + outline.length, 0) > LIMITS.allCorners
  )
    yield {
      path: ['areas'],
      message: phrase('have more than {most} corners in all', { most: LIMITS.allCorners }),
    };
}

/** With room for rounding. */
function isOn(board: Board, { x, y }: { x: number; y: number }): boolean {
  const { width, height } = sizeOf(board);
  return x >= 0 && y >= 0 && x <= width + 0.1 && y <= height + 0.1;
}

function missing(
  path: Path,
  known: ReadonlyMap<string, unknown>,
  id: string | undefined,
  what: string,
): Problem[] {
  return id === undefined || known.has(id)
    ? []
    : [
        {
          path,
          message: phrase(
            'is {id}, which is no {what, select, kind {kind} side {side} marker {marker} board {board} pile {deck or cup} other {set-up}} of this table',
            { id: quote(id), what },
          ),
        },
      ];
}
