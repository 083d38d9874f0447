import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chancesByListing, lattice, picks } from '../../../../../tests/support/mines-layouts.ts';
import { ask, move, playDealt, playDrawn, playOf } from '../../../../../tests/support/mines.ts';
import { seededRandom } from '../../../../core/random.ts';
import { game } from '../../game.ts';
import { explainHint, percent } from './explain.ts';

const said = (drawing, changes) => explainHint(ask(playDrawn(drawing, changes), 'hint'));

/** Does what the first step says, and returns that step. */
function follow(play) {
  const hint = ask(play, 'hint');
  expect(hint.kind).toBe('certain');
  const [step] = hint.steps;
  const faces = play.scene(0).rows.join('');
  expect(step.leansOn.filter((cell) => faces[cell] !== 'F')).toEqual([]);
  expect(step.mines.filter((cell) => faces[cell] === 'F')).toEqual([]);
  expect(explainHint(hint)).toMatch(/^[A-Z](?!.*(undefined|NaN)).*\.$/);
  for (const cell of step.mines) play.send(0, { kind: 'flag', cell });
  for (const cell of step.safe) {
    if (faces[cell] === 'F') play.send(0, { kind: 'unmark', cell });
    play.send(0, { kind: 'open', cell });
  }
  return step;
}

test('following hints alone wins no-guess boards, whatever flags were there', () => {
  const kinds = new Set();
  const below = seededRandom('hints');
  const boards = Array.from({ length: 24 }, (_, round) => (round === 0 ? [30, 16, 99] : [8, 8, 18]));
  for (const [width, height, mines] of boards) {
    const play = playDealt({ width, height, mines, start: 'no-guess', finish: 'flag' }, below);
    for (let flags = 0; flags < 3; flags++) play.send(0, { kind: 'flag', cell: below(width * height) });
    while (!play.outcome) kinds.add(follow(play).kind);
    expect(play.outcome.winners).toEqual([0]);
  }
  expect(kinds).toEqual(new Set(['one-number', 'two-numbers', 'several-numbers', 'mine-count']));
});

/** Whether these clues, and the mine count if the step uses it, leave no room for a mine in a cell. */
function proves(step, clues, cell, unknown) {
  const cells =
    step.kind === 'mine-count' ? unknown : [...new Set([cell, ...clues.flatMap(({ covered }) => covered)])];
  const counts = step.kind === 'mine-count' ? [step.minesLeft] : cells.map((_, count) => count + 1);
  return !counts
    .flatMap((count) => picks(cells, count))
    .some(
      (mines) =>
        mines.includes(cell) &&
        clues.every(({ covered, needs }) => covered.filter((one) => mines.includes(one)).length === needs),
    );
}

test('a hint finds a safe cell just when there is one, and its numbers prove that with none to spare', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 3, max: 5 }),
      fc.integer({ min: 3, max: 9 }),
      fc.nat(),
      (mines, more, seed) => {
        const play = playDealt({ width: 4, height: 4, mines }, seededRandom(seed), more);
        fc.pre(!play.outcome);
        const chances = chancesByListing(play.scene(0));
        const hint = ask(play, 'hint');
        expect(hint.kind).toBe(chances.includes(0) ? 'certain' : 'guess');
        if (hint.kind === 'guess') return;

        const proved = hint.steps.flatMap((step) => step.mines);
        expect(proved.filter((cell) => chances[cell] !== 1)).toEqual([]);
        const last = hint.steps.at(-1);
        expect(proved).toEqual(expect.arrayContaining(last.leansOn));
        const unknown = [...chances.keys()].filter(
          (cell) => chances[cell] !== null && !last.leansOn.includes(cell),
        );
        const provesAll = (clues) => last.safe.every((cell) => proves(last, clues, cell, unknown));
        expect(provesAll(last.clues)).toBe(true);
        expect(last.clues.filter((spare) => provesAll(last.clues.filter((clue) => clue !== spare)))).toEqual(
          [],
        );
      },
    ),
    { numRuns: 150 },
  );
});

describe('a hint', () => {
  test('asks for the mine that it needs first, and then uses it', () => {
    const play = playDrawn(['o*o.*']);
    expect(explainHint(ask(play, 'hint'))).toBe('This 1 touches only one covered cell, so it is a mine.');
    move(play, 'flag 1');
    expect(explainHint(ask(play, 'hint'))).toBe('This 1 already touches a mine, so its other cell is safe.');
  });

  test('does not lean on a flag that is right only by luck', () => {
    expect(ask(playDrawn(['F.', 'oo', 'oo']), 'hint')).toMatchObject({
      kind: 'guess',
      risk: 0.5,
      leastRisk: 0.5,
    });
  });

  test('passes over a mine that opens nothing', () => {
    expect(said(['*.', 'oo', 'oo', '**'])).toBe(
      'No cell is certain. This is the best guess, with a mine 50% of the time.',
    );
  });

  test('stays near the last move, but goes far for a wrong flag', () => {
    const play = playDrawn(['oFo.***.oFo']);
    expect(ask(play, 'hint').steps[0].safe).toEqual([7]);
    move(play, 'flag 3, question 7');
    expect(ask(play, 'hint')).toMatchObject({ steps: [{ safe: [3] }], wrongFlags: [3] });
    expect(explainHint(ask(play, 'hint'))).toMatch(/^One of your flags is wrong\. This 1 already/);
  });

  test('teaches the patterns of two numbers', () => {
    expect(said(['*..*', 'oooo'])).toBe(
      'One 1 needs one mine, and it can only be in the cells shared with the other 1. That is all the other 1 needs, so its remaining cell is safe.',
    );
    expect(said(['.*.*', '.oo*'])).toBe(
      'The 3 needs three mines, but the 1 allows only one in the cells they share. So the 3’s remaining cells are mines, and the 1’s remaining cells are safe.',
    );
  });

  test('reasons from the mine count', () => {
    expect(said(['*o...'])).toBe(
      'Only one mine is left, and this 1 needs it, with none to spare. So those cells are safe.',
    );
    expect(said(['oF.'])).toBe('All the mines are found, so the remaining cell is safe.');
    expect(said(['o*o'], { finish: 'flag' })).toBe(
      'Every safe cell is open, so the last covered cell is a mine.',
    );
  });

  test('points to the star before the game, and has nothing to say after it', () => {
    const play = playOf(['*..'], { first: 2 });
    expect(ask(play, 'hint')).toEqual({ kind: 'start', cell: 2 });
    move(play, 'open 2');
    expect(ask(play, 'hint')).toEqual({ kind: 'over' });
  });

  test('calls the first click on an imported board with no star a guess', () => {
    expect(ask(playOf(['*...']), 'hint')).toMatchObject({ kind: 'guess', risk: 0.25 });
  });

  test('admits when a position is too tangled', () => {
    const { rows, open } = lattice(41, seededRandom(3));
    const play = playOf(rows);
    for (const cell of open) play.send(0, { kind: 'open', cell });
    expect(ask(play, 'hint').kind).toBe('tangled');
  });
});

test('chances that are equal but for rounding read alike, and only certainty reads as 0% or 100%', () => {
  const chances = [0, 0.001, 0.375 - 1e-15, 0.375 + 1e-15, 0.999, 1];
  expect(chances.map(percent)).toEqual(['0%', 'under 1%', '38%', '38%', 'over 99%', '100%']);
});

test('a question that the coach does not know is bad input', () => {
  expect(() => game.coach(playOf(['*.']).recording(), { ask: 'mines' })).toThrow(
    'should be hint or odds or review',
  );
});
