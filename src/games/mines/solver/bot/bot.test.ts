import { expect, test } from 'vitest';
import { around, layoutsOf } from '../../../../../tests/support/mines-layouts.ts';
import { move, playDealt, playDrawn, playOf } from '../../../../../tests/support/mines.ts';
import { Play } from '../../../../core/play.ts';
import { seededRandom } from '../../../../core/random.ts';
import { game } from '../../game.ts';
import { playOut } from './bot.ts';

function finish(play) {
  while (!play.outcome) expect(play.send(0, game.choose(play.scene(0)))).toBeUndefined();
  return play.scene(0);
}

test('starts at the star, clears flags that are in its way, and flags every mine if it must', () => {
  const level = { width: 9, height: 9, mines: 15, start: 'no-guess', finish: 'flag', first: 40 };
  const play = new Play(game, game.deal(level, seededRandom(1)));
  for (let cell = 0; cell < 81; cell += 4) move(play, `flag ${cell}`);
  expect(finish(play).status).toBe('won');
  expect(game.choose(play.scene(0))).toBeUndefined();
});

test('starts in a corner where there is no star', () => {
  expect(game.choose(playOf(['..', '.*']).scene(0))).toEqual({ kind: 'open', cell: 0 });
});

test('the fast path ends every game just as choosing from scenes does', () => {
  const below = seededRandom('paths');
  const endings = new Set();
  for (let round = 0; round < 30; round++) {
    const setup = game.deal({ width: 12, height: 9, mines: 22, start: 'safe', finish: 'open' }, below);
    const { status, rows } = finish(new Play(game, setup));
    const { won, opened } = playOut(setup);
    expect(won).toBe(status === 'won');
    expect(new Set(opened)).toEqual(
      new Set(Array.from(rows.join('').matchAll(/[\d!]/g), ({ index }) => index)),
    );
    endings.add(status);
  }
  expect(endings.size).toBe(2);
});

/** In how many layouts the best play wins after opening a cell of a 4×3 board, found by trying everything. */
function winsAfter(cell, layouts, covered) {
  const rest = covered.filter((other) => other !== cell);
  const near = around(4, 3, cell);
  let wins = 0;
  for (let number = 0; number <= 8; number++) {
    const fitting = layouts.filter(
      (mines) => !mines.includes(cell) && near.filter((other) => mines.includes(other)).length === number,
    );
    wins +=
      fitting.length < 2 ? fitting.length : Math.max(...rest.map((next) => winsAfter(next, fitting, rest)));
  }
  return wins;
}

test('near the end, no other move wins more often', () => {
  const below = seededRandom('endgames');
  let guesses = 0;
  while (guesses < 25) {
    const scene = playDealt({ width: 4, height: 3, mines: 4 }, below, 7).scene(0);
    const covered = Array.from(scene.rows.join('').matchAll(/#/g), ({ index }) => index);
    const layouts = layoutsOf(scene);
    if (covered.length > 8 || layouts.length < 4) continue;
    const best = Math.max(...covered.map((cell) => winsAfter(cell, layouts, covered)));
    expect(winsAfter(game.choose(scene).cell, layouts, covered)).toBe(best);
    if (covered.every((cell) => layouts.some((mines) => mines.includes(cell)))) guesses++;
  }
});

test('takes a 50/50 that nothing can settle before any safer guess', () => {
  const rest = Array.from({ length: 8 }, (_, row) => (row % 2 === 0 ? '.*...*..' : '........'));
  const play = playDrawn(['*.*.....', 'oo*.....', 'oo*.....', '***.....', ...rest]);
  expect([0, 1]).toContain(game.choose(play.scene(0)).cell);
});
