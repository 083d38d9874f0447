import { signal } from '@preact/signals';
import type { Beat } from './playback.ts';

/** A frame that comes late, as after a hidden tab, must not skip the playback. */
const LONGEST_FRAME_MS = 100;

/** Runs a playback in time. */
export class PlaybackClock {
  readonly beat = signal<Beat | undefined>(undefined);
  /** How much of the beat has gone, from 0 to 1. */
  readonly share = signal(0);
  #beats: readonly Beat[] = [];
  #frame = 0;
  #ended: (() => void) | undefined;

  /** Resolves when the playback ends or is stopped. `ended` is called at that very moment. */
  play(beats: readonly Beat[], ended: () => void): Promise<void> {
    this.stop();
    this.#beats = beats;
    let [index, ms] = [0, 0];
    let last: number | undefined;
    const next = (now?: number): void => {
      ms += Math.min(now === undefined ? 0 : now - (last ?? now), LONGEST_FRAME_MS);
      last = now;
      while (ms >= (this.#beats[index]?.ms ?? Infinity)) ms -= this.#beats[index++]!.ms;
      const beat = this.#beats[index];
      if (!beat) return this.stop();
      this.share.value = ms / beat.ms;
      this.beat.value = beat;
      this.#frame = requestAnimationFrame(next);
    };
    return new Promise((resolve) => {
      this.#ended = () => resolve(ended());
      next();
    });
  }

  /** For a playback that is running. */
  extend(beats: readonly Beat[]): void {
    this.#beats = [...this.#beats, ...beats];
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.beat.value = undefined;
    this.#ended?.();
    this.#ended = undefined;
  }
}
