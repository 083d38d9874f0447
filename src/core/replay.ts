import { phrase } from './language.ts';
import { BadInput, quote } from './bad-input.ts';
import type { Game, Recording, Rules } from './contract.ts';
import { Play } from './play.ts';
import { aboutMove, rulesOf } from './recording.ts';

/** About 23 hours of motion at 60 steps a second. A short file could otherwise ask for years of it. */
const MAX_STEPS = 5_000_000;
const STEPS_BETWEEN_CHECKS = 100_000;

/** Plays a recording through to where it stops. Throws `BadInput` at the first thing that the rules do not allow. */
export function replay(game: Game, recording: Recording): Play {
  return new Playhead(game, recording).seek(recording.until);
}

/** A recording as a coach sees it, secrets and all. */
export type Retraced<Setup, Input, State> = {
  readonly setup: Setup;
  readonly inputs: readonly Input[];
  /** By default, at the recording's end. Asking for a later one moves the same state on, so copy one to keep it. */
  stateAfter(inputs?: number): State;
};

/**
 * The replay for a game's own code, which may see its state. It runs under the recording's version of the rules.
 * All versions are made from the same code, so the caller can name their types.
 */
export function retrace<Setup, Input, State>(
  game: Game,
  recording: Recording,
): Retraced<Setup, Input, State> {
  const rules = rulesOf(game, recording.version);
  let state: unknown;
  // A play gives its state to nobody, but its rules make it.
  const watched: Rules = { ...rules, start: (setup) => (state = rules.start(setup)) };
  const playhead = new Playhead({ ...game, rules: [watched] }, recording);
  const retraced: Retraced<unknown, unknown, unknown> = {
    setup: playhead.seek(0, 0).setup,
    inputs: recording.log.map(([, , input]) => rules.parseInput(input)),
    stateAfter(inputs) {
      playhead.seek(recording.until, inputs);
      return state;
    },
  };
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a game does not tell the platform its state's type.
  return retraced as Retraced<Setup, Input, State>;
}

/** A position in a recording. Going forwards continues the play; going back starts it again, or from its history. */
export class Playhead {
  readonly #game: Game;
  readonly #recording: Recording;
  readonly #strideMs: number;
  #play: Play;
  #steps = 0;

  constructor(game: Game, recording: Recording) {
    if (recording.game !== game.id) {
      throw new BadInput(
        phrase('it is a play of {game}, not of {id}', { game: quote(recording.game), id: game.id }),
        ['game'],
      );
    }
    this.#game = game;
    this.#recording = recording;
    this.#strideMs = (rulesOf(game, recording.version).clock?.stepMs ?? Infinity) * STEPS_BETWEEN_CHECKS;
    this.#play = this.#start();
  }

  /** The play as it stood at `time`. Several moves can share a millisecond, so `moves` may stop it sooner. */
  seek(time: number, moves: number = Infinity): Play {
    if (time < this.#play.time || moves < this.#play.moves) this.#goBack(time, moves);
    const play = this.#play;
    while (play.moves < moves) {
      const index = play.moves;
      const entry = this.#recording.log[index];
      if (!entry || entry[0] > time) break;
      const [at, seat, input] = entry;
      try {
        this.#advance(at);
        const refusal = play.send(seat, input);
        if (refusal !== undefined)
          throw new BadInput(phrase('the rules do not allow it ({refusal})', { refusal }));
      } catch (error) {
        throw aboutMove(index, error);
      }
    }
    this.#advance(Math.min(time, this.#recording.log[play.moves]?.[0] ?? this.#recording.until));
    return play;
  }

  #goBack(time: number, moves: number): void {
    const play = this.#play;
    if (!play.hasHistory) return void (this.#play = this.#start());
    play.returnTo(Math.min(moves, play.moves, this.#recording.log.findLastIndex(([at]) => at <= time) + 1));
  }

  #start(): Play {
    const play = new Play(this.#game, this.#recording.setup, this.#recording.version);
    if (this.#recording.assisted) play.markAssisted();
    this.#steps = 0;
    return play;
  }

  #advance(time: number): void {
    const play = this.#play;
    while (play.running && play.time + this.#strideMs < time)
      this.#count(play.advance(play.time + this.#strideMs));
    this.#count(play.advance(time));
  }

  #count(steps: number): void {
    this.#steps += steps;
    if (this.#steps > MAX_STEPS)
      throw new BadInput(phrase('it runs for more than {most} clock steps', { most: MAX_STEPS }));
  }
}
