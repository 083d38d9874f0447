// The view's words. The log's are the rules' own.
import type { Seat } from '../../../core/contract.ts';
import { counted } from '../../../core/words.ts';
import type { Point } from '../../../kits/hex/index.ts';
import { lookupOf } from '../../../maps/frozen/lookup.ts';
import { listed, sentence } from '../../../ui/words.ts';
import type { Signal } from '../rules/input.ts';
import { cellAt, gridOf, hasCell, placeName, pointName, snap } from '../rules/places.ts';
import { REFUSALS } from '../rules/refuse.ts';
import { isUnknown, kindOf, type OpenTable, type Piece, type Scene } from '../rules/scene.ts';
import { type Board, LIMITS, seatNames, type Table } from '../rules/table.ts';
import { type Look, lookOf } from './board/looks.ts';
import { cellsBetween, distanceWords } from './board/measure.ts';
import type { Stacks } from './board/stacks.ts';

const REFEREE = '#6b5a48';
/** More pieces or cells than this are only counted. */
const MOST_NAMED = 6;

const WORDS: Readonly<Record<string, string>> = {
  ...REFUSALS,
  'taken-meanwhile': 'Someone else got to it first, so your move was not made.',
  'game-over': 'The game has ended.',
  'only-watching': 'You are only watching.',
  'looking-back': 'You are looking back. Go back to now to make a move.',
  'too-many': `One move can handle at most ${LIMITS.atOnce} pieces.`,
  'nothing-selected': 'Select a piece first.',
  'no-dice': 'This table has no dice.',
  offline: 'There is no connection, so your move was not made.',
  paused: 'The game is paused.',
};

export function refusalWords(refusal: string): string {
  return WORDS[refusal] ?? sentence(refusal.replaceAll('-', ' '));
}

export function seatColour({ sides }: OpenTable, seat: Seat): string {
  return sides[seat]?.colour ?? REFEREE;
}

/** The sides, and the referee if there is one. */
export function seatsOf(table: OpenTable): { name: string; colour: string }[] {
  return seatNames(table).map((name, seat) => ({ name, colour: seatColour(table, seat) }));
}

export function pileLook({ type, back }: OpenTable['piles'][number]): Look {
  const face =
    back ?? (type === 'deck' ? { shape: 'card', colour: '#35563f' } : { shape: 'round', symbol: 'question' });
  return lookOf(face, face.shape === 'card' ? { width: 32, height: 45 } : { width: 16, height: 16 });
}

/** `Blue foot, 2-3, flipped, “Ney”, Shaken, masked`. */
export function pieceWords(scene: Scene, piece: Piece): string {
  const kind = kindOf(scene, piece.kind);
  const covers = { masked: 'masked', hidden: 'hidden', down: 'face down', hand: '' };
  return [
    kind.name,
    kind.faces[piece.face]?.figures,
    piece.face > 0 && (kind.faces.length > 2 ? `side ${piece.face + 1}` : 'flipped'),
    piece.angle && `turned ${piece.angle}°`,
    piece.label && `“${piece.label}”`,
    ...(piece.markers ?? []).map((worn) => scene.table.markers.find(({ id }) => id === worn)?.name),
    piece.cover && !isUnknown(piece) && covers[piece.cover],
  ]
    .filter(Boolean)
    .join(', ');
}

/** From the top. */
function piecesWords(scene: Scene, pieces: readonly Piece[]): string {
  const named = pieces
    .slice(-MOST_NAMED)
    .toReversed()
    .map((piece) => pieceWords(scene, piece));
  return pieces.length > 1 ? `${pieces.length} pieces: ${named.join('; ')}` : named.join('');
}

export function whereWords({ table }: Scene, { board, x, y, keeper }: Piece): string {
  return board === null ? `${seatNames(table)[keeper!]}’s hand` : placeName(table.boards, { board, x, y });
}

export function heldWords(scene: Scene, pieces: readonly Piece[]): string {
  const [only, ...others] = pieces;
  if (!only) return 'Nothing is selected.';
  const text = others.length === 0 && kindOf(scene, only.kind).faces[only.face]?.text;
  return `Selected ${piecesWords(scene, pieces)}.${text ? ` ${text}` : ''}`;
}

/** `Hills, forest`, on a map. */
export function groundWords(board: Board, point: Point): string | undefined {
  if (board.type !== 'map') return undefined;
  const [grid, lookup] = [gridOf(board)!, lookupOf(board.map)];
  const cell = cellAt(grid, point);
  return hasCell(board, grid, cell) ? lookup.groundName(lookup.idOf(cell)) : undefined;
}

export function placeWords(scene: Scene, board: Board, point: Point, pieces: readonly Piece[]): string {
  const name = pointName(board, point) ?? `${Math.round(point.x)} across, ${Math.round(point.y)} down`;
  return `${[name, groundWords(board, point), piecesWords(scene, pieces) || 'Empty'].filter(Boolean).join('. ')}.`;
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
      const notes = [groundWords(board, centre)?.toLowerCase(), pieces && counted(pieces, 'piece')].filter(
        Boolean,
      );
      const name = pointName(board, centre);
      return name === undefined ? [] : name + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
    });
    return named.length === some.length && some.length <= MOST_NAMED
      ? listed(named)
      : counted(some.length, 'cell');
  };
  const [across, along] = [names(false), names(true)];
  return [length, across && `across ${across}`, along && `along the edge of ${along}`]
    .filter(Boolean)
    .join(', ');
}

export function tableDetail({ sides, setups }: Table): string {
  return [counted(sides.length, 'side'), setups.length > 1 && counted(setups.length, 'set-up')]
    .filter(Boolean)
    .join(', ');
}
