// The view's words. The log's are the rules' own.
import type { Seat } from '../../../core/contract.ts';
import { translated, t, worded } from '../../../core/language.ts';
import { listed, sentences, withCommas } from '../../../core/words.ts';
import type { Point } from '../../../kits/hex/index.ts';
import { lookupOf } from '../../../maps/frozen/lookup.ts';
import { sentence } from '../../../ui/words.ts';
import type { Signal } from '../rules/input.ts';
import { cellAt, gridOf, hasCell, placeName, pointName, snap } from '../rules/places.ts';
import type { Refusal } from '../rules/moves/refuse.ts';
import { isUnknown, kindOf, type OpenTable, type Piece, type Scene, type Turn } from '../rules/scene.ts';
import { type Board, LIMITS, seatNames, type Table } from '../rules/table.ts';
import { turnPhrase } from '../rules/log/words.ts';
import { type Look, lookOf } from './board/looks.ts';
import { cellsBetween, distanceWords } from './board/measure.ts';
import type { Stacks } from './board/stacks.ts';
import { inOwnOrder } from './shown.ts';

const REFEREE = '#6b5a48';
/** More pieces or cells than this are only counted. */
const MOST_NAMED = 6;

const WORDS: Readonly<Record<Refusal, string> & Record<string, string>> = {
  'no-such-piece': t('That piece is no longer there.'),
  'repeated-piece': t('A piece is named twice.'),
  'no-such-board': t('This table has no such board.'),
  'no-such-side': t('This table has no such side.'),
  'no-such-pile': t('This table has no such deck or cup.'),
  'no-such-die': t('This table has no such die.'),
  'no-such-marker': t('This table has no such marker.'),
  'not-in-supply': t('The supply has no such piece.'),
  'places-do-not-match': t('A move needs one place, or one for each piece.'),
  'not-yours': t('Only the side that masked it can do that.'),
  'face-down': t('Turn it face up first.'),
  'in-hand': t('Put it on a board first.'),
  'one-face': t('It has no other side.'),
  'no-such-face': t('It has no such side.'),
  'not-covered': t('It is face up already.'),
  'not-masked': t('Only two or more masked or face-down pieces can be mixed.'),
  'referee-only': t('Only a referee can do that for another side.'),
  'too-many-markers': t('A piece wears at most {most} markers.', { most: LIMITS.worn }),
  'table-full': t('A table holds at most {most} pieces.', { most: LIMITS.pieces }),
  'pile-full': t('A deck or a cup holds at most {most} pieces.', { most: LIMITS.pile }),
  'too-few': t('There are not so many left to draw.'),
  'turn-over': t('That turn has ended already.'),
  'nothing-to-take-back': t('You have no move to take back.'),
  'not-the-last': t('That is no longer your last move.'),
  'changed-since': t('Someone has changed that since, so it cannot be taken back.'),
  rolled: t('A roll cannot be taken back.'),
  drawn: t('Nothing that is drawn, shuffled, or put in a deck or a cup can be taken back.'),
  shown: t('What has been seen cannot be taken back.'),
  given: t('What is in another’s hand cannot be taken back.'),
  'no-proposal': t('Nobody has proposed to end the game.'),
  'not-playing': t('Only a side that is still in the game can do that.'),
  'taken-meanwhile': t('Someone else got to it first, so your move was not made.'),
  'game-over': t('The game has ended.'),
  'only-watching': t('You are only watching.'),
  'looking-back': t('You are looking back. Go back to now to make a move.'),
  'too-many': t('One move can handle at most {atOnce} pieces.', { atOnce: LIMITS.atOnce }),
  'nothing-selected': t('Select a piece first.'),
  'no-dice': t('This table has no dice.'),
  offline: t('There is no connection, so your move was not made.'),
  paused: t('The game is paused.'),
};

export function refusalWords(refusal: string): string {
  return WORDS[refusal] ?? sentence(refusal.replaceAll('-', ' '));
}

export function seatColour({ sides }: OpenTable, seat: Seat): string {
  return sides[seat]?.colour ?? REFEREE;
}

/** The sides, and the referee if there is one. */
export function seatsOf(table: OpenTable): { name: string; colour: string }[] {
  return seatNames(table).map((name, seat) => ({
    name: seat < table.sides.length ? name : translated(name),
    colour: seatColour(table, seat),
  }));
}

export function pileLook({ type, back }: OpenTable['piles'][number]): Look {
  const face =
    back ?? (type === 'deck' ? { shape: 'card', colour: '#35563f' } : { shape: 'round', symbol: 'question' });
  return lookOf(face, face.shape === 'card' ? { width: 32, height: 45 } : { width: 16, height: 16 });
}

