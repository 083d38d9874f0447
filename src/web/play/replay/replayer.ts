import { signal } from '@preact/signals';
import type { Game, Recording } from '../../../core/contract.ts';
import type { Json } from '../../../core/json.ts';
import { clamp } from '../../../core/maths.ts';
import type { Play } from '../../../core/play.ts';
import { Playhead } from '../../../core/replay.ts';
import type { Port } from '../../../ui/contract.ts';
import type { Site } from '../../base/site.ts';
import { Audience, stepFraction } from '../live/audience.ts';
import { historyOf } from '../live/history.ts';

/** A frame that comes late, as after a hidden tab, must not skip the game. */
const LONGEST_FRAME_MS = 250;

/** Plays a recording back through a port, at any speed and from any point. */
export class Replayer {
  readonly port: Port;
  readonly recording: Recording;
  readonly time = signal(0);
  readonly moves = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly #playhead: Playhead;
  readonly #audience = new Audience((seat) => this.#play.scene(seat));
  #play: Play;
  #frame = 0;
  /** The view's own slow motion, on top of the speed that the viewer chose. */
  #pace = 1;

  constructor(game: Game, recording: Recording, help?: Port['help']) {
    this.recording = recording;
    this.#playhead = new Playhead(game, recording);
    this.#play = this.#playhead.seek(0, 0);
    this.port = {
      seats: [],
      watch: (seat, listener) => this.#audience.watch(seat, listener),
      ...historyOf(() => this.#play),
      ...(help && { help }),
      send: () => Promise.resolve('only-watching'),
      time: () => this.time.peek(),
      clock: { between: () => stepFraction(game, this.time.peek()), pace: (rate) => (this.#pace = rate) },
    };
  }

  /** What a spectator sees now. */
  get scene(): Json {
    return this.#play.scene(null);
  }

  /** From the end, it starts again. */
  play(): void {
    if (this.#atEnd) this.seek(0, 0);
    this.pause();
    this.playing.value = true;
    let last: number | undefined;
    const next = (now: number): void => {
      this.seek(
        this.time.peek() + Math.min(now - (last ?? now), LONGEST_FRAME_MS) * this.speed.peek() * this.#pace,
      );
      last = now;
      if (this.#atEnd) this.pause();
      else this.#frame = requestAnimationFrame(next);
    };
    this.#frame = requestAnimationFrame(next);
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    this.playing.value = false;
  }

  seek(time: number, moves?: number): void {
    const before = { play: this.#play, moves: this.#play.moves, running: this.#play.running };
    this.time.value = Math.min(time, this.recording.until);
    this.#play = this.#playhead.seek(this.time.peek(), moves);
    this.moves.value = this.#play.moves;
    if (this.#play !== before.play || this.#play.moves !== before.moves || before.running)
      this.#audience.show();
  }

  /** Stops, one move on or one back. */
  step(by: 1 | -1): void {
    this.pause();
    const { log } = this.recording;
    const moves = clamp(this.moves.peek() + by, 0, log.length);
    this.seek(log[moves - 1]?.[0] ?? 0, moves);
  }

  get #atEnd(): boolean {
    return this.time.peek() >= this.recording.until && this.moves.peek() === this.recording.log.length;
  }
}

/** The coach's help with a play that is over. It takes no move back. */
export function helpAfterPlay(site: Site, game: Game, recording: Recording): NonNullable<Port['help']> {
  const past = new Playhead(game, recording);
  return {
    ask: (question, cancelled) => site.workers.run((jobs) => jobs.coach(recording, question), cancelled),
    choose: () => Promise.resolve(undefined),
    rewind: () => undefined,
    sceneAfter: (seat, inputs) => past.seek(Infinity, inputs).scene(seat),
  };
}
