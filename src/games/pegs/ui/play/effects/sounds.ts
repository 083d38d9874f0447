import { jingle, pitchOf, type Song } from '../../../../../ui/music.ts';
import type { Effect } from '../../../../../ui/sound.ts';
import type { Flight } from '../../../rules/scene.ts';
import type { Power } from '../../../rules/setup.ts';

/** Each peg of a shot chimes a note higher in the music's key, for this many notes. */
const CHIMES = 20;

export function chime(song: Song, earlierHits: number): Effect {
  const step = Math.min(earlierHits, CHIMES);
  const pitch = pitchOf(song, step) * (song.root < 230 ? 2 : 1);
  return { pitch, length: 0.45, volume: 0.55 - step * 0.016, voice: 'marimba' };
}

export const JINGLES = {
  trick: (song) => jingle(song, 'bell', [7, 11, 14, 16], 0.06, 0.3),
  freeBall: (song) => jingle(song, 'pluck', [7, 9, 11, 14], 0.08),
  multiplier: (song) => jingle(song, 'reed', [4, 7, 11], 0.07, 0.22),
  goal: (song) => [
    ...jingle(song, 'bell', [7, 9, 11, 14, 16, 18, 21], 0.05, 0.25),
    ...jingle(song, 'pad', [0, 4, 7, 9], 0, 0.2).map((note) => ({ ...note, length: 1.6 })),
    { pitch: 6000, length: 0.9, volume: 0.1, wave: 'noise', slide: -4 },
  ],
  fanfare: (song) => [
    ...jingle(song, 'reed', [4, 4, 7, 9, 11, 9, 11, 14], 0.13, 0.26),
    ...jingle(song, 'bass', [-7, -3, -5, -3, -7], 0.2275, 0.45),
  ],
} satisfies Record<string, (song: Song) => Effect[]>;

export const SOUNDS = {
  launch: [
    { pitch: 170, length: 0.22, volume: 0.9, voice: 'drum', slide: -1.1 },
    { pitch: 900, length: 0.1, volume: 0.18, wave: 'noise', slide: -10 },
  ],
  knock: [{ pitch: 210, length: 0.04, volume: 0.3, wave: 'triangle' }],
  pop: [{ pitch: 620, length: 0.04, volume: 0.3, slide: 9 }],
  bumped: [{ pitch: 180, length: 0.22, volume: 0.6, voice: 'pluck', slide: 3.5 }],
  portal: [
    { pitch: 900, length: 0.12, volume: 0.25, slide: -11 },
    { pitch: 250, length: 0.16, volume: 0.25, slide: 11, delay: 0.1 },
  ],
  /** A roll on the drum, which swells. */
  suspense: Array.from({ length: 22 }, (_, beat) => ({
    pitch: 105 + beat,
    length: 0.12,
    volume: 0.2 + beat * 0.025,
    voice: 'drum',
    delay: beat * 0.06,
  })),
} satisfies Record<string, Effect[]>;

export const POWER_SOUNDS: Record<Power, Effect> = {
  blast: { pitch: 90, length: 0.45, volume: 0.6, wave: 'noise', slide: -0.2 },
  ghost: { pitch: 420, length: 0.5, volume: 0.4, slide: 1.4 },
  twin: { pitch: 520, length: 0.3, volume: 0.5, voice: 'pluck', slide: 3.4 },
  fire: { pitch: 300, length: 0.6, volume: 0.35, wave: 'noise', slide: 3 },
  lightning: { pitch: 4200, length: 0.3, volume: 0.3, wave: 'noise', slide: -24 },
  guide: { pitch: 1320, length: 0.9, volume: 0.3, voice: 'bell' },
};

/** A ball that rolls or rests touches something in every tick. */
export function isHardKnock(before: Flight | null, after: Flight | null): boolean {
  return before !== null && after !== null && Math.hypot(after.vx - before.vx, after.vy - before.vy) > 120;
}
