import type { Outcome } from '../../core/contract.ts';
import { type Card, DECK } from './card.ts';
import type { Input, Move, Refusal, Step } from './moves.ts';
import type { Event, Patience, Scene, Terms } from './patience.ts';
import { homeOf, kindOf, type Pile, type PileName, pileNamed, pileShowing } from './piles.ts';
import { refuse, refuseMove } from './refuse.ts';

/** A patience game in progress, face-down cards and all. Only the rules and the solvers see one. */
export class Position<T extends Terms = Terms> {
  readonly patience: Patience<unknown, T>;
  readonly terms: T;
  readonly piles: readonly Pile[];
  status: Scene['status'] = 'playing';
  pass = 1;
  score = 0;
  seconds = 0;
  moves = 0;
  inputs = 0;
  steps: Step[] = [];

  static dealt<Setup, T extends Terms>(patience: Patience<Setup, T>, setup: Setup): Position<T> {
    const position = new Position(patience, patience.terms(setup), patience.lay(setup));
    position.#count({ kind: 'deal' });
    return position;
  }

  /** A position that looks like the scene, for looking ahead with no peeking: its face-down cards are made up. */
  static imagined<T extends Terms>(patience: Patience<unknown, T>, scene: Scene<T>): Position<T> {
    const unseen = DECK.filter((card) => !pileShowing(scene.piles, card));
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
      step.kind === 'draw' ? { ...step, cards: [...step.cards] } : { ...step },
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
    if (this.status === 'playing' && this.patience.isWon(this.scene())) {
      this.status = 'won';
      this.#count({ kind: 'win' });
    }
  }

  passSecond(): void {
    this.seconds++;
    this.#count({ kind: 'second' });
  }

  #move({ card, to }: Move): void {
    const from = pileShowing(this.piles, card)!;
    this.#pile(to).up.push(...from.up.splice(from.up.indexOf(card)));
    this.#note({ kind: 'move', card, from: from.name, to });
    this.#turnUp(from);
  }

  #turnUp(pile: Pile): void {
    const card = kindOf(pile.name) === 'column' && pile.up.length === 0 ? pile.down.pop() : undefined;
    if (!card) return;
    pile.up.push(card);
    this.#note({ kind: 'turn-up', card, pile: pile.name });
  }

  #draw(): void {
    const [stock, waste] = [this.#pile('stock'), this.#pile('waste')];
    if (stock.down.length > 0) {
      const cards = stock.down.splice(-this.terms.draw).toReversed();
      waste.up.push(...cards);
      this.#note({ kind: 'draw', cards });
    } else {
      stock.down = waste.up.splice(0).toReversed();
      this.pass++;
      this.#note({ kind: 'turn-over' });
    }
  }

  #takenDown(): Card | undefined {
    const [step] = this.steps;
    return step?.kind === 'move' && kindOf(step.from) === 'foundation' ? step.card : undefined;
  }

  #playSafeCards(staysDown: Card | undefined): void {
    for (let card = this.#safeCard(staysDown); card; card = this.#safeCard(staysDown)) {
      this.#move({ card, to: homeOf(card) });
    }
  }

  /** The lowest, so that the foundations rise evenly. */
  #safeCard(except: Card | undefined): Card | undefined {
    const scene = this.scene();
    const tops = new Map(scene.piles.map(({ name, up }) => [up.at(-1), name]));
    return DECK.find((card) => {
      const from = tops.get(card);
      if (!from || card === except || refuseMove(this.patience, scene, { card, to: homeOf(card) }))
        return false;
      return this.patience.isSafe(scene, card, from);
    });
  }

  /** The win is certain, so each card goes straight home from wherever it lies, with no more passes to pay for. */
  #finish(): void {
    for (const card of DECK) {
      const from = this.piles.find(({ up, down }) => up.includes(card) || down.includes(card))!;
      const to = homeOf(card);
      if (from.name === to) continue;
      const cards = from.up.includes(card) ? from.up : from.down;
      this.#pile(to).up.push(...cards.splice(cards.indexOf(card), 1));
      this.#note({ kind: 'move', card, from: from.name, to });
      this.#turnUp(from);
    }
  }

  #note(step: Step): void {
    this.steps.push(step);
    if (step.kind !== 'turn-up') this.moves++;
    this.#count(step);
  }

  #count(event: Event): void {
    this.score = this.patience.score?.(this, event) ?? 0;
  }

  #pile(name: PileName): Pile {
    return pileNamed(this.piles, name)!;
  }
}
