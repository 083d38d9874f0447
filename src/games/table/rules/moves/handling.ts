// What each way of handling pieces makes of them. `settle` then gives them their ids and their heights.
import type { Seat } from '../../../../core/contract.ts';
import type { Catalogue } from '../catalogue.ts';
import type { Hand, Input, InputOf } from '../input.ts';
import { type Alteration, altered, type Change } from '../pieces.ts';
import { onBoard, snap } from '../places.ts';
import type { Piece } from '../scene.ts';
import { type Cover, LIMITS, type Place, refereeOf } from '../table.ts';

/** A change, and where in its stack the piece goes, if it does not stay at its height. */
export type Draft = Change & { readonly height?: 'top' | 'bottom' };

export type Handling = Exclude<Extract<Input, { readonly pieces: unknown }>, { readonly type: 'mix' }>;

/** One seat's hands. */
export class Handler {
  readonly #catalogue: Catalogue;
  readonly #seat: Seat;

  constructor(catalogue: Catalogue, seat: Seat) {
    this.#catalogue = catalogue;
    this.#seat = seat;
  }

  /** `index` is the piece's place in the input's list. */
  handle(input: Handling, before: Piece, index: number): Draft {
    const made = (alteration: Alteration): Draft => ({ before, after: altered(before, alteration) });
    switch (input.type) {
      case 'move':
        return { ...made(this.#moved(input, before, input.to[index] ?? input.to[0]!)), height: 'top' };
      case 'take':
        return { ...made(inHand(input.hand)), height: 'top' };
      case 'restack':
        return { ...made({}), height: input.to };
      case 'flip':
        return made({
          face: (input.face ?? before.face + 1) % this.#catalogue.kind(before.kind).faces.length,
        });
      case 'turn':
        return made({ angle: ((before.angle ?? 0) + input.by + 360) % 360 });
      case 'label':
        return made({ label: input.text.trim() });
      case 'mark': {
        const worn = before.markers ?? [];
        if (worn.includes(input.marker) === input.on) return made({});
        return made({
          markers: input.on ? [...worn, input.marker] : worn.filter((id) => id !== input.marker),
        });
      }
      case 'cover':
        return made(this.#covered(before, input.cover, input.keeper));
      case 'reveal':
        return made(FACE_UP);
      case 'remove':
      case 'put':
        return { before };
    }
  }

  /** A new piece, from the supply or a pile. */
  bring(kind: string, to: Place | Hand, cover: Cover | undefined): Draft {
    const piece: Piece = { id: 0, kind, face: 0, board: null, x: 0, y: 0, z: 0 };
    if ('hand' in to) return { after: altered(piece, inHand(to.hand)), height: 'top' };
    const place = { board: to.board, ...snap(this.#catalogue.boards.get(to.board)!, to) };
    return { after: altered(piece, { ...place, ...(cover && this.#covered(piece, cover)) }), height: 'top' };
  }

  #moved({ free, cover }: InputOf<'move'>, piece: Piece, to: Place): Alteration {
    const board = this.#catalogue.boards.get(to.board)!;
    const { x, y } = free ? onBoard(board, to) : snap(board, to);
    const leavesTrail = piece.board === board.id && (board.type === 'map' || board.type === 'plain');
    const trail = !leavesTrail
      ? undefined
      : x === piece.x && y === piece.y
        ? piece.trail
        : longerTrail(piece);
    const covering = cover ? this.#covered(piece, cover) : piece.cover === 'hand' && FACE_UP;
    return { board: board.id, x, y, trail, ...covering };
  }

  #covered(piece: Piece, cover: Cover, named?: Seat): Alteration {
    if (cover === 'down') return { cover, keeper: undefined };
    const catalogue = this.#catalogue;
    if (this.#seat !== refereeOf(catalogue.table)) return { cover, keeper: this.#seat };
    return {
      cover,
      keeper: named ?? piece.keeper ?? catalogue.seatOf(catalogue.kind(piece.kind).side) ?? this.#seat,
    };
  }
}

const FACE_UP: Alteration = { cover: undefined, keeper: undefined };

export function inHand(keeper: Seat): Alteration {
  return { board: null, x: 0, y: 0, angle: undefined, trail: undefined, cover: 'hand', keeper };
}

function longerTrail({ trail, x, y }: Piece): string {
  if (!trail) return `${x},${y}`;
  let places = 1;
  for (let at = trail.indexOf(' '); at >= 0; at = trail.indexOf(' ', at + 1)) places++;
  return `${places < LIMITS.trail ? trail : trail.slice(trail.indexOf(' ') + 1)} ${x},${y}`;
}
