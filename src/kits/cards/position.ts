import type { Outcome } from '../../core/contract.ts';
import { type Card, DECK, KING, placeInDeck, suitOf } from './card.ts';
import type { Input, Move, Refusal, Step } from './moves.ts';
import type { Event, Patience, Scene, Terms } from './patience.ts';
import {
  kindOf,
  numberOf,
  type Pile,
  type PileName,
  pileNamed,
  pileShowing,
  pilesOfKind,
  suitOfFoundation,
} from './piles.ts';
import { homeFor, refuse, refuseMove } from './refuse.ts';
import { heightAtHome, wholeSuitOn } from './rule-file/legality.ts';
import { cardsOf } from './rule-file/rule-file.ts';
import { placesOf } from './rule-file/shape.ts';

/** A patience game in progress, face-down cards and all. Only the rules and the solvers see one. */
export class Position<T extends Terms = Terms> {
  readonly patience: Patience<unknown, T>;
  readonly terms: T;
  readonly piles: readonly Pile[];
  status: Scene['status'] = 'playing';
  pass = 1;
  score = 0;
  seconds = 0;
  streak = 0;
  moves = 0;
  inputs = 0;
  steps: Step[] = [];

  static dealt<Setup, T extends Terms>(patience: Patience<Setup, T>, setup: Setup): Position<T> {
    const position = new Position(patience, patience.terms(setup), patience.lay(setup));
    position.#count({ kind: 'deal' });
    if (position.terms.ruleFile) {
      // A column may be dealt empty, for the reserve to fill, or with a whole suit on it.
      position.#settle();
      position.#checkWin();
      position.steps = [];
    }
    return position;
  }

  /** A position that looks like the scene, for looking ahead with no peeking: its face-down cards are made up. */
  static imagined<T extends Terms>(patience: Patience<unknown, T>, scene: Scene<T>): Position<T> {
    const { ruleFile } = scene.terms;
    const unseen = (ruleFile ? cardsOf(ruleFile.pack) : DECK).filter(
      (card) => !pileShowing(scene.piles, card),
    );
    const piles = scene.piles.map(({ name, down, up }) => ({
      name,
      down: unseen.splice(0, down),
      up: [...up],
    }));
    return Object.assign(new Position(patience, scene.terms, piles), { pass: scene.pass });
  }

  private constructor(patience: Patience<unknown, T>, terms: T, piles: readonly Pile[]) {
    this.patience = patience;
    this.terms = terms;
    this.piles = piles;
  }

  copy(): Position<T> {
    const piles = this.piles.map(({ name, down, up }) => ({ name, down: [...down], up: [...up] }));
    return Object.assign(new Position(this.patience, this.terms, piles), this, { piles });
  }

  scene(): Scene<T> {
    const { status, pass, score, moves, inputs } = this;
    const piles = this.piles.map(({ name, down, up }) => ({ name, down: down.length, up: [...up] }));
    const steps = this.steps.map((step) =>
      step.kind === 'draw'
        ? { ...step, cards: [...step.cards], ...(step.to && { to: [...step.to] }) }
        : { ...step },
    );
    return { terms: { ...this.terms }, piles, status, pass, score, moves, inputs, steps };
  }

  outcome(): Outcome | undefined {
    if (this.status === 'playing') return undefined;
    return { winners: this.status === 'won' ? [0] : [], score: this.score };
  }

  /** Applies an input if it is legal, or returns the reason why not. */
  attempt(input: Input): Refusal | 'game-over' | undefined {
    const refusal = this.status === 'playing' ? refuse(this.patience, this.scene(), input) : 'game-over';
    if (refusal === undefined) this.apply(input);
    return refusal;
  }

  /** The input must be legal. */
  apply(input: Input): void {
    this.inputs++;
    this.steps = [];
    if (input.kind === 'resign') {
      this.status = 'resigned';
    } else if (input.kind === 'finish') {
      this.#finish();
    } else {
      if (input.kind === 'draw') this.#draw();
      else this.#move(input);
      // A card just taken off a foundation stays down until another move is made.
      if (input.auto) this.#playSafeCards(input.kind === 'move' ? this.#takenDown() : undefined);
    }
    this.#checkWin();
  }

  passSecond(): void {
    this.seconds++;
    this.#count({ kind: 'second' });
  }

