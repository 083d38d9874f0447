// What the player is holding and doing, and the moves that come of it.
import { batch, computed, signal } from '@preact/signals';
import { messageOf } from '../../../../core/bad-input.ts';
import type { Seat } from '../../../../core/contract.ts';
import { Messages } from '../../../../ui/coach/messages.tsx';
import type { Room } from '../../../../ui/contract.ts';
import { sentence } from '../../../../ui/words.ts';
import type { Hand, Input, InputOf, Signal } from '../../rules/input.ts';
import { sizeOf, snap } from '../../rules/places.ts';
import { kindOf, type Line, type OpenTable, type Piece, pieceOf, recentLines } from '../../rules/scene.ts';
import { type Board, type Chart, type Cover, LIMITS, type Place } from '../../rules/table.ts';
import type { Counters } from '../board/counters.ts';
import { placesAfter, placesInTray } from '../board/landing.ts';
import { type Look, lookOf, type Shown } from '../board/looks.ts';
import { lineText } from '../shown.ts';
import { heldWords, pileLook, refusalWords } from '../words.ts';
import { Layout } from './layout.ts';
import { Past } from './past.ts';
import type { Seats } from './seats.ts';
import { PICKED, REFUSED } from './sounds.ts';

/** Pieces, one from the supply, or the top of a deck or a cup. */
export type Held =
  | { readonly pieces: readonly number[] }
  | { readonly kind: string }
  | { readonly pile: string };

/** On a `board`, a free place is found. */
export type Target = { readonly place: Place } | { readonly board: Board } | Hand | { readonly pile: string };

export type Tool = 'move' | 'select' | 'ruler' | 'sight' | 'point';

type Dialog = 'piece' | 'label' | 'draw' | 'find' | 'game' | 'bookmark' | 'marks' | 'end' | 'resign' | Chart;

/** What a drag knows besides where it ended. */
type Drop = { readonly lead: number; readonly seen: number };

export class Controller {
  readonly seats: Seats;
  readonly room: Room;
  readonly counters: Counters;
  /** It never changes, but each scene from a server may bring a new copy, and much is worked out once for each part. */
  readonly table: OpenTable;
  readonly past: Past;
  readonly messages = new Messages();
  /** The present, or the moment that is being looked back at. */
  readonly scene = computed(() => this.past.moment.value?.scene ?? this.seats.scene.value);
  readonly layout = new Layout(this.scene);
  readonly canAct = computed(() => this.seats.acting.value !== undefined && !this.past.moment.value);

  readonly held = signal<Held | undefined>(undefined);
  /** The held pieces that are still there, from the bottom up. */
  readonly selected = computed((): readonly Piece[] => {
    const [held, scene] = [this.held.value, this.scene.value];
    const ids = held && 'pieces' in held ? held.pieces : [];
    return ids.flatMap((id) => pieceOf(scene, id) ?? []).toSorted((a, b) => a.z - b.z);
  });
  readonly selectedIds = computed(() => new Set(this.selected.value.map(({ id }) => id)));
  /** The stack that is fanned out, and what was held before it was pressed, which can be put on it. */
  readonly fan = signal<
    { readonly place: Place; readonly offered?: readonly number[] | undefined } | undefined
  >(undefined);
  /** The pieces that are being dragged. It is empty for a piece from the supply or a deck. */
  readonly lifted = signal<ReadonlySet<number> | undefined>(undefined);
  /** Those that a drag has only just left where they are, so that they need not travel there. */
  dropped: ReadonlySet<number> = new Set();
  /** How pieces from a hand, the supply or a deck are laid on a board. */
  readonly laying = signal<Cover | 'up'>('up');

  readonly board;
  readonly tool = signal<Tool>('move');
  /** The stack under the mouse. */
  readonly hovered = signal<Place | undefined>(undefined);
  /** The keyboard's. */
  readonly cursor = signal<Place | undefined>(undefined);
  readonly ruler = signal<Signal['ruler']>(undefined);
  readonly pointer = signal<Place | undefined>(undefined);
  readonly drag = signal<Signal['drag']>(undefined);
  readonly dialog = signal<Dialog | undefined>(undefined);
  readonly nextRoll;

  constructor(seats: Seats, room: Room, counters: Counters) {
    [this.seats, this.room, this.counters] = [seats, room, counters];
    this.table = seats.scene.peek().table;
    this.past = new Past(seats, (text) => this.messages.say({ text }));
    this.board = signal(this.table.boards[0]!);
    const [die] = this.table.dice;
    this.nextRoll = signal<InputOf<'roll'> | undefined>(
      die && { type: 'roll', die: die.id, count: die.count },
    );
  }

