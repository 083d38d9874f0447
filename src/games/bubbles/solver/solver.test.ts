import { describe, expect, test } from 'vitest';
import { heedless, partner, playLive } from '../../../../bench/bubbles-hands.ts';
import { boardWith, designWith, fire, launch, shoot, wait } from '../../../../tests/support/bubbles.ts';
import { Play } from '../../../core/play.ts';
import { seededRandom } from '../../../core/random.ts';
import { playShots } from '../../../kits/playtest/play-shots.ts';
import { game } from '../game.ts';
import { LEVELS } from '../levels/index.ts';
import { parseSetup } from '../rules/setup.ts';
import { trace } from '../rules/trace.ts';
import { choose } from './choose.ts';
import { generate } from './generate.ts';
import { playOut } from './play-out.ts';
import { careful, modest } from './players.ts';
import { playtest } from './playtest.ts';
import { landingOf, routesOf } from './routes.ts';
import { clearsChainsaw, settle } from './timing.ts';

test.each(['dragon', 'castle-gate'])('planned routes end where real shots do: %s', (id) => {
  const board = boardWith(LEVELS[id].rows, LEVELS[id]);
  board.cannons[0].loaded = 'r';
  const routes = routesOf(board.grid, board.design.cannons, 0);
  const real = routes.map(({ aim }) => trace(board, 0, aim));
  expect(routes.map(({ aim }) => clearsChainsaw(board, 0, aim))).toEqual(
    real.map(({ end }) => end !== 'sawn'),
  );
  const isClear = (_, index) => real[index].end === 'touched';
  expect(routes.filter(isClear).map((route) => landingOf(board.grid, board.contents, route))).toEqual(
    real.filter(isClear).map(({ cell }) => cell),
  );
});

test('the play-tester is undecided about a level that it cannot finish in time', () => {
  // Eight colours, with no two alike side by side.
  const rows = Array.from({ length: 9 }, (_, row) =>
    'rbogmypw'
      .repeat(3)
      .slice((3 * row) % 8)
      .slice(0, 12),
  );
  expect(playtest(designWith(rows, { seconds: 20 }))).toMatchObject({
    verdict: 'undecided',
    difficulty: null,
  });
});

test.each(['easy', 'medium', 'hard'])(
  'a generated %s level has that grade, and can be won as dealt',
  (difficulty) => {
    const setup = generate(difficulty, seededRandom(4));
    expect(parseSetup(setup)).toEqual(setup);
    expect(setup.name).toMatch(/^.{3,20}$/);
    expect(playShots(game, setup, playOut(setup, setup.seed, careful).shots).outcome.winners).toEqual([0]);
    expect(playtest(setup).difficulty).toBe(difficulty);
  },
);

test('the coach finds the shot that wins', () => {
  const play = new Play(game, { ...designWith(['.........rr']), seed: 0 });
  const { aim } = game.coach(play.recording(), { ask: 'aim', seat: 0 });
  expect(shoot(boardWith(['.........rr']), play.scene(0).cannons[0].loaded, aim).status).toBe('won');
  expect(() => game.coach(play.recording(), { ask: 'aim', seat: 1 })).toThrow('only one cannon');
});

describe('the computer partner', () => {
  function pair(drawn) {
    const board = boardWith(drawn, { cannons: 2 });
    Object.assign(board.cannons[1], { loaded: 'r', next: 'b' });
    return board;
  }

  test('waits for the chainsaw to pass', () => {
    const board = pair(['b.......rr']);
    expect(choose(wait(board, 246).scene(1))).toBeUndefined();
    const { aim } = choose(wait(board, 250).scene(1));
    expect(shoot(board, 'r', aim, 1)).toMatchObject({ status: 'playing', score: 150 });
  });

  test('does not move a shot that is in the air from where it would settle', () => {
    const greens = ({ contents }) => [...contents.keys()].filter((cell) => contents[cell] === 'g');
    let [fired, held] = [0, 0];
    for (let aim = 200; aim < 900; aim += 20) {
      const board = fire(pair(['bb....rr...g']), 'g', aim);
      const alone = greens(settle(board.copy()));
      const input = choose(board.scene(1));
      if (!input) {
        held++;
        continue;
      }
      fired++;
      // If it settles under the reds, popping them drops it.
      const { removals } = settle(fire(board, 'r', input.aim, 1)).bursts.at(-1);
      const dropped = removals.filter(({ bubble }) => bubble === 'g').map(({ cell }) => cell);
      expect(new Set([...greens(board), ...dropped])).toEqual(new Set(alone));
    }
    expect(held).toBeGreaterThan(0);
    expect(fired).toBeGreaterThan(held);
  });

  test('leaves a win to the shot that is about to make it', () => {
    expect(choose(launch(pair(['rr']), 'r', 30, 300).scene(1))).toBeUndefined();
  });

  test('holds its fire if every shot would cross the line', () => {
    const board = pair(['b']);
    board.contents.fill('b', 0, 144);
    expect(choose(board.scene(1))).toBeUndefined();
  });

  test('wins beside a person who fires at any time, and leaves them their share', () => {
    const games = [0, 1, 2, 3].map((seed) =>
      playLive(LEVELS.bunting, seed, [heedless(modest(seededRandom(seed))), partner]),
    );
    expect(games.map(({ board }) => board.status)).toEqual(['won', 'won', 'won', 'won']);
    const shots = games.flatMap((played) => played.shots);
    expect(shots.filter(({ seat }) => seat === 0).length / shots.length).toBeGreaterThan(0.4);
  });
});
