import type { Move } from '../../../kits/cards/moves.ts';
import { type Faces, homeOf, type PileName } from '../../../kits/cards/piles.ts';
import {
  alone,
  baseOf,
  cardAt,
  CARDS,
  childOf,
  type Code,
  codeOf,
  type Column,
  countOf,
  face,
  lengthened,
  rank,
  runLength,
  shortened,
  sourceOf,
  type Step,
  stepOf,
  suit,
  targetOf,
  topOf,
} from './packed.ts';

export const FIRST_CELL = 8;
export const HOME = 12;

const PILE_NAMES = Array.from({ length: HOME }, (_, pile): PileName =>
  pile < FIRST_CELL ? `column-${pile}` : `cell-${pile - FIRST_CELL}`,
);
const PILE_NUMBERS = new Map(PILE_NAMES.map((name, pile) => [name, pile]));
const HOME_NAMES = CARDS.slice(-4).map(homeOf);
const ALL_HOME = 0xdddd;

/** The one position that a search works on. */
export class Layout {
  readonly columns = new Int32Array(FIRST_CELL);
  /** A byte for each cell. */
  cells = 0;
  /** Four bits for the height of each suit's foundation. */
  home = 0;
  /** For each card in a column at the start: that column as it would be with this card on top. */
  readonly upTo = new Int32Array(CARDS.length);

  lay(piles: readonly Faces[]): void {
    this.cells = this.home = 0;
    for (const { name, up } of piles) {
      const pile = PILE_NUMBERS.get(name) ?? HOME;
      if (pile < FIRST_CELL) this.columns[pile] = 0;
      for (const card of up) {
        const code = codeOf(card);
        if (pile < FIRST_CELL) this.upTo[code] = this.columns[pile] = covered(this.columns[pile]!, code);
        else this.#put(alone(code, 0), pile, 1);
      }
    }
  }

  isWon(): boolean {
    return this.home === ALL_HOME;
  }

  height(ofSuit: number): number {
    return (this.home >> (ofSuit << 2)) & 15;
  }

  /** The card in a cell, which is given by its pile number. */
  inCell(pile: number): Code {
    return (this.cells >> ((pile & 3) << 3)) & 63;
  }

  fitsHome(card: Code): boolean {
    return rank(card) === this.height(suit(card)) + 1;
  }

  /** The same test as the rules make for auto-play: sending such a card home can never cost the game. */
  isSafe(card: Code): boolean {
    if (!this.fitsHome(card)) return false;
    const lead = rank(card) - Math.min(this.height(suit(card) ^ 2), this.height(suit(card) ^ 3));
    return lead <= 1 || (lead === 2 && this.height(suit(card) ^ 1) >= rank(card) - 3);
  }

  /** Takes a step and sends safe cards home, noting every move in `log`. Returns whether any card went home. */
  play(step: Step, log?: Move[]): boolean {
    this.#move(step, log);
    // No card was safe before, so only a rising foundation or the card just uncovered can change that.
    if (targetOf(step) !== HOME && !this.isSafe(this.#top(sourceOf(step)))) return false;
    this.playSafeCards(log);
    return true;
  }

  playSafeCards(log?: Move[]): void {
    for (let pile = 0, unchanged = 0; unchanged < HOME;) {
      if (this.isSafe(this.#top(pile))) {
        this.#move(stepOf(pile, HOME, 1), log);
        unchanged = 0;
      } else {
        pile = pile === HOME - 1 ? 0 : pile + 1;
        unchanged++;
      }
    }
  }

  #top(pile: number): Code {
    return pile < FIRST_CELL ? topOf(this.columns[pile]!) : this.inCell(pile);
  }

  #move(step: Step, log: Move[] | undefined): void {
    const to = targetOf(step);
    const count = countOf(step);
    const source = this.#take(sourceOf(step), count);
    this.#put(source, to, count);
    log?.push({
      card: CARDS[cardAt(source, count - 1)]!,
      to: to === HOME ? HOME_NAMES[suit(topOf(source))]! : PILE_NAMES[to]!,
    });
  }

  /** Returns the pile as it was. */
  #take(pile: number, count: number): Column {
    if (pile < FIRST_CELL) {
      const column = this.columns[pile]!;
      this.columns[pile] = count < runLength(column) ? shortened(column, count) : this.upTo[baseOf(column)]!;
      return column;
    }
    const card = this.inCell(pile);
    this.cells ^= card << ((pile & 3) << 3);
    return alone(card, 0);
  }

  #put(source: Column, pile: number, count: number): void {
    if (pile < FIRST_CELL) this.columns[pile] = lengthened(this.columns[pile]!, source, count);
    else if (pile < HOME) this.cells |= topOf(source) << ((pile & 3) << 3);
    else this.home += 1 << (suit(topOf(source)) << 2);
  }
}

/** A column with any card dealt onto it, whether it fits or not. */
function covered(column: Column, card: Code): Column {
  const fits = childOf(face(topOf(column))) === face(card);
  return fits ? lengthened(column, alone(card, 0), 1) : alone(card, topOf(column));
}