  boardOf(id: string): Board {
    return this.table.boards.find((board) => board.id === id)!;
  }

  stackAt({ board, x, y }: Place): Shown[] {
    return this.layout.on(board).filter(({ piece }) => piece.x === x && piece.y === y);
  }

  /** What a piece from the supply, a deck or a cup looks like. */
  lookOf(held: Exclude<Held, { pieces: unknown }>): Look {
    if ('pile' in held) return pileLook(this.table.piles.find(({ id }) => id === held.pile)!);
    const kind = kindOf(this.seats.scene.peek(), held.kind);
    return lookOf(kind.faces[0]!, kind);
  }

  hold(held: Held | undefined, fan?: Place): void {
    const isEmpty = !held || ('pieces' in held && held.pieces.length === 0);
    const before = this.selected.peek().filter((piece) => !fan || !isAt(piece, fan));
    const offered = before.length > 0 && this.canAct.peek() ? before.map(({ id }) => id) : undefined;
    batch(() => {
      this.held.value = isEmpty ? undefined : held;
      this.fan.value = isEmpty || !fan ? undefined : { place: fan, offered };
    });
    if (!isEmpty) this.room.sound(PICKED);
  }

  announceHeld(): void {
    this.room.announce(heldWords(this.scene.peek(), this.selected.peek()));
  }

  /** Nothing that one seat was doing is left for the next to see. */
  clearHands(): void {
    this.hold(undefined);
    this.messages.hush();
    this.dialog.value = this.cursor.value = this.ruler.value = this.pointer.value = undefined;
    this.laying.value = 'up';
    const roll = this.nextRoll.peek();
    if (roll) this.nextRoll.value = { type: 'roll', die: roll.die, count: roll.count ?? 1 };
  }

  /** Adds these to the selection, or takes them out if they are all in it. */
  toggle(ids: readonly number[]): void {
    const before = this.selectedIds.peek();
    const isIn = ids.every((id) => before.has(id));
    const pieces = isIn ? [...before].filter((id) => !ids.includes(id)) : [...new Set([...before, ...ids])];
    this.held.value = pieces.length > 0 ? { pieces } : undefined;
    this.room.sound(PICKED);
  }

  /** Pieces get new ids when they are masked or revealed, and the selection follows them. */
  keepHolding({ seat, pieces = [] }: Line): void {
    const [held, scene] = [this.held.peek(), this.seats.scene.peek()];
    if (!held || !('pieces' in held) || !held.pieces.some((id) => !pieceOf(scene, id))) return;
    const ids = new Set([...held.pieces, ...(seat === scene.seat ? pieces : [])]);
    const kept = [...ids].filter((id) => pieceOf(scene, id));
    if (kept.length > 0) this.held.value = { pieces: kept };
    else this.hold(undefined);
  }

  /** Resolves to whether the move was made. If not, the player has been told why. */
  async send(input: Input, seat = this.seats.acting.peek()): Promise<boolean> {
    if (seat === undefined)
      return this.refuse(this.seats.scene.peek().ending ? 'game-over' : 'only-watching');
    if (this.past.moment.peek()) return this.refuse('looking-back');
    if ('pieces' in input && (input.pieces?.length ?? 0) > LIMITS.atOnce) return this.refuse('too-many');
    this.messages.hush();
    try {
      const refusal = await this.seats.port.send(seat, input);
      return refusal === undefined || this.refuse(refusal, input);
    } catch (error) {
      this.messages.say({ text: sentence(messageOf(error)) });
      return false;
    }
  }

  refuse(refusal: string, input?: Input): false {
    const scene = this.seats.scene.peek();
    const ids = refusal === 'taken-meanwhile' && input && 'pieces' in input ? input.pieces : undefined;
    const winner =
      ids &&
      recentLines(scene).findLast(
        ({ seat, pieces }) => seat !== scene.seat && pieces?.some((id) => ids.includes(id)),
      );
    this.room.sound(REFUSED);
    this.messages.say(
      winner
        ? { text: refusalWords(refusal), aside: lineText(this.table, winner) }
        : { text: refusalWords(refusal), kind: 'passing' },
    );
    return false;
  }

  /** Puts down what is held. */
  async put(held: Held, target: Target, drop?: Drop): Promise<void> {
    const input = this.#inputFor(held, target, drop);
    const places = input?.type === 'move' && this.canAct.peek() ? input.to : [];
    const ids = input?.type === 'move' ? input.pieces.slice(0, places.length) : [];
    const { expected } = this.layout;
    this.dropped = new Set(drop ? ids : []);
    const sent = batch(() => {
      this.hold(undefined);
      this.lifted.value = undefined;
      expected.value = new Map([...expected.peek(), ...ids.map((id, at) => [id, places[at]!] as const)]);
      return input && this.send(input);
    });
    this.dropped = new Set();
    await sent;
    expected.value = new Map([...expected.peek()].filter(([, place]) => !places.includes(place)));
  }

