import { expect, test } from 'vitest';
import { SONGS } from './songs.ts';

test.each(Object.entries(SONGS))(
  'each bar of the %s’s music is whole, and its tune has a chord to each',
  (_, song) => {
    const parts = song.parts.map(({ notes }) =>
      notes.split('|').map((bar) => bar.trim().split(/\s+/).length),
    );
    expect(parts[0]).toEqual(song.chords.map(() => song.beatsInBar));
    for (const [beats] of parts) expect(song.beatsInBar % beats).toBe(0);
  },
);
