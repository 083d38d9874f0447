// Turns a search's line into inputs, by playing it under the real rules.
import type { Card } from '../card.ts';
import type { Input } from '../moves.ts';
import type { RuledTerms } from '../patience.ts';
import { kindOf, type Pile, pileNamed, type PileName, pileShowing, pilesOfKind } from '../piles.ts';
import type { Position } from '../position.ts';
import { homeFor } from '../refuse.ts';
import { FACES, JOINS, type Laws, lawsOf } from './laws.ts';
import * as steps from './step.ts';
import { talonOf } from './talon.ts';

/** With `clearsTalon`, the line leaves out the cards of the talon that go home alone, and any draws at its end. */
export function spell(
  start: Position<RuledTerms>,
  line: readonly steps.Step[],
  clearsTalon: boolean,
): Input[] {
  return new Speller(start, clearsTalon).spell(line);
}

class Speller {
  readonly #position: Position<RuledTerms>;
  readonly #laws: Laws;
  readonly #talon: readonly Card[];
  readonly #tableau: readonly Pile[];
  readonly #clearsTalon: boolean;
  readonly #inputs: Input[] = [];

  constructor(start: Position<RuledTerms>, clearsTalon: boolean) {
    this.#position = start.copy();
    this.#laws = lawsOf(start.terms);
    this.#talon = talonOf(start.piles).cards;
    this.#tableau = this.#position.piles.filter(({ name }) => ['column', 'place'].includes(kindOf(name)));
    this.#clearsTalon = clearsTalon;
  }

  spell(line: readonly steps.Step[]): Input[] {
    this.#clearLoneCards();
    for (const step of line) if (this.#isPlaying()) this.#play(step);
    for (let draws = 0; this.#clearsTalon && this.#isPlaying() && draws < this.#talon.length; draws++)
      this.#draw();
    if (this.#position.status !== 'won') throw new Error('the solver gave a solution that does not win');
    return this.#inputs;
  }

  #play(step: steps.Step): void {
    const [from, to] = [steps.sourceOf(step), steps.targetOf(step)];
    if (from === steps.DRAW) return this.#draw();
    const card = this.#free(from, steps.detailOf(step), to !== steps.STOCK && this.#clearsTalon);
    const { patience, piles } = this.#position;
    const detail = steps.partnerDetailOf(step);
    if (to === steps.HOME) this.#move(card, homeFor(patience, this.#position.scene(), card));
    else if (to === steps.STOCK) this.#move(card, 'stock');
    else if (detail > 0) this.#move(card, pileShowing(piles, this.#free(to, detail, false, card))!.name);
    else if (to === steps.CELL) this.#move(card, this.#vacant('cell')[0]!.name);
    else this.#carry(card, this.#tableau[to]!);
    this.#clearLoneCards();
  }

  /** The card at one end of a step. */
  #free(from: number, detail: number, fromStock: boolean, except?: Card): Card {
    const { piles } = this.#position;
    if (from === steps.RESERVE) return this.#top('reserve')!;
    if (from === steps.CELL || from === steps.HOME) {
      return pilesOfKind(piles, from === steps.CELL ? 'cell' : 'foundation')
        .flatMap(({ up }) => up.slice(-1))
        .find((card) => card !== except && this.#laws.faceOf(card) === detail)!;
    }
    if (from !== steps.TALON) return this.#tableau[from]!.up.at(-detail)!;

    const card = this.#talon[detail]!;
    const isFree = (): boolean => this.#top('waste') === card || (fromStock && this.#top('stock') === card);
    for (let draws = 0; !isFree(); draws++) {
      if (draws > 2 * this.#talon.length) throw new Error(`the solver wants ${card}, which is never drawn`);
      this.#draw();
    }
    return card;
  }

  /** A search may move at once an ordered run that the rules move in parts, by way of the cells and the spaces. */
  #carry(card: Card, to: Pile): void {
    const { links, build, faceOf } = this.#laws;
    const { up } = pileShowing(this.#position.piles, card)!;
    const run = up.slice(up.indexOf(card));
    const parts = run.filter(
      (one, index) => index === 0 || !(links[faceOf(run[index - 1]!) * FACES + faceOf(one)]! & JOINS),
    );
    const spaces = this.#vacant('column').filter((pile) => pile !== to);
    this.#carryParts(build?.groups === 'any' ? [card] : parts, to, spaces);
  }

  /** Each part goes by its lowest-lying card, and the lowest part comes first. */
  #carryParts(parts: readonly Card[], to: Pile, spaces: readonly Pile[]): void {
    const [first, ...rest] = parts;
    const cells = this.#laws.build?.groups === 'one-card' ? this.#vacant('cell') : [];
    const room = [...cells, ...spaces];
    if (rest.length <= room.length) {
      for (const [index, part] of rest.toReversed().entries()) this.#move(part, room[index]!.name);
      for (const part of [first!, ...rest]) this.#move(part, to.name);
      return;
    }
    const [aside, ...others] = spaces;
    const upper = parts.slice(-(parts.length >> 1));
    this.#carryParts(upper, aside!, others);
    this.#carryParts(parts.slice(0, -upper.length), to, others);
    this.#carryParts(upper, to, others);
  }

  #draw(): void {
    this.#make({ kind: 'draw' });
    this.#clearLoneCards();
  }

  #clearLoneCards(): void {
    const { alone, faceOf } = this.#laws;
    while (this.#clearsTalon && this.#isPlaying()) {
      const card = [this.#top('waste'), this.#top('stock')].find(
        (top) => top && (faceOf(top) & 15) === alone,
      );
      if (!card) return;
      this.#move(card, 'foundation');
    }
  }

  #move(card: Card, to: PileName): void {
    this.#make({ kind: 'move', card, to });
  }

  #make(input: Input): void {
    const refusal = this.#position.attempt(input);
    if (refusal) throw new Error(`the solver gave a move that the rules do not allow (${refusal})`);
    this.#inputs.push(input);
  }

  #isPlaying(): boolean {
    return this.#position.status === 'playing';
  }

  #top(name: PileName): Card | undefined {
    return pileNamed(this.#position.piles, name)?.up.at(-1);
  }

  #vacant(kind: 'cell' | 'column'): Pile[] {
    return pilesOfKind(this.#position.piles, kind).filter(({ up }) => up.length === 0);
  }
}
