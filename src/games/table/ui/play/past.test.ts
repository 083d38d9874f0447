import { expect, test, vi } from 'vitest';
import { at, BLUE, playOn, RED, SECRETIVE, tableWith } from '../../../../../tests/support/table-play.ts';
import { worded } from '../../../../core/language.ts';
import { LocalPlay } from '../../../../web/play/live/local-play.ts';
import { piecesOf } from '../../rules/scene.ts';
import { LogBook } from './log-book.ts';
import { Past } from './past.ts';
import { Seats } from './seats.ts';

const portOf = (table) => new LocalPlay({ play: playOn(table) }, { now: () => 0, changed() {} }).port;

function sceneOf(port, seat) {
  let seen;
  port.watch(seat, (scene) => (seen = scene))();
  return seen;
}

const seatsAt = (port, curtain = true) =>
  new Seats(port, { option: () => curtain }, sceneOf(port, null), new AbortController().signal);

function move(port, seat, kind, square) {
  const { id } = piecesOf(sceneOf(port, seat)).find((piece) => piece.kind === kind);
  return port.send(seat, { type: 'move', pieces: [id], to: [at(square)] });
}

async function fill(port, count) {
  for (let made = 0; made < count; made++) await move(port, RED, 'Sappers', made % 2 ? 'B2' : 'B3');
}

test('a curtain hides the next side’s secrets until it is opened, and again after a reload', async () => {
  const port = portOf(SECRETIVE);
  const seats = seatsAt(port);
  const kinds = () => piecesOf(seats.scene.value).map(({ kind }) => kind);
  expect(kinds()).toContain('Spy');
  await port.send(RED, { type: 'end-turn' });
  seats.followTurn();
  expect([seats.curtain.value, seats.acting.value]).toEqual([BLUE, undefined]);
  expect(kinds().filter((kind) => !kind.startsWith('?'))).toEqual(['Sappers', 'Lancers']);
  seats.openCurtain();
  expect(kinds()).toContain('Rifles');
  expect(seats.lastHere.value).toBe(0);
  seats.passTo(RED);
  seats.openCurtain();
  expect(seats.lastHere.value).toBe(1);
  expect(seatsAt(port).curtain.value).toBe(RED);
  expect(seatsAt(port, false).acting.value).toBe(RED);
});

test('with no secrets there is no curtain, and Take back is for whoever moved last', async () => {
  const port = portOf(tableWith(['Sappers B2']));
  const seats = seatsAt(port);
  await port.send(RED, { type: 'end-turn' });
  seats.followTurn();
  expect([seats.curtain.value, seats.acting.value]).toEqual([undefined, BLUE]);
  expect(seats.takingBack()).toMatchObject({ seat: RED, takeBack: 0 });
});

test('a long log is fetched only where it is read, and a gap after a lost connection is filled', async () => {
  const port = portOf(SECRETIVE);
  await fill(port, 1050);
  const lines = vi.fn((...asked) => port.history.lines(...asked));
  const book = new LogBook({ lines }, sceneOf(port, BLUE));
  await book.load(950, 1050);
  await fill(port, 2);
  expect(book.follow(sceneOf(port, BLUE))).toHaveLength(2);
  await book.load(952, 1052);
  expect(lines.mock.calls).toEqual([
    [BLUE, 900, 1000],
    [BLUE, 1000, 1050],
  ]);
  await fill(port, 46);
  book.follow(sceneOf(port, BLUE));
  await book.load(1000, 1098);
  expect(book.between(1000, 1098)).toHaveLength(98);
});

test('steps pass over what the seat did not see, add up when they are quick, and end in the present', async () => {
  const port = portOf(SECRETIVE);
  await move(port, RED, 'Sappers', 'B3');
  await move(port, RED, 'Spy', 'C4');
  await port.send(RED, { type: 'end-turn' });
  await move(port, RED, 'Sappers', 'B4');
  const past = new Past(seatsAt(port, false), (text) => expect.unreachable(text));
  const shows = (moves) =>
    vi.waitFor(() => expect(past.moment.value?.scene.moves).toBe(moves), { interval: 1 });

  past.step(-1);
  past.step(-1);
  await shows(2);
  expect(worded(past.moment.value.line.told)).toMatch(/Sappers .* to B3/);
  past.step(-1);
  await shows(0);
  past.step(1);
  past.step(1);
  await shows(3);
  past.leap(1);
  await shows(undefined);
  past.leap(-1);
  await shows(3);
});

test('a log that cannot be reached says so, and can be tried again', async () => {
  const port = portOf(SECRETIVE);
  await fill(port, 2);
  const complain = vi.fn();
  const sceneAfter = vi
    .fn((...asked) => port.history.sceneAfter(...asked))
    .mockRejectedValueOnce(new Error('no connection'));
  const past = new Past(seatsAt({ ...port, history: { ...port.history, sceneAfter } }, false), complain);
  past.step(-1);
  await vi.waitFor(() => expect(complain).toHaveBeenCalledWith('The log could not be read: no connection.'), {
    interval: 1,
  });
  past.step(-1);
  await vi.waitFor(() => expect(past.moment.value?.scene.moves).toBe(1), { interval: 1 });
});