/** `Blue foot, 2-3, flipped, “Ney”, Shaken, masked`. */
export function pieceWords(scene: Scene, piece: Piece): string {
  const kind = kindOf(scene, piece.kind);
  const covers = { masked: t('masked'), hidden: t('hidden'), down: t('face down'), hand: '' };
  return withCommas([
    inOwnOrder(kind.name),
    inOwnOrder(kind.faces[piece.face]?.figures ?? ''),
    piece.face > 0 &&
      (kind.faces.length > 2 ? t('side {number}', { number: piece.face + 1 }, 'of a piece') : t('flipped')),
    piece.angle !== undefined && t('turned {degrees}°', { degrees: piece.angle }),
    piece.label && t('“{text}”', { text: piece.label }),
    ...(piece.markers ?? []).map((worn) => scene.table.markers.find(({ id }) => id === worn)?.name),
    piece.cover && !isUnknown(piece) && covers[piece.cover],
  ]);
}

/** From the top. */
function piecesWords(scene: Scene, pieces: readonly Piece[]): string {
  const named = pieces
    .slice(-MOST_NAMED)
    .toReversed()
    .map((piece) => pieceWords(scene, piece));
  return pieces.length > 1
    ? t('{count, plural, one {# piece} other {# pieces}}: {pieces}', {
        count: pieces.length,
        pieces: named.join('; '),
      })
    : named.join('');
}

export function whereWords({ table }: Scene, { board, x, y, keeper }: Piece): string {
  return board === null
    ? t('{side}’s hand', { side: seatsOf(table)[keeper!]!.name })
    : placeName(table.boards, { board, x, y });
}

export function heldWords(scene: Scene, pieces: readonly Piece[]): string {
  const [only, ...others] = pieces;
  if (!only) return t('Nothing is selected.');
  const text = others.length === 0 && kindOf(scene, only.kind).faces[only.face]?.text;
  return sentences(t('Selected {pieces}.', { pieces: piecesWords(scene, pieces) }), text);
}

/** `Hills, forest`, on a map. */
export function groundWords(board: Board, point: Point): string | undefined {
  if (board.type !== 'map') return undefined;
  const [grid, lookup] = [gridOf(board)!, lookupOf(board.map)];
  const cell = cellAt(grid, point);
  return hasCell(board, grid, cell) ? lookup.groundName(lookup.idOf(cell)) : undefined;
}

export function placeWords(scene: Scene, board: Board, point: Point, pieces: readonly Piece[]): string {
  const name =
    pointName(board, point) ?? t('{x} across, {y} down', { x: Math.round(point.x), y: Math.round(point.y) });
  return `${[name, groundWords(board, point), piecesWords(scene, pieces) || t('Empty')].filter(Boolean).join('. ')}.`;
}

/** A line of sight says what it crosses. Whether that blocks it is for the game's rules. */
export function rulerWords(
  board: Board,
  { from, to, sight }: NonNullable<Signal['ruler']>,
  stacks: Stacks,
): string {
  const length = distanceWords(board, from, to);
  const cells = sight ? cellsBetween(board, from, to) : [];
  const names = (grazed: boolean): string => {
    const some = cells.filter((cell) => cell.grazed === grazed);
    const named = some.flatMap(({ centre }) => {
      const pieces = stacks.on(snap(board, centre))?.pieces.length;
      const notes = withCommas([groundWords(board, centre), pieces !== undefined && pieceCountWords(pieces)]);
      const name = pointName(board, centre);
      return name === undefined ? [] : inOwnOrder(name) + (notes ? ` (${notes})` : '');
    });
    return named.length === some.length && some.length <= MOST_NAMED
      ? listed(named)
      : t('{count, plural, one {# cell} other {# cells}}', { count: some.length });
  };
  const [across, along] = [names(false), names(true)];
  return withCommas([
    length,
    across && t('across {cells}', { cells: across }),
    along && t('along the edge of {cells}', { cells: along }),
  ]);
}

export function tableDetail({ sides, setups }: Table): string {
  return withCommas([
    t('{count, plural, one {# side} other {# sides}}', { count: sides.length }),
    setups.length > 1 && t('{count, plural, one {# set-up} other {# set-ups}}', { count: setups.length }),
  ]);
}

export function pieceCountWords(count: number): string {
  return t('{count, plural, one {# piece} other {# pieces}}', { count });
}

export function turnName(table: OpenTable, turn: Turn): string {
  return worded(turnPhrase(table, turn));
}
