import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bids, marbles, withRules } from '../../tests/support/toys.ts';
import { BadInput } from './bad-input.ts';
import { Play } from './play.ts';
import { Playhead, replay } from './replay.ts';

const solo = (game = marbles) => new Play(game, { seats: 1, seed: 5 });

function flickAt(play, ...times) {
  for (const time of times) {
    play.advance(time);
    play.send(0, 45);
  }
  return play;
}

describe('a play', () => {
  test('logs legal inputs at the present time, and no others', () => {
    const play = new Play(bids, {});
    play.advance(120.9);
    expect(play.send(1, 4)).toBeUndefined();
    expect(play.send(1, 5)).toBe('already-bid');
    expect(play.send(2, 5)).toBe('no-such-seat');
    expect(() => play.send(0, 'all of it')).toThrow(BadInput);
    expect(play.send(0, 3)).toBeUndefined();
    expect(play.send(0, 3)).toBe('game-over');
    expect(play.outcome).toEqual({ winners: [1], score: 7 });
    expect(play.recording()).toEqual({
      format: 1,
      game: 'bids',
      version: 1,
      setup: {},
      log: [
        [120, 1, 4],
        [120, 0, 3],
      ],
      until: 120,
      assisted: false,
    });
  });

  test('never lets time go back, or run on after the end', () => {
    const play = new Play(bids, {});
    play.advance(500);
    play.advance(100);
    play.send(0, 1);
    play.send(1, 1);
    play.advance(900);
    expect(play.time).toBe(500);
    expect(() => play.advance(Number.NaN)).toThrow(RangeError);
  });

  test('runs the steps that are due while the clock runs, and owes none for the time that it stood still', () => {
    const play = solo();
    expect(play.advance(10_010)).toBe(0);
    play.send(0, 0);
    expect(play.advance(10_110)).toBe(6);
    expect(play.advance(60_000)).toBe(24);
  });

  test('that the clock ends stops at that step, however the frames fall', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 400 })), (frames) => {
        const play = flickAt(solo(), 0, 0, 1010);
        for (const frame of [...frames, 5000]) play.advance(play.time + frame);
        // The last flick comes after step 60, and step 90 falls at 1,500 ms.
        expect(play.time).toBe(1500);
      }),
    );
  });

  test('is rewound to what it would have been without the last input, and is then assisted', () => {
    const play = flickAt(solo(), 100, 300);
    play.advance(450);
    expect(play.rewind(1)).toEqual([[300, 0, 45]]);
    const without = flickAt(solo(), 100);
    without.advance(450);
    expect(play.scene(0)).toEqual(without.scene(0));
    expect(play.recording()).toEqual({ ...without.recording(), assisted: true });
  });

  test('is not assisted by rewinding nothing', () => {
    const play = solo();
    expect(play.rewind(1)).toEqual([]);
    expect(play.recording().assisted).toBe(false);
  });

  test('with two seats has no undo', () => {
    expect(() => new Play(marbles, { seats: 2, seed: 1 }).rewind(1)).toThrow('has no undo');
  });
});

describe('a replay', () => {
  const recording = flickAt(solo(), 100, 100, 700).recording();

  test('uses the version of the rules that it was recorded under', () => {
    const newer = withRules(marbles, { version: 2, refuse: () => 'always' });
    const both = { ...marbles, rules: [newer.rules[0], marbles.rules[0]] };
    expect(replay(both, recording).moves).toBe(3);
    expect(solo(both).send(0, 1)).toBe('always');
  });

  test('asks for a newer release when it has no such rules', () => {
    expect(() => replay(marbles, { ...recording, version: 2 })).toThrow(/needs a newer Pastimery.*version 2/);
  });

  test('names the first illegal move', () => {
    const log = [...recording.log, [700, 0, 1]];
    expect(() => replay(marbles, { ...recording, log })).toThrow(
      'move 4: the rules do not allow it (no-flicks-left)',
    );
  });

  test('gives up on a clock that never stops', () => {
    const endless = withRules(marbles, {
      clock: { stepMs: 1, running: () => true, step() {} },
      outcome() {},
    });
    expect(() => replay(endless, { ...recording, until: 300_000_000_000 })).toThrow(
      'more than 5000000 clock steps',
    );
  });

  test('shows the same position at a time, whichever way it was reached', () => {
    const whole = { ...recording, until: 1200 };
    fc.assert(
      fc.property(fc.array(fc.nat(1300), { minLength: 1 }), (times) => {
        const playhead = new Playhead(marbles, whole);
        const wandered = times.map((time) => playhead.seek(time)).at(-1);
        expect(wandered.scene(0)).toEqual(new Playhead(marbles, whole).seek(times.at(-1)).scene(0));
      }),
    );
  });

  test('can stop between two moves of the same millisecond', () => {
    const playhead = new Playhead(marbles, recording);
    expect([2, 1, 0].map((moves) => playhead.seek(100, moves).scene(0).flicks)).toEqual([2, 1, 0]);
  });
});
