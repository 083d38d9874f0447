import { expect, test, vi } from 'vitest';
import { classicWar, phases } from '../../../../../../tests/support/classic-wargame.ts';
import { LocalSeats } from './local-seats.ts';

/** Sits down at a play on this device. The computer only ever lets its time run out. */
function seatsAt(play, kept) {
  const watchers = new Set();
  const port = {
    seats: [0, 1],
    notes: { read: () => kept.notes, write: (notes) => (kept.notes = notes) },
    help: { choose: vi.fn(async () => ({ type: 'timeout' })) },
    watch(seat, listener) {
      const show = () => listener(play.scene(seat));
      watchers.add(show);
      show();
      return () => watchers.delete(show);
    },
    async send(seat, input) {
      const refusal = play.send(seat, input);
      for (const show of watchers) show();
      return refusal;
    },
  };
  return new LocalSeats(port, play.scene(null), new AbortController().signal);
}

test('the computer plays at the chosen strength, and a person is asked until they say otherwise', async () => {
  const play = classicWar(['0101 infantry', '0808 infantry'], {
    phases: phases('move 1, move 0'),
    advance: 'choice',
  });
  const kept = {};
  const seats = seatsAt(play, kept);
  await seats.setComputer([1], { 1: 'easy' });
  await vi.waitFor(() => expect(play.scene(0).step).toBe(1));
  expect(seats.port.help.choose.mock.calls).toEqual([[1, seats.ended, 'easy']]);
  expect([0, 1].map((seat) => play.scene(seat).standing.ask)).toEqual([true, false]);

  await seats.setStanding(0, { ...play.scene(0).standing, ask: false });
  seatsAt(play, kept).rouse();
  expect([play.scene(0).standing.ask, kept.notes.strengths]).toEqual([false, { 1: 'easy' }]);
});
