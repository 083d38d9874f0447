import type { Faces } from '../../../kits/cards/piles.ts';
import * as numbering from '../rules/pile-numbers.ts';
import { type Line, noteOf } from './line.ts';
import * as packed from './packed.ts';
import { CARDS, type Code, type Column, type Step } from './packed.ts';
import { ALL_HOME, safeCardsByHome } from './safe-cards.ts';

/** The one position that a search works on. */
export type Layout = {
  readonly columns: Int32Array;
  /** A byte for each cell. */
  cells: number;
  /** Four bits for the height of each suit's foundation. */
  home: number;
  /** For each card that started in a column: that column as it would be with this card on top. */
  readonly upTo: Int32Array;
  lay(piles: readonly Faces[]): void;
  isWon(): boolean;
  height(suit: number): number;
  /** A cell may be given by its own number or by its number as a pile. */
  inCell(cell: number): Code;
  fitsHome(card: Code): boolean;
  /** The same test as the rules make for auto-play: sending such a card home can never cost the game. */
  isSafe(card: Code): boolean;
  /** Takes a step and sends safe cards home, noting every move in `log`. Returns whether any card went home. */
  play(step: Step, log?: Line): boolean;
  playSafeCards(log?: Line): void;
};

export function createLayout(): Layout {
  const {
    alone,
    baseOf,
    cardAt,
    childOf,
    codeOf,
    countOf,
    face,
    lengthened,
    rank,
    runLength,
    shortened,
    sourceOf,
    stepOf,
    suit,
    targetOf,
    topOf,
  } = packed;
  const { FIRST_CELL, HOME, pileNumber } = numbering;
  const allHome = ALL_HOME;
  const columns = new Int32Array(FIRST_CELL);
  const safeCards = safeCardsByHome();
  const upTo = new Int32Array(CARDS.length);
  const layout = {
    columns,
    cells: 0,
    home: 0,
    upTo,
    lay,
    isWon,
    height,
    inCell,
    fitsHome,
    isSafe,
    play,
    playSafeCards,
  };

  function lay(piles: readonly Faces[]): void {
    columns.fill(0);
    layout.cells = layout.home = 0;
    for (const { name, up } of piles) {
      const pile = pileNumber(name);
      for (const card of up) {
        const code = codeOf(card);
        if (pile < FIRST_CELL) upTo[code] = columns[pile] = covered(columns[pile]!, code);
        else put(alone(code, 0), pile, 1);
      }
    }
  }

  function isWon(): boolean {
    return layout.home === allHome;
  }

  function height(ofSuit: number): number {
    return (layout.home >> (ofSuit << 2)) & 15;
  }

  function inCell(pile: number): Code {
    return (layout.cells >> ((pile & 3) << 3)) & 63;
  }

  function fitsHome(card: Code): boolean {
    return rank(card) === height(suit(card)) + 1;
  }

  function isSafe(card: Code): boolean {
    return ((safeCards[layout.home]! >> (suit(card) << 3)) & 63) === card;
  }

  function play(step: Step, log?: Line): boolean {
    move(step, log);
    // No card was safe before, so only a rising foundation or the card just uncovered can change that.
    if (targetOf(step) !== HOME && !isSafe(top(sourceOf(step)))) return false;
    playSafeCards(log);
    return true;
  }

  function playSafeCards(log?: Line): void {
    for (let pile = 0, unchanged = 0; unchanged < HOME;) {
      if (isSafe(top(pile))) {
        move(stepOf(pile, HOME, 1), log);
        unchanged = 0;
      } else {
        pile = pile === HOME - 1 ? 0 : pile + 1;
        unchanged++;
      }
    }
  }

  function top(pile: number): Code {
    return pile < FIRST_CELL ? topOf(columns[pile]!) : inCell(pile);
  }

  function move(step: Step, log: Line | undefined): void {
    const to = targetOf(step);
    const count = countOf(step);
    const source = take(sourceOf(step), count);
    log?.push(noteOf(step, cardAt(source, count - 1), to < FIRST_CELL && columns[to] === 0));
    put(source, to, count);
  }

  /** Returns the pile as it was. */
  function take(pile: number, count: number): Column {
    if (pile < FIRST_CELL) {
      const column = columns[pile]!;
      columns[pile] = count < runLength(column) ? shortened(column, count) : upTo[baseOf(column)]!;
      return column;
    }
    const card = inCell(pile);
    layout.cells ^= card << ((pile & 3) << 3);
    return alone(card, 0);
  }

  function put(source: Column, pile: number, count: number): void {
    if (pile < FIRST_CELL) columns[pile] = lengthened(columns[pile]!, source, count);
    else if (pile < HOME) layout.cells |= topOf(source) << ((pile & 3) << 3);
    else layout.home += 1 << (suit(topOf(source)) << 2);
  }

  /** A column with any card dealt onto it, whether it fits or not. */
  function covered(column: Column, card: Code): Column {
    const fits = childOf(face(topOf(column))) === face(card);
    return fits ? lengthened(column, alone(card, 0), 1) : alone(card, topOf(column));
  }

  return layout;
}
