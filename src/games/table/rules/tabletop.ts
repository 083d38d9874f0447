// A game in progress. It is made of values that never change, so a copy costs next to nothing.
import type { Outcome, Seat } from '../../../core/contract.ts';
import { deepFreeze } from '../../../core/json.ts';
import type { Deed } from './deed.ts';
import { withDeferredRecent } from './deferred.ts';
import { agreementAfter } from './moves/ending.ts';
import { type Draft, Handler } from './moves/handling.ts';
import type { Input, InputOf, Signal } from './input.ts';
import { chanceOf, drawFrom, type PileOrder, rollOf, sizeOfOrder, stirred } from './moves/luck.ts';
import { altered, sightOf, UNSEEN, withChanges } from './pieces.ts';
import { type Line, type Mark, type Piece, pieceOf, piecesOf, type Scene, type Turn } from './scene.ts';
import { idsFrom, mix, settle } from './moves/settle.ts';
import { TreeEdit } from './tree.ts';
import { begin, type Fixed, handsAfter, type State } from './state.ts';
import type { Setup } from './table.ts';
import { reversed, takeBackOf, undoableAfter } from './moves/taking-back.ts';
import type { Sight, Witness } from './witness.ts';

type Effects = Partial<Omit<Deed, 'move' | 'seat' | 'input'>>;

export class Tabletop {
  readonly #fixed: Fixed;
  readonly #now: State;
  /** One for each move. Copies share it, each reading as far as its own moves go. */
  #deeds: Deed[];

