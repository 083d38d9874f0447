import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playDuel } from '../../../../bench/bubbles-hands.ts';
import { land, launch, pictureOf, wait } from '../../../../tests/support/bubbles.ts';
import { Play } from '../../../core/play.ts';
import { seededRandom } from '../../../core/random.ts';
import { playShots } from '../../../kits/playtest/play-shots.ts';
import { game } from '../game.ts';
import { playOut } from '../solver/play-out.ts';
import { careful } from '../solver/players.ts';
import { Board } from './board.ts';
import { Duel } from './duel.ts';
import { openingOf } from './modes.ts';
import { refuseFiring } from './refuse.ts';

const ENDLESS = { mode: 'endless', opening: 1, seed: 2 };
const DUEL = { mode: 'duel', opening: 1, seeds: [2, 3] };
const count = ({ contents }) => contents.filter((content) => content !== '.').length;
const endless = () => Board.dealt(openingOf('endless', 1), 2);

function duelWith(first, second) {
  const duel = Duel.dealt(DUEL);
  [first, second].forEach((rows, seat) => (duel.boards[seat].contents = duel.boards[seat].grid.read(rows)));
  return duel;
}

/** Puts a red shot where it lands in the second row, under the first two cells, in the next tick. */
const aimAtCorner = (board) => launch(board, 'r', board.grid.x(8), board.grid.y(8) + 1);

function run(duel, ticks) {
  for (let tick = 0; tick < ticks && !duel.isOver; tick++) duel.tick();
  return duel.boards;
}

test.each([
  [{ mode: 'endless' }, 'mode endless', 1],
  [{ mode: 'duel' }, 'mode duel', 2],
  [{ mode: 'duel', computer: 'hard' }, 'mode duel hard', 2],
])('%j is dealt again as itself, and has one table', (level, table, seats) => {
  const play = new Play(game, game.deal(game.parseLevel(level), seededRandom(0)));
  expect([game.levelOf(play.setup), game.table(play.setup), play.seats]).toEqual([level, table, seats]);
});

describe('the endless game', () => {
  test('the row that was shown comes in after 18 seconds, and moves the rest straight down', () => {
    const board = wait(endless(), 18 * 60 - 1);
    const [before, { cells }, { grid }] = [pictureOf(board), board.nextRow, board];
    expect(pictureOf(wait(board, 1))).toEqual([cells, ...before]);
    expect([cells.length, board.grid.x(12), board.grid.y(12)]).toEqual([11, grid.x(0), grid.y(0) + 52]);
    expect(board.nextRow.at - board.ticks).toBeLessThan(18 * 60);
  });

  test('emptying the board earns 5,000 and brings the next row at once', () => {
    const board = endless();
    board.contents = board.grid.read(['rr']);
    land(board, 'r', 1, 0);
    expect([board.status, board.score, count(board)]).toEqual(['playing', 5450, 11]);
  });

  test('left alone it ends at the eighth new row, which is too soon for a record', () => {
    const play = new Play(game, ENDLESS);
    play.advance(600_000);
    expect(play.scene(0)).toMatchObject({ status: 'over-the-line', descents: 8 });
    expect(game.rank(play.outcome, play.recording())).toBeUndefined();
  });

  test('a longer game is ranked by its score', () => {
    let shots = 0;
    const tiring = { ...careful, pause: () => (shots++ < 20 ? 60 : 100_000) };
    const played = playOut(openingOf('endless', 1), 2, tiring);
    const play = playShots(game, ENDLESS, played.shots);
    expect(played.board.score).toBeGreaterThan(0);
    expect(game.rank(play.outcome, play.recording())).toEqual([-played.board.score]);
  });
});

