import { clamp } from '../../../../core/maths.ts';
import type { Room } from '../../../../ui/contract.ts';
import { TICKS_PER_SECOND } from '../../rules/flight.ts';
import { gridOf, SAFE_ROWS } from '../../rules/grid.ts';
import type { Scene } from '../../rules/scene.ts';
import { pitchOf } from './sounds.ts';

/** Steps of the scale, a beat to each. A dash is a rest. */
const TUNE = `5 - 6 8 - 7 6 -  5 - 3 - 4 - - -  6 - 7 9 - 8 7 -  6 - 8 - 7 - - -
              10 - 9 8 - 6 8 -  7 - 6 - 5 - 3 -  4 - 6 7 - 6 4 -  5 - - - - - - -`.split(/\s+/);
/** One for each bar of eight beats. */
const BASS = [-5, -2, -4, -1, -5, -3, -1, -5];
const BEAT_TICKS = { calm: 18, tense: 10 };
/** Notes are handed over this many ticks early, so that a late frame does not make a late note. */
const LEAD = 5;
/** The lowest row that a level can start with. */
const CALM_ROW = 8;

/** From 0, while the bubbles are far from the line, to 1 when they are on it. */
export function tensionOf({ design, cells }: Pick<Scene, 'design' | 'cells'>): number {
  const row = gridOf(design).rowOf(cells.replace(/\.+$/, '').length - 1);
  return clamp((row - CALM_ROW) / (SAFE_ROWS - 1 - CALM_ROW), 0, 1);
}

/** It keeps time by the play's own ticks, and so stops with a pause and at the end. */
export class Music {
  readonly #room: Pick<Room, 'music'>;
  #beat = 0;
  #dueAt = 0;

  constructor(room: Pick<Room, 'music'>) {
    this.#room = room;
  }

  /** `now` is in ticks, with their fraction. */
  play(now: number, tension: number): void {
    if (this.#dueAt > now + LEAD) return;
    this.#dueAt = Math.max(this.#dueAt, now);
    const delay = (this.#dueAt - now) / TICKS_PER_SECOND;
    const beat = this.#beat++ % TUNE.length;
    this.#dueAt += BEAT_TICKS.calm + (BEAT_TICKS.tense - BEAT_TICKS.calm) * tension;

    const step = Number(TUNE[beat]);
    if (!Number.isNaN(step)) this.#room.music({ pitch: pitchOf(step), length: 0.55, volume: 0.15, delay });
    // Near the line the bass throbs on every beat.
    if (beat % (tension > 0.6 ? 1 : tension > 0 ? 2 : 4) === 0) {
      const pitch = pitchOf(BASS[Math.floor(beat / 8)]!);
      this.#room.music({
        pitch,
        length: 0.9 - 0.75 * tension,
        volume: 0.2 + 0.15 * tension,
        wave: 'triangle',
        delay,
      });
    }
  }
}
