import type { Json } from '../../../core/json.ts';
import type { Match } from '../match/match.ts';
import type { Services } from './services.ts';

const RETRY_MS = { first: 1000, longest: 60_000 };

/**
 * Plays the places of a match that no person does. It passes only if its own choice is of no use: while the server is
 * busy or a worker fails, it keeps its turn and tries again.
 */
export class Computer {
  readonly #match: Match;
  readonly #services: Services;
  readonly #inRound: (task: () => void) => void;
  readonly #thinking = new Set<number>();
  #retryMs = RETRY_MS.first;

  /** `inRound` runs a task in the referee's next round, which saves its moves and then calls `think`. */
  constructor(match: Match, services: Services, inRound: (task: () => void) => void) {
    [this.#match, this.#services, this.#inRound] = [match, services, inRound];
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
    const inputs = await this.#choose(place).catch((error: unknown) => {
      void this.#services.report(error);
      return [];
    });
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
    const chosen = await this.#services.choose(
      row.game,
      JSON.stringify(plays[0]!.play.scene(place)),
      strength,
    );
    return chosen ? [chosen.choice === undefined ? undefined : JSON.parse(chosen.choice), game.timeout] : [];
  }
}
