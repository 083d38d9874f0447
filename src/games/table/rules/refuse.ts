// A table enforces no game's rules. It refuses only what cannot be done, or would take another's secret.
import type { Hand, Input } from './input.ts';
import { isMasked } from './pieces.ts';
import { isUnknown, kindOf, type Piece, pieceOf, type Scene } from './scene.ts';
import { LIMITS, type Place, refereeOf } from './table.ts';

export const REFUSALS = {
  'taken-meanwhile': 'Someone else got to that piece first.',
  'no-such-piece': 'That piece is no longer there.',
  'repeated-piece': 'A piece is named twice.',
  'no-such-board': 'This table has no such board.',
  'no-such-side': 'This table has no such side.',
  'no-such-pile': 'This table has no such deck or cup.',
  'no-such-die': 'This table has no such die.',
  'no-such-marker': 'This table has no such marker.',
  'not-in-supply': 'The supply has no such piece.',
  'places-do-not-match': 'A move needs one place, or one for each piece.',
  'not-yours': 'Only the side that masked it can do that.',
  'face-down': 'Turn it face up first.',
  'in-hand': 'Put it on a board first.',
  'one-face': 'It has no other side.',
  'no-such-face': 'It has no such side.',
  'not-covered': 'It is face up already.',
  'not-masked': 'Only two or more masked or face-down pieces can be mixed.',
  'referee-only': 'Only a referee can do that for another side.',
  'too-many-markers': `A piece wears at most ${LIMITS.worn} markers.`,
  'table-full': `A table holds at most ${LIMITS.pieces} pieces.`,
  'pile-full': `A deck or a cup holds at most ${LIMITS.pile} pieces.`,
  'too-few': 'There are not so many left to draw.',
  'turn-over': 'That turn has ended already.',
  'nothing-to-take-back': 'You have no move to take back.',
  'not-the-last': 'That is no longer your last move.',
  'changed-since': 'Someone has changed that since, so it cannot be taken back.',
  rolled: 'A roll cannot be taken back.',
  drawn: 'Nothing that is drawn, shuffled, or put in a deck or a cup can be taken back.',
  shown: 'What has been seen cannot be taken back.',
  given: 'What is in another’s hand cannot be taken back.',
  'no-proposal': 'Nobody has proposed to end the game.',
  'not-playing': 'Only a side that is still in the game can do that.',
} as const;

export type Refusal = keyof typeof REFUSALS;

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