  #move({ card, to }: Move): void {
    const isPairing = this.terms.ruleFile?.foundations.kind === 'pairs' && to !== 'foundation';
    const partner = isPairing ? this.#pile(to).up.at(-1) : undefined;
    const from = pileShowing(this.piles, card)!;
    if (partner) {
      this.#carry(card, from, 'foundation', { partner });
      this.#carry(partner, this.#pile(to), 'foundation', { forced: true });
    } else {
      this.#carry(card, from, to);
    }
    this.#turnUp(from);
    this.#settle();
  }

  /** Moves a card with all that lies on it. */
  #carry(card: Card, from: Pile, to: PileName, how?: { partner: Card } | { forced: true }): void {
    this.#pile(to).up.push(...from.up.splice(from.up.indexOf(card)));
    this.#note({ kind: 'move', card, from: from.name, to, ...how });
  }

  #turnUp(pile: Pile): void {
    const card = pile.up.length === 0 && pile.down.length > 0 && this.#showsItsTop(pile) && pile.down.pop();
    if (!card) return;
    pile.up.push(card);
    this.#note({ kind: 'turn-up', card, pile: pile.name });
  }

  #showsItsTop(pile: Pile): boolean {
    const rules = this.terms.ruleFile;
    const kind = kindOf(pile.name);
    if (kind === 'stock') return rules?.stock?.to === 'waste' && rules.stock.open;
    if (kind !== 'place' || rules?.tableau.kind !== 'shape') return kind === 'column' || kind === 'reserve';
    return placesOf(rules.tableau)[numberOf(pile.name)]!.coveredBy.every((place) =>
      isBare(this.#pile(`place-${place}`)),
    );
  }

  /** Does whatever a file of rules leaves the player no choice in. */
  #settle(): void {
    const rules = this.terms.ruleFile;
    if (!rules) return;
    for (const pile of this.piles) this.#turnUp(pile);
    for (const column of pilesOfKind(this.piles, 'column')) {
      while (rules.foundations.kind === 'whole-suits') {
        const king = wholeSuitOn(column.up, rules.pack.ranks);
        if (!king) break;
        const home = this.piles.find((pile) => suitOfFoundation(pile.name) === suitOf(king) && isBare(pile))!;
        this.#carry(king, column, home.name, { forced: true });
        this.#turnUp(column);
      }
      const reserve = rules.reserve?.fillsSpaces && isBare(column) ? this.#pile('reserve') : undefined;
      if (reserve?.up[0]) {
        this.#carry(reserve.up[0], reserve, column.name, { forced: true });
        this.#turnUp(reserve);
      }
    }
  }

  #draw(): void {
    const stock = this.#pile('stock');
    const goesTo = this.terms.ruleFile?.stock?.to ?? 'waste';
    if (isBare(stock)) {
      stock.down = this.#pile('waste').up.splice(0).toReversed();
      this.pass++;
      this.#note({ kind: 'turn-over' });
    } else if (goesTo === 'waste') {
      const cards =
        stock.up.length > 0 ? stock.up.splice(0) : stock.down.splice(-this.terms.draw).toReversed();
      this.#pile('waste').up.push(...cards);
      this.#note({ kind: 'draw', cards });
    } else {
      const targets = pilesOfKind(this.piles, goesTo === 'columns' ? 'column' : 'foundation');
      const cards = stock.down.splice(-targets.length).toReversed();
      cards.forEach((card, index) => targets[index]!.up.push(card));
      this.#note({ kind: 'draw', cards, to: cards.map((_, index) => targets[index]!.name) });
    }
    this.#settle();
  }

  #takenDown(): Card | undefined {
    const [step] = this.steps;
    return step?.kind === 'move' && kindOf(step.from) === 'foundation' ? step.card : undefined;
  }

  #playSafeCards(staysDown: Card | undefined): void {
    for (let move = this.#safeMove(staysDown); move; move = this.#safeMove(staysDown)) this.#move(move);
  }

  /** Of the lowest card, so that the foundations rise evenly. */
  #safeMove(except: Card | undefined): Move | undefined {
    const scene = this.scene();
    for (const card of this.#lowestFirst(scene.piles.flatMap(({ up }) => up.slice(-1)))) {
      const move = { card, to: homeFor(this.patience, scene, card) };
      if (card === except || refuseMove(this.patience, scene, move)) continue;
      if (this.patience.isSafe(scene, card, pileShowing(scene.piles, card)!.name)) return move;
    }
    return undefined;
  }

  /** The win is certain, so each card goes straight home from wherever it lies, with no more passes to pay for. */
  #finish(): void {
    const inPlay = this.piles.filter(({ name }) => kindOf(name) !== 'foundation');
    for (const card of this.#lowestFirst(inPlay.flatMap(({ down, up }) => [...down, ...up]))) {
      const from = inPlay.find(({ up, down }) => up.includes(card) || down.includes(card))!;
      const homes = this.piles.filter(({ name }) => suitOfFoundation(name) === suitOf(card));
      const home = homes.reduce((lowest, pile) => (pile.up.length < lowest.up.length ? pile : lowest));
      const cards = from.up.includes(card) ? from.up : from.down;
      home.up.push(...cards.splice(cards.indexOf(card), 1));
      this.#note({ kind: 'move', card, from: from.name, to: home.name });
      this.#turnUp(from);
    }
  }

  /** In the order that the foundations take them, and by suit within a rank. */
  #lowestFirst(cards: Card[]): Card[] {
    // A game from another package may have a term of its own by that name.
    const firstRank = this.terms.ruleFile ? this.terms.firstRank! : 1;
    const height = (card: Card): number => heightAtHome(card, firstRank, KING);
    return cards.toSorted((a, b) => height(a) - height(b) || placeInDeck(a) - placeInDeck(b));
  }

  #note(step: Step): void {
    this.steps.push(step);
    if (step.kind === 'draw' || step.kind === 'turn-over') this.streak = 0;
    if (step.kind === 'move' && kindOf(step.to) === 'foundation') this.streak++;
    if (step.kind !== 'turn-up' && !(step.kind === 'move' && step.forced)) this.moves++;
    this.#count(step);
  }

  #checkWin(): void {
    if (this.status !== 'playing' || !this.patience.isWon(this.scene())) return;
    this.status = 'won';
    this.#count({ kind: 'win' });
  }

  #count(event: Event): void {
    this.score = this.patience.score?.(this, event) ?? 0;
  }

  #pile(name: PileName): Pile {
    return pileNamed(this.piles, name)!;
  }
}

function isBare({ down, up }: Pile): boolean {
  return down.length + up.length === 0;
}