  async endTurn(): Promise<void> {
    this.hold(undefined);
    if (await this.send({ type: 'end-turn', turn: this.seats.scene.peek().turn })) this.seats.followTurn();
  }

  async takeBack(): Promise<void> {
    const [{ seat, takeBack }, { turn }] = [this.seats.takingBack(), this.seats.scene.peek()];
    if (typeof takeBack === 'string') return void this.refuse(takeBack);
    this.hold(undefined);
    const isTaken = await this.send(
      { type: 'take-back', move: takeBack },
      this.canAct.peek() ? seat! : undefined,
    );
    if (isTaken && turn.side !== this.seats.scene.peek().turn.side) this.seats.followTurn();
  }

  roll(): void {
    const input = this.nextRoll.peek();
    if (!input) return void this.refuse('no-dice');
    const { reason, ...again } = input;
    if (reason !== undefined) this.nextRoll.value = again;
    void this.send(reason?.trim() ? input : again);
  }

  /** Everyone at one device agrees to what is decided there. */
  async end(winners: readonly Seat[]): Promise<void> {
    this.past.leave();
    let seat = this.seats.acting.peek();
    while (await this.send({ type: 'end', winners }, seat)) {
      const awaited = this.seats.scene.peek().proposal?.awaited ?? [];
      const before = seat;
      seat = awaited.find((each) => each !== before && this.seats.port.seats.includes(each));
      if (seat === undefined) return;
    }
  }

  #inputFor(held: Held, target: Target, drop: Drop | undefined): Input | undefined {
    const laying = this.laying.peek();
    const cover = laying === 'up' ? {} : { cover: laying };
    if (!('pieces' in held)) {
      if ('pile' in target) return undefined;
      const to =
        'hand' in target
          ? target
          : 'place' in target
            ? target.place
            : this.#freePlaces(target.board, [this.lookOf(held)])[0]!;
      const laid = { to, ...('board' in to && cover) };
      return 'kind' in held
        ? { type: 'add', kind: held.kind, ...laid }
        : { type: 'draw', pile: held.pile, count: 1, ...laid };
    }

    const scene = this.seats.scene.peek();
    const seen = drop?.seen ?? scene.moves;
    const pieces = held.pieces.flatMap((id) => pieceOf(scene, id) ?? []).toSorted((a, b) => a.z - b.z);
    // Some have gone, and the rules will say why.
    if (pieces.length < held.pieces.length) return { type: 'restack', to: 'top', pieces: held.pieces, seen };
    const handling = { pieces: pieces.map(({ id }) => id), seen };
    if ('pile' in target) return { type: 'put', ...handling, pile: target.pile, to: 'top' };
    if ('hand' in target) {
      const isThere = pieces.every(({ board, keeper }) => board === null && keeper === target.hand);
      return isThere
        ? { type: 'restack', ...handling, to: 'top' }
        : { type: 'take', ...handling, hand: target.hand };
    }
    if ('board' in target && pieces.every(({ board }) => board === target.board.id)) return undefined;

    const lead = pieces.find(({ id }) => id === drop?.lead) ?? pieces.at(-1)!;
    const to =
      'place' in target
        ? placesAfter(this.boardOf(target.place.board), pieces, lead, target.place)
        : this.#freePlaces(
            target.board,
            pieces.map((piece) => this.layout.shown(piece).look),
          );
    if (pieces.every((piece, at) => isAt(piece, to[at]!))) return undefined;
    const free = to.some((place) => !isAt({ ...place, ...snap(this.boardOf(place.board), place) }, place));
    const isPlayed = pieces.every(({ board }) => board === null);
    return { type: 'move', ...handling, to, ...(free && { free }), ...(isPlayed && cover) };
  }

  #freePlaces(board: Board, looks: readonly Look[]): Place[] {
    if (board.type === 'tray') return placesInTray(board, this.layout.on(board.id), looks);
    const { width, height } = sizeOf(board);
    const point = snap(board, board.type === 'track' ? { x: 0, y: 0 } : { x: width / 2, y: height / 2 });
    return looks.map(() => ({ board: board.id, ...point }));
  }
}

export function isAt({ board, x, y }: Pick<Piece, 'board' | 'x' | 'y'>, place: Place): boolean {
  return board === place.board && x === place.x && y === place.y;
}
