import { BadInput } from '../../core/bad-input.ts';
import type { Json } from '../../core/json.ts';
import type { Club } from '../base/club.ts';
import { Refused } from '../base/refused.ts';
import type { Match } from './match.ts';

const RETRY_MS = { first: 1000, longest: 60_000 };

/**
 * Plays the places of a match that no person does. It passes only if its own choice is of no use: while the server is
 * busy or a worker fails, it keeps its turn and tries again.
 */
export class Computer {
  readonly #match: Match;
  readonly #club: Club;
  readonly #inRound: (task: () => void) => void;
  readonly #thinking = new Set<number>();
  #retryMs = RETRY_MS.first;

  /** `inRound` runs a task in the referee's next round, which saves its moves and then calls `think`. */
  constructor(match: Match, club: Club, inRound: (task: () => void) => void) {
    [this.#match, this.#club, this.#inRound] = [match, club, inRound];
  }

  get isThinking(): boolean {
    return this.#thinking.size > 0;
  }

  think(): void {
    for (const { place } of this.#match.automatic) if (!this.#thinking.has(place)) void this.#play(place);
  }

  async #play(place: number): Promise<void> {
    const [match, { turn }] = [this.#match, this.#match.row];
    this.#thinking.add(place);
    const inputs = await this.#choose(place);
    this.#inRound(() => {
      const isDue = match.row.turn === turn && match.places[place]!.awaited === 1;
      const isDone =
        !isDue ||
        inputs.some((input) => input !== undefined && match.move(place, input, Date.now()) === undefined);
      const release = (): void => void this.#thinking.delete(place);
      if (isDone) release();
      else setTimeout(() => this.#inRound(release), this.#retryMs).unref();
      this.#retryMs = isDone ? RETRY_MS.first : Math.min(RETRY_MS.longest, 2 * this.#retryMs);
    });
  }

  /** The inputs to try, in order. There are none if the choice has to be made again. */
  async #choose(place: number): Promise<(Json | undefined)[]> {
    const { game, row, plays, places } = this.#match;
    const strength = game.strengths?.[places[place]!.computer - 1];
    const { workers, log } = this.#club;
    try {
      return [
        await workers.run(row.code, 'choose', row.game, plays[0]!.play.scene(place), strength),
        game.timeout,
      ];
    } catch (error) {
      if (!(error instanceof Refused))
        log.error({ err: error, game: row.game }, 'the computer could not choose a move');
      return error instanceof BadInput ? [game.timeout] : [];
    }
  }
}
