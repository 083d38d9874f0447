import type { Outcome, Seat } from '../../../core/contract.ts';
import type { Difficulty } from '../../../core/difficulty.ts';
import { Board } from './board.ts';
import { openingOf } from './modes.ts';
import type { DuelScene } from './scene.ts';
import type { DuelSetup } from './setup.ts';

/** Two boards on one clock. What falls from each goes to the other. */
export class Duel {
  /** By seat. Each has one cannon. */
  readonly boards: readonly [Board, Board];
  readonly #computer: Difficulty | undefined;

  private constructor(first: Board, second: Board, computer: Difficulty | undefined) {
    this.boards = [first, second];
    this.#computer = computer;
  }

  static dealt({ opening, seeds, computer }: DuelSetup): Duel {
    const design = openingOf('duel', opening);
    return new Duel(Board.dealt(design, seeds[0]), Board.dealt(design, seeds[1]), computer);
  }

  static imagined({ boards, computer }: DuelScene): Duel {
    return new Duel(Board.imagined(boards[0]), Board.imagined(boards[1]), computer);
  }

  copy(): Duel {
    return new Duel(this.boards[0].copy(), this.boards[1].copy(), this.#computer);
  }

  get isOver(): boolean {
    return this.boards[0].status !== 'playing';
  }

  /** Nobody, if it is a draw. */
  get winners(): Seat[] {
    return [0, 1].filter((seat) => this.boards[seat]!.status === 'won');
  }

  /** A loss to the computer has no winner, as a lost solitaire has none, so that it is not counted as the player's win. */
  get outcome(): Outcome | undefined {
    if (!this.isOver) return undefined;
    const winners = this.winners.filter((seat) => seat === 0 || !this.#computer);
    return { winners, score: this.boards[winners[0] ?? 0]!.score };
  }

  scene(seat: Seat | null): DuelScene {
    const [first, second] = this.boards;
    return {
      seat,
      boards: [first.scene(seat === 0 ? 0 : null), second.scene(seat === 1 ? 0 : null)],
      ...(this.#computer && { computer: this.#computer }),
    };
  }

  fire(seat: Seat, aim: number): void {
    this.boards[seat]!.fire(0, aim);
  }

  /** Both boards move before either is judged, so that neither seat is favoured. */
  tick(): void {
    const [first, second] = this.boards;
    first.tick();
    second.tick();
    second.expect(first.justDropped());
    first.expect(second.justDropped());
    if (first.status === 'won' && second.status === 'won') {
      first.status = second.status = 'drawn';
    } else if (first.status === 'playing' || second.status === 'playing') {
      const [ended, other] = first.status === 'playing' ? [second, first] : [first, second];
      if (ended.status !== 'playing') other.status = ended.status === 'won' ? 'beaten' : 'won';
    }
  }
}