describe('a duel', () => {
  test('bubbles that fall reach the rival two seconds later, in their colours, and popped ones do not', () => {
    const duel = duelWith(['rrr....o', '..b', '..gg'], ['oooooooo']);
    aimAtCorner(duel.boards[0]);
    const [, rival] = run(duel, 120);
    expect([rival.incoming.map(({ bubble }) => bubble), count(rival)]).toEqual([['b', 'g', 'g'], 8]);
    expect(count(run(duel, 1)[1])).toBe(9);
    expect(pictureOf(run(duel, 16)[1]).slice(1).join('').replaceAll('.', '')).toMatch(/^(bgg|gbg|ggb)$/);
    expect([duel.boards[0].incoming, count(duel.boards[0])]).toEqual([[], 1]);
  });

  test('they pop nothing, and never cross the line', () => {
    const duel = duelWith(
      ['o'],
      Array.from({ length: 11 }, (_, row) => 'b'.repeat(8 - (row % 2))),
    );
    duel.boards[1].expect(Array(30).fill('b'));
    const [, rival] = run(duel, 400);
    expect([rival.status, rival.incoming, pictureOf(rival).length]).toEqual(['playing', [], 12]);
    expect(count(rival)).toBeGreaterThan(83);
  });

  test.each([
    [[0], ['won', 'beaten'], [0]],
    [[1], ['beaten', 'won'], [1]],
    [[0, 1], ['drawn', 'drawn'], []],
  ])('when seats %j clear their boards, it ends %j', (seats, statuses, winners) => {
    const duel = duelWith(['rr'], ['rr']);
    for (const seat of seats) aimAtCorner(duel.boards[seat]);
    expect([run(duel, 1).map(({ status }) => status), duel.winners]).toEqual([statuses, winners]);
  });

  test('whoever crosses the line loses, both at once is a draw, and no duel sets a record', () => {
    expect(run(duelWith(['r'], Array(12).fill('b')), 2000).map(({ status }) => status)).toEqual([
      'won',
      'over-the-line',
    ]);
    const play = new Play(game, DUEL);
    play.advance(600_000);
    expect(play.outcome.winners).toEqual([]);
    expect(game.rank({ winners: [0], score: 900 }, play.recording())).toBeUndefined();
  });

  test('a loss to the computer is nobody’s win, and keeps the player’s own score', () => {
    const outcomes = [0, 1].map((seat) => {
      const duel = Duel.dealt({ ...DUEL, computer: 'easy' });
      duel.boards[seat].contents = duel.boards[seat].grid.read(['rr']);
      aimAtCorner(duel.boards[seat]);
      run(duel, 1);
      return duel.outcome;
    });
    expect(outcomes).toEqual([
      { winners: [0], score: 450 },
      { winners: [], score: 0 },
    ]);
  });

  test('changing seats changes the winner and nothing else', () => {
    const { setup, shots, duel } = playDuel(3, ['medium', 'easy']);
    const swapped = playShots(
      game,
      { ...setup, seeds: setup.seeds.toReversed() },
      shots.map((shot) => ({ ...shot, seat: 1 - shot.seat })),
    );
    expect(swapped.scene(null).boards).toEqual(duel.scene(null).boards.toReversed());
    expect(swapped.outcome.winners).toEqual([1 - duel.winners[0]]);
  });

  test('a scene tells nothing of the seeds but the loads and the next row that it shows', () => {
    const stripped = (seeds) =>
      JSON.stringify(Duel.dealt({ ...DUEL, seeds }).scene(0), (name, value) =>
        ['loaded', 'next'].includes(name) ? '' : name === 'nextRow' ? value.at : value,
      );
    expect(stripped([77, 78])).toBe(stripped([2, 3]));
    // Nor do the rival's bubbles tell a player their own.
    const { seeds } = game.deal({ mode: 'duel' }, seededRandom(1));
    expect(seeds[0]).not.toBe(seeds[1]);
  });

  test('foresight does not make up the row after the next', () => {
    const play = new Play(game, DUEL);
    play.advance(17_900);
    const guess = game.foresee(play.scene(0));
    for (let step = 0; step < 20; step++) guess.step();
    expect(guess.scene().boards.map(({ descents, nextRow }) => [descents, nextRow.cells])).toEqual([
      [1, ''],
      [1, ''],
    ]);
  });

  test('the stronger computer wins', () => {
    const wins = (strengths) =>
      [0, 1, 2].filter((seed) => playDuel(seed, strengths).duel.winners[0] === 0).length;
    expect(Math.min(wins(['hard', 'medium']), wins(['medium', 'easy']))).toBe(3);
  });
});

test.each([
  [ENDLESS, 0],
  [DUEL, 0],
  [DUEL, 1],
])('the coach’s shots take bubbles off the board that it was asked about: %j, seat %i', (setup, seat) => {
  const play = new Play(game, setup);
  for (let shot = 0; shot < 9; shot++) {
    play.advance(19_000 + 2000 * shot);
    play.send(seat, game.coach(play.recording(), { ask: 'aim', seat }));
  }
  const scene = play.scene(seat);
  expect((scene.boards?.[seat] ?? scene).score).toBeGreaterThan(900);
});

test('in any duel, bubbles neither float, vanish nor lie outside the grid, and every one that falls is sent', () => {
  const seen = { arrived: 0, descended: 0 };
  const shots = fc.array(fc.tuple(fc.nat(1), fc.integer({ min: 100, max: 1700 }), fc.nat(90)), {
    minLength: 60,
    maxLength: 60,
  });
  const GAIN = { landed: () => 1, arrived: () => 1, descended: ({ descents }) => 8 - (descents % 2) };
  fc.assert(
    fc.property(fc.nat(), shots, (opening, planned) => {
      const duel = Duel.dealt({ ...DUEL, opening });
      for (const [seat, aim, pause] of planned) {
        if (!duel.isOver && !refuseFiring(duel.boards[seat], 0)) duel.fire(seat, aim);
        for (let tick = 0; tick < pause && !duel.isOver; tick++) {
          const before = duel.boards.map((board) => ({
            bubbles: count(board),
            parcels: new Set(board.incoming),
          }));
          duel.tick();
          duel.boards.forEach((board, side) => {
            const bursts = board.bursts.filter((burst) => burst.tick === board.ticks);
            if (bursts.length === 0 || duel.isOver) return;
            const removals = bursts.flatMap((burst) => burst.removals);
            const gained = bursts.reduce((sum, burst) => sum + GAIN[burst.kind](burst), 0);
            const sent = duel.boards[1 - side].incoming.filter(
              (parcel) => !before[1 - side].parcels.has(parcel),
            );
            expect(count(board)).toBe(before[side].bubbles + gained - removals.length);
            expect(sent).toHaveLength(removals.filter(({ how }) => how === 'dropped').length);
            expect(board.grid.floating(board.contents)).toEqual([]);
            expect(board.grid.cells.filter((cell) => board.contents[cell] !== '.')).toHaveLength(
              count(board),
            );
            for (const { kind } of bursts) seen[kind]++;
          });
        }
      }
    }),
    { numRuns: 25 },
  );
  expect(Math.min(seen.arrived, seen.descended)).toBeGreaterThan(5);
});
