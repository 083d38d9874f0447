import type { Room } from './contract.ts';
import type { Effect, Voice } from './sound.ts';

export type Part = {
  /** A shaker is a hiss, and takes no pitch from its notes. */
  readonly voice: Voice | 'shaker';
  readonly volume: number;
  /**
   * One word to a beat, over and over. A number is a step of the scale, `0+2+4` a chord, `-` holds the note before,
   * and `.` is a rest. Bar lines (`|`) are for the reader.
   */
  readonly notes: string;
  /** How many octaves above the root. */
  readonly octave?: number;
  /** Whether its steps count from the bar's chord, as an accompaniment's do. */
  readonly follows?: boolean;
  /** It joins in only above this tension. */
  readonly above?: number;
};

export type Song = {
  /** In hertz. */
  readonly root: number;
  /** In semitones above the root. */
  readonly scale: readonly number[];
  /** In seconds, when all is calm. */
  readonly beat: number;
  readonly beatsInBar: number;
  /** The step that each bar's chord stands on. */
  readonly chords: readonly number[];
  readonly parts: readonly Part[];
};

export const MAJOR = [0, 2, 4, 5, 7, 9, 11];
export const MINOR = [0, 2, 3, 5, 7, 8, 10];
export const DORIAN = [0, 2, 3, 5, 7, 9, 10];
export const LYDIAN = [0, 2, 4, 6, 7, 9, 11];
export const MIXOLYDIAN = [0, 2, 4, 5, 7, 9, 10];

/** In seconds. Notes are handed over early, so that a late timer does not make a late note. */
const LEAD = 0.3;
const TIMER_MS = 120;
/** At full tension a beat is this much shorter. */
const HURRY = 0.25;
/** Seconds for which a struck note sounds on after its beats. */
const RINGS: Partial<Record<Voice, number>> = { bell: 1, marimba: 0.35, pluck: 0.45, bass: 0.3 };

/** Steps may be negative. */
export function pitchOf({ root, scale }: Pick<Song, 'root' | 'scale'>, step: number): number {
  const octave = Math.floor(step / scale.length);
  return root * 2 ** (octave + scale[step - octave * scale.length]! / 12);
}

/** Steps of a song's scale, one after another. The last is held. */
export function jingle(
  song: Song,
  voice: Voice,
  steps: readonly number[],
  gap: number,
  volume = 0.35,
): Effect[] {
  return steps.map((step, index) => ({
    pitch: pitchOf(song, step),
    length: index === steps.length - 1 ? 0.9 : 2 * gap + 0.1,
    delay: index * gap,
    volume,
    voice,
  }));
}

/** Turns a song into notes. It reads no clock. */
export class Sequencer {
  readonly #song: Song;
  readonly #words: readonly (readonly string[])[];
  #beat = 0;
  #dueAt = 0;

  constructor(song: Song) {
    this.#song = song;
    this.#words = song.parts.map(({ notes }) => notes.trim().split(/[\s|]+/));
  }

  /** The notes that fall due soon after `now`, in seconds. Tension, from 0 to 1, hurries them. A gap is a pause. */
  notesAt(now: number, tension: number): Effect[] {
    const notes: Effect[] = [];
    const seconds = this.#song.beat * (1 - HURRY * tension);
    for (this.#dueAt = Math.max(this.#dueAt, now); this.#dueAt < now + LEAD; this.#dueAt += seconds) {
      this.#song.parts.forEach((part, index) => {
        if (tension <= (part.above ?? -1)) return;
        for (const note of this.#notesOf(part, this.#words[index]!, seconds))
          notes.push({ ...note, delay: this.#dueAt - now });
      });
      this.#beat++;
    }
    return notes;
  }

  #notesOf(
    { voice, volume, octave = 0, follows }: Part,
    words: readonly string[],
    seconds: number,
  ): Effect[] {
    const { chords, beatsInBar } = this.#song;
    const at = this.#beat % words.length;
    if (words[at] === '-' || words[at] === '.') return [];
    if (voice === 'shaker') return [{ pitch: 7000, length: 0.04, volume: volume / 5, wave: 'noise' }];
    if (voice === 'drum') return [{ pitch: 130, length: 0.2, volume, slide: -0.9, voice }];
    let beats = 1;
    while (words[at + beats] === '-') beats++;
    const from = follows ? chords[Math.floor(this.#beat / beatsInBar) % chords.length]! : 0;
    return words[at]!.split('+').map((step) => ({
      pitch: pitchOf(this.#song, from + Number(step)) * 2 ** octave,
      length: beats * seconds + (RINGS[voice] ?? 0),
      volume,
      voice,
    }));
  }
}

/** Plays until `ended`. It waits while `tension` gives nothing, or the field is paused or out of sight. */
export function playSong(
  song: Song,
  field: HTMLElement,
  room: Pick<Room, 'music'>,
  tension: () => number | undefined,
  ended: AbortSignal,
): void {
  const sequencer = new Sequencer(song);
  const timer = setInterval(() => {
    const level = document.hidden || field.closest('[inert]') ? undefined : tension();
    if (level !== undefined)
      for (const note of sequencer.notesAt(performance.now() / 1000, level)) room.music(note);
  }, TIMER_MS);
  ended.addEventListener('abort', () => clearInterval(timer));
}
