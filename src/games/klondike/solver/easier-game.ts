import { lowestBit } from '../../../core/maths.ts';
import { bitOf, EVERY_KIND, MAJOR, suitFrom } from './bits.ts';
import { countKings } from './foundation-heights.ts';
import { COLUMN_STATES, type Deal, State } from './state.ts';
import { StockCards } from './stock.ts';

const MOST_IN_COLUMNS = 28;
const UNKNOWN = 1 << 30;

/**
 * Solves an easier game, in which the open cards and the stock may be laid out afresh before each base moves.
 * Every real win is a win there too, so where it is lost so is the real game. Its positions differ only in
 * how far each column is dug out, and they are few.
 */
export class EasierGame {
  work = 0;
  /** By `State.columns`, the last stock found to be hopeless and the last found hopeful. More stock never hurts. */
  readonly #lost = new Int32Array(COLUMN_STATES);
  readonly #winnable = new Int32Array(COLUMN_STATES);
  readonly #line = Array.from({ length: MOST_IN_COLUMNS + 1 }, () => new State());
  readonly #stock = new StockCards();
  readonly #lifted = new State();

  forget(): void {
    this.work = 0;
    this.#lost.fill(0);
    this.#winnable.fill(UNKNOWN);
  }

  isKnownLost({ columns, stock }: State): boolean {
    return ((stock | UNKNOWN) & ~this.#lost[columns]!) === 0;
  }

  canBeWon(deal: Deal, state: State): boolean {
    this.#stock.findAll(deal, state);
    this.#line[0]!.copy(state);
    return this.#digsOut(deal, 0);
  }

  #digsOut(deal: Deal, depth: number): boolean {
    const state = this.#line[depth]!;
    if (state.columns === 0 || (this.#winnable[state.columns]! & ~state.stock) === 0) return true;
    if (this.isKnownLost(state)) return false;
    for (let kinds = state.baseMinor | state.baseMajor; kinds !== 0; kinds &= kinds - 1) {
      const kind = lowestBit(kinds);
      if (
        (state.baseMinor & bitOf(kind) && this.#digsOutAfter(deal, depth, kind)) ||
        (state.baseMajor & bitOf(kind) && this.#digsOutAfter(deal, depth, MAJOR + kind))
      ) {
        this.#winnable[state.columns] = state.stock;
        return true;
      }
    }
    this.#lost[state.columns] = state.stock | UNKNOWN;
    return false;
  }

  #digsOutAfter(deal: Deal, depth: number, base: number): boolean {
    const state = this.#line[depth]!;
    const next = this.#line[depth + 1]!.copy(state);
    next.openBase(deal, base);
    return !this.isKnownLost(next) && this.#canLift(state, base) && this.#digsOut(deal, depth + 1);
  }

  /** Whether the cards have a layout once this base has left, before the card under it is turned up. */
  #canLift(state: State, base: number): boolean {
    this.work++;
    const lifted = this.#lifted.copy(state);
    lifted.toggleBase(base);
    lifted.toggleOpen(base);
    const barredMinor = barredFromHome(lifted.openMinor | this.#stock.minor);
    const barredMajor = barredFromHome(lifted.openMajor | this.#stock.major);
    return this.#hasLayout(
      lifted.openMinor & barredMinor,
      lifted.openMajor & barredMajor,
      barredMinor,
      barredMajor,
    );
  }

  /** Finds parents for the loose cards, lowest first. A card kept from home bars the rest of its suit. */
  #hasLayout(looseMinor: number, looseMajor: number, barredMinor: number, barredMajor: number): boolean {
    const { openMinor, openMajor, baseMinor, baseMajor, kingPlaces } = this.#lifted;
    const upMinor = looseMinor | baseMinor;
    const upMajor = looseMajor | baseMajor;
    const lacksOne = ((looseMinor | looseMajor) << 2) & ~(upMinor | upMajor);
    const lacksSecond = ((looseMinor & looseMajor) << 2) & ~(upMinor & upMajor);
    const lacking = (lacksOne | lacksSecond) & EVERY_KIND;
    if (lacking === 0) return countKings(looseMinor, looseMajor) <= kingPlaces;

    const parent = lacking & -lacking;
    const minor = parent & (openMinor | this.#stock.minor) & ~looseMinor;
    const major = parent & (openMajor | this.#stock.major) & ~looseMajor;
    // A parent that could not go home anyway costs nothing.
    if (minor & barredMinor) return this.#hasLayout(looseMinor | minor, looseMajor, barredMinor, barredMajor);
    if (major & barredMajor) return this.#hasLayout(looseMinor, looseMajor | major, barredMinor, barredMajor);
    const suit = suitFrom(lowestBit(parent));
    return (
      (minor !== 0 &&
        this.#hasLayout(
          looseMinor | minor | (openMinor & suit),
          looseMajor,
          barredMinor | suit,
          barredMajor,
        )) ||
      (major !== 0 &&
        this.#hasLayout(looseMinor, looseMajor | major | (openMajor & suit), barredMinor, barredMajor | suit))
    );
  }
}

/** In each of a word's two suits, the cards from the first that is not at hand. */
function barredFromHome(available: number): number {
  const black = suitFrom(0) & ~available;
  const red = suitFrom(1) & ~available;
  return (suitFrom(0) & -(black & -black)) | (suitFrom(1) & -(red & -red));
}
