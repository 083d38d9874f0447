// A table enforces no game's rules. It refuses only what cannot be done, or would take another's secret.
import type { Hand, Input } from '../input.ts';
import { isMasked } from '../pieces.ts';
import { isUnknown, kindOf, type Piece, pieceOf, type Scene } from '../scene.ts';
import { LIMITS, type Place, refereeOf } from '../table.ts';

export type Refusal =
  | 'taken-meanwhile'
  | 'no-such-piece'
  | 'repeated-piece'
  | 'no-such-board'
  | 'no-such-side'
  | 'no-such-pile'
  | 'no-such-die'
  | 'no-such-marker'
  | 'not-in-supply'
  | 'places-do-not-match'
  | 'not-yours'
  | 'face-down'
  | 'in-hand'
  | 'one-face'
  | 'no-such-face'
  | 'not-covered'
  | 'not-masked'
  | 'referee-only'
  | 'too-many-markers'
  | 'table-full'
  | 'pile-full'
  | 'too-few'
  | 'turn-over'
  | 'nothing-to-take-back'
  | 'not-the-last'
  | 'changed-since'
  | 'rolled'
  | 'drawn'
  | 'shown'
  | 'given'
  | 'no-proposal'
  | 'not-playing';

export function refuse(scene: Scene, input: Input): string | undefined {
  const { table, seat, turn, takeBack } = scene;
  const isPlaying = seat !== null && seat < table.sides.length && !scene.resigned.includes(seat);
  const isReferee = seat === refereeOf(table);
  if ('pile' in input && !table.piles.some(({ id }) => id === input.pile)) return 'no-such-pile';
  // oxlint-disable-next-line typescript/switch-exhaustiveness-check -- the rest handle pieces.
  switch (input.type) {
    case 'add':
      return table.supply.includes(input.kind) ? refuseArrival(scene, input.to, 1) : 'not-in-supply';
    case 'draw':
      return input.count > sizeOfPile(scene, input.pile)
        ? 'too-few'
        : refuseArrival(scene, input.to, input.count);
    case 'shuffle':
    case 'bookmark':
      return undefined;
    case 'roll':
      return table.dice.some(({ id }) => id === input.die) ? undefined : 'no-such-die';
    case 'clear-trails':
      return input.pieces && refuseList(scene, input.pieces);
    case 'end-turn':
      return input.turn && (input.turn.number !== turn.number || input.turn.side !== turn.side)
        ? 'turn-over'
        : undefined;
    case 'take-back':
      return typeof takeBack === 'string' ? takeBack : takeBack === input.move ? undefined : 'not-the-last';
    case 'end':
      if (!isPlaying && !isReferee) return 'not-playing';
      return input.winners.every(
        (side, at) => side < table.sides.length && input.winners.indexOf(side) === at,
      )
        ? undefined
        : 'no-such-side';
    case 'play-on':
      return !isPlaying && !isReferee ? 'not-playing' : scene.proposal ? undefined : 'no-proposal';
    case 'resign':
      return isPlaying ? undefined : 'not-playing';
    default:
      if (wasTaken(scene, input.pieces, input.seen)) return 'taken-meanwhile';
      return (
        refuseList(scene, input.pieces) ??
        refuseHandling(
          scene,
          input,
          input.pieces.map((id) => pieceOf(scene, id)!),
        )
      );
  }
}

function wasTaken(scene: Scene, ids: readonly number[], seen: number | undefined): boolean {
  if (seen === undefined || seen >= scene.moves) return false;
  const { recent, seat } = scene;
  const wanted = new Set(ids);
  return recent.some(
    (line) => line.move >= seen && line.seat !== seat && line.pieces?.some((id) => wanted.has(id)),
  );
}

function refuseList(scene: Scene, ids: readonly number[]): Refusal | undefined {
  if (ids.some((id) => !pieceOf(scene, id))) return 'no-such-piece';
  return ids.length > 1 && new Set(ids).size < ids.length ? 'repeated-piece' : undefined;
}

function refuseHandling(
  scene: Scene,
  input: Extract<Input, { readonly pieces: unknown }>,
  pieces: readonly Piece[],
): Refusal | undefined {
  const { table, seat } = scene;
  // Anyone may push a masked piece about, or take it off, but not look under its mask.
  const ownership = pieces.some((piece) => isUnknown(piece) && piece.cover === 'masked')
    ? 'not-yours'
    : undefined;
  const knowledge = ownership ?? (pieces.some(isUnknown) ? 'face-down' : undefined);
  const placement = pieces.some(({ cover }) => cover === 'hand') ? 'in-hand' : undefined;
  switch (input.type) {
    case 'move':
      if (input.to.length !== 1 && input.to.length !== pieces.length) return 'places-do-not-match';
      if (input.to.some((place) => refusePlace(scene, place))) return 'no-such-board';
      return input.cover && ownership;
    case 'take':
      return refusePlace(scene, input) ?? ownership;
    case 'flip': {
      const most = Math.max(...pieces.map(({ kind }) => kindOf(scene, kind).faces.length));
      return knowledge ?? (most === 1 ? 'one-face' : (input.face ?? 0) >= most ? 'no-such-face' : undefined);
    }
    case 'turn':
      return placement;
    case 'label':
      return knowledge;
    case 'mark': {
      if (!table.markers.some(({ id }) => id === input.marker)) return 'no-such-marker';
      const isFull = ({ markers = [] }: Piece): boolean =>
        markers.length >= LIMITS.worn && !markers.includes(input.marker);
      return input.on && pieces.some(isFull) ? 'too-many-markers' : undefined;
    }
    case 'cover':
      if (input.keeper === undefined || input.keeper === seat) return placement ?? ownership;
      if (seat !== refereeOf(table)) return 'referee-only';
      return refusePlace(scene, { hand: input.keeper }) ?? placement;
    case 'reveal':
      return placement ?? ownership ?? (pieces.some(({ cover }) => cover) ? undefined : 'not-covered');
    case 'mix':
      return pieces.length > 1 && pieces.every(isMasked) ? ownership : 'not-masked';
    case 'put':
      return (
        ownership ?? (sizeOfPile(scene, input.pile) + pieces.length > LIMITS.pile ? 'pile-full' : undefined)
      );
    case 'restack':
    case 'remove':
      return undefined;
  }
}

function refuseArrival(scene: Scene, to: Place | Hand, count: number): Refusal | undefined {
  const inHands = scene.hands.reduce((sum, held, seat) => sum + (seat === scene.seat ? 0 : held), 0);
  const unseen = scene.seat === refereeOf(scene.table) ? 0 : inHands;
  return refusePlace(scene, to) ?? (scene.count + unseen + count > LIMITS.pieces ? 'table-full' : undefined);
}

function refusePlace({ table, hands }: Scene, to: Place | Hand): Refusal | undefined {
  if ('hand' in to) return to.hand < hands.length ? undefined : 'no-such-side';
  return table.boards.some(({ id }) => id === to.board) ? undefined : 'no-such-board';
}

function sizeOfPile({ table, piles }: Scene, pile: string): number {
  return piles[table.piles.findIndex(({ id }) => id === pile)]!;
}