  private constructor(fixed: Fixed, now: State, deeds: Deed[]) {
    [this.#fixed, this.#now, this.#deeds] = [fixed, now, deeds];
  }

  static start(setup: Setup): Tabletop {
    const { fixed, now } = begin(setup);
    return new Tabletop(fixed, now, []);
  }

  get outcome(): Outcome | undefined {
    const { ending } = this.#now;
    return ending ? { winners: ending.winners, score: 0 } : undefined;
  }

  copy(): Tabletop {
    return new Tabletop(this.#fixed, { ...this.#now, sights: this.#sights() }, this.#deeds);
  }

  scene(seat: Seat | null): Scene {
    const { hash, catalogue } = this.#fixed;
    const { moves, undoables, piles, hands, turn, marks, agreement, ending } = this.#now;
    const [witness, sight] = [this.#witnessOf(seat), this.#sightOf(seat ?? hands.length)];
    const { pieces, count, kinds, roll, secrets } = sight;
    const undoable = seat === null || ending ? 'nothing-to-take-back' : undoables[seat]!;
    const takeBack = takeBackOf(undoable, witness.eye, catalogue, this.#find, turn);
    const { resigned, proposal } = agreement;
    const scene = {
      game: hash,
      table: catalogue.open,
      seat,
      moves,
      pieces,
      count,
      kinds,
      piles,
      hands,
      turn,
      marks,
      roll,
      takeBack,
      secrets,
      resigned,
      proposal,
      ending,
    };
    // Most scenes of a replay only judge a move, and need no words.
    return withDeferredRecent(scene, () => witness.recent(sight));
  }

  lines(seat: Seat | null, from: number, to: number): Line[] {
    const deeds = this.#deeds.slice(from, Math.min(to, this.#now.moves));
    return deeds.flatMap((deed) => this.#witnessOf(seat).line(deed) ?? []);
  }

  /** While a hand holds something that the watcher cannot see, even its pointer would say where that is going. */
  shown(from: Seat, to: Seat | null, signal: Signal): Signal {
    const { drag, pointer, ruler } = signal;
    const isSeen = (id: number): boolean => {
      const piece = this.#find(id);
      return (
        piece !== undefined &&
        [from, to].every((seat) => sightOf(piece, this.#witnessOf(seat).eye) !== UNSEEN)
      );
    };
    const places = [drag?.to, pointer, ruler?.from, ruler?.to];
    if (places.some((place) => place && !this.#fixed.catalogue.boards.has(place.board))) return {};
    if (!drag) return signal;
    return isSeen(drag.pieces[0]!)
      ? { ...signal, drag: { ...drag, pieces: drag.pieces.filter(isSeen) } }
      : {};
  }

  apply(seat: Seat, input: Input): void {
    const [now, { witnesses }] = [this.#now, this.#fixed];
    const deed: Deed = { move: now.moves, seat, input, changes: [], ...this.#effectsOf(seat, input) };
    if (this.#deeds.length > now.moves) this.#deeds = this.#deeds.slice(0, now.moves);
    this.#deeds.push(deed);
    now.moves++;
    now.pieces = withChanges(now.pieces, deed.changes);
    now.hands = handsAfter(now.hands, deed.changes);
    now.undoables = now.undoables.with(seat, undoableAfter(now.undoables[seat]!, deed, witnesses));
    if (!now.played.includes(seat)) now.played = [...now.played, seat];
    if (deed.turn) now.turn = deed.turn.after;
    this.#mark(deed);
    if (deed.ends) this.#end(deed.ends);
  }

  #effectsOf(seat: Seat, input: Input): Effects {
    const [now, { catalogue, key }] = [this.#now, this.#fixed];
    const handler = new Handler(catalogue, seat);
    // oxlint-disable-next-line typescript/switch-exhaustiveness-check -- the rest handle pieces.
    switch (input.type) {
      case 'add':
        return this.#settled([handler.bring(input.kind, input.to, input.cover)]);
      case 'draw': {
        const { drawn, left } = drawFrom(now.orders[this.#pileAt(input.pile)]!, key, now.moves, input.count);
        this.#setOrder(input.pile, left);
        const luck = { move: now.moves, pile: input.pile, drawn: Object.freeze(drawn) };
        return { luck, ...this.#settled(drawn.map((kind) => handler.bring(kind, input.to, input.cover))) };
      }
      case 'shuffle':
      case 'put':
        return this.#stir(input);
      case 'roll':
        return rollOf(catalogue.table, input, key, now.moves);
      case 'mix': {
        const ids = (now.ids = [...now.ids]);
        return { changes: mix(this.#all(input.pieces), idsFrom(ids), chanceOf(key, `mix|${now.moves}`)) };
      }
      case 'clear-trails': {
        const trailing = input.pieces ?? piecesOf(this.#sightOf(seat)).map(({ id }) => id);
        const pieces = this.#all(trailing).filter(({ trail }) => trail);
        return {
          changes: pieces.map((before) => ({ before, after: altered(before, { trail: undefined }) })),
        };
      }
      case 'end-turn':
        return { turn: { before: now.turn, after: this.#nextTurn() } };
      case 'bookmark':
        return {};
      case 'take-back': {
        const takesBack = this.#deeds[input.move]!;
        const turn = takesBack.turn && { before: now.turn, after: takesBack.turn.before };
        return { takesBack, changes: reversed(takesBack, this.#find), ...(turn && { turn }) };
      }
      case 'end':
      case 'play-on':
      case 'resign': {
        const { resigned, proposal, ...effects } = agreementAfter(
          now.agreement,
          catalogue.table,
          now.played,
          seat,
          input,
        );
        now.agreement = deepFreeze({ resigned, proposal });
        return effects;
      }
      default:
        return this.#settled(
          this.#all(input.pieces).map((piece, index) => handler.handle(input, piece, index)),
        );
    }
  }

  #settled(drafts: readonly Draft[]): Effects {
    const now = this.#now;
    const ids = (now.ids = [...now.ids]);
    return {
      changes: settle(drafts, now.moves, idsFrom(ids), chanceOf(this.#fixed.key, `mix|${now.moves}`)),
    };
  }

  #stir(input: InputOf<'put' | 'shuffle'>): Effects {
    const [{ moves, orders }, index] = [this.#now, this.#pileAt(input.pile)];
    const pieces = input.type === 'put' ? this.#all(input.pieces) : [];
    const isCup = this.#fixed.catalogue.table.piles[index]!.type === 'cup';
    const deed =
      input.type === 'put'
        ? ({ put: pieces.map(({ kind }) => kind), to: isCup ? 'shuffled' : input.to } as const)
        : ({ shuffled: true } as const);
    this.#setOrder(input.pile, stirred(orders[index]!, deed));
    return {
      luck: { move: moves, pile: input.pile, ...deed },
      changes: pieces.map((before) => ({ before })),
    };
  }

  #nextTurn(): Turn {
    const [{ turn, agreement }, sides] = [this.#now, this.#fixed.catalogue.table.sides.length];
    let next = turn.side + 1;
    while (agreement.resigned.includes(next % sides)) next++;
    return Object.freeze({ number: turn.number + Math.floor(next / sides), side: next % sides });
  }

  #mark({ move, input, turn }: Deed): void {
    const now = this.#now;
    const add = (mark: Mark): void =>
      void (now.marks = new TreeEdit(now.marks).put(now.marked++, Object.freeze(mark)).done());
    if (turn) add({ move, type: 'turn', turn: turn.after });
    if (input.type === 'bookmark') add({ move, type: 'bookmark', text: input.text });
  }

  /** Shows the key, all that chance did, and every piece. */
  #end(ends: NonNullable<Deed['ends']>): void {
    const [now, { key, filling, witnesses }] = [this.#now, this.#fixed];
    now.ending = deepFreeze({
      ...ends,
      key,
      luck: [...filling, ...this.#deeds.flatMap(({ luck }) => luck ?? [])],
    });
    const covered = piecesOf(now).filter(({ cover }) => cover);
    now.sights = this.#sights().map((sight, index) => witnesses[index]!.unveiled(sight, covered));
  }

  #witnessOf(seat: Seat | null): Witness {
    return this.#fixed.witnesses.at(seat ?? -1)!;
  }

  #sightOf(index: number): Sight {
    const { sights, moves } = this.#now;
    const sight = sights[index]!;
    if (sight.moves === moves) return sight;
    return (sights[index] = this.#fixed.witnesses[index]!.after(
      sight,
      this.#deeds.slice(sight.moves, moves),
    ));
  }

  #sights(): Sight[] {
    return this.#fixed.witnesses.map((_, index) => this.#sightOf(index));
  }

  readonly #find = (id: number): Piece | undefined => pieceOf(this.#now, id);

  #all(ids: readonly number[]): Piece[] {
    return ids.map((id) => this.#find(id)!);
  }

  #pileAt(pile: string): number {
    return this.#fixed.catalogue.table.piles.findIndex(({ id }) => id === pile);
  }

  #setOrder(pile: string, order: PileOrder): void {
    const now = this.#now;
    now.orders = now.orders.with(this.#pileAt(pile), order);
    now.piles = Object.freeze(now.orders.map(sizeOfOrder));
  }
}
