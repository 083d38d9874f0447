import { describe, expect, test } from 'vitest';
import { inputOf } from '../../../../tests/support/cards.ts';
import { Play } from '../../../core/play.ts';
import { seededRandom } from '../../../core/random.ts';
import { loadGame } from '../../../games/index.ts';
import { CoachClient } from './client.ts';

/** A play with the real coach beside it, as the page has them but with no worker between. */
async function lesson(id, level, seed = 1) {
  const game = await loadGame(id);
  const play = new Play(game, game.deal(level, seededRandom(seed)));
  const client = new CoachClient({ ask: async (question) => game.coach(play.recording(), question) });
  const make = (moves) =>
    moves
      .split(', ')
      .map((move) => play.send(0, inputOf(move)))
      .filter(Boolean);
  return { play, client, make };
}

describe.each([true, false])('with auto-play %s', (auto) => {
  test.each([
    ['freecell', { source: 'hard' }],
    ['klondike', { source: 'hard', draw: 1, scoring: 'standard' }],
    ['klondike', { source: 'hard', draw: 3, scoring: 'standard' }],
    ['klondike', { source: 'medium', draw: 3, scoring: 'vegas' }],
    ['klondike', { source: 'medium', draw: 1, scoring: 'vegas' }],
  ])('following hints wins a graded deal, and never goes round in circles: %s %o', async (id, level) => {
    const { play, client } = await lesson(id, level, String(auto));
    const met = new Set();
    while (!play.outcome) {
      const position = JSON.stringify(play.scene(0).piles);
      expect(met.has(position)).toBe(false);
      met.add(position);
      const { verdict, inputs } = await client.line();
      expect(verdict).toBe('solved');
      expect(play.send(0, auto ? { ...inputs[0], auto } : inputs[0])).toBeUndefined();
      client.noteMove(play.scene(0));
    }
    expect(play.outcome.winners).toEqual([0]);
  });
});

test('a deal that cannot be won is called dead, with no hint, and no move is blamed', async () => {
  const { client, make } = await lesson('freecell', { number: 11_982 });
  expect(await client.line()).toEqual({ verdict: 'impossible', inputs: [] });
  expect(make('KC cell-0')).toEqual([]);
  expect(await client.ask({ ask: 'review' })).toEqual({ kind: 'never-winnable', certain: true });
});

test('the review names the move that lost the game', async () => {
  // fc-solve agrees that deal 617 can be won after the first of these moves, and not after the second.
  const { play, client, make } = await lesson('freecell', { number: 617 });
  expect(make('JD cell-0, KC cell-1, JC cell-2, 6C cell-3')).toEqual([]);
  expect(await client.ask({ ask: 'review' })).toEqual({
    kind: 'went-wrong',
    certain: true,
    inputs: 1,
    number: 2,
    step: { kind: 'move', card: 'KC', from: 'column-2', to: 'cell-1' },
  });
  play.rewind(3);
  expect(await client.verdict()).toBe('solved');
  expect(make('resign')).toEqual([]);
  expect(await client.ask({ ask: 'review' })).toEqual({ kind: 'winnable' });
});

test.each([
  ['freecell', { number: 617 }],
  ['klondike', { source: 'easy', draw: 3, scoring: 'none' }],
])('a solution copied out in mid-game reads back from the deal, and wins: %s', async (id, level) => {
  const { play, client } = await lesson(id, level);
  for (const input of (await client.line()).inputs.slice(0, 9)) play.send(0, input);
  const { played, solution } = await client.ask({ ask: 'texts' });
  const words = (text) => text.trim().split(/\s+/);
  expect(words(solution).slice(0, 9)).toEqual(words(played));

  const { back, inputs } = await client.ask({ ask: 'read', text: solution });
  expect(back).toBe(9);
  play.rewind(back);
  for (const input of inputs) play.send(0, input);
  expect(play.outcome.winners).toEqual([0]);
});

test('moves that cannot be played get a fault, and a strange question is bad input', async () => {
  const { client } = await lesson('freecell', { number: 1 });
  expect((await client.ask({ ask: 'read', text: '5a 5a' })).fault).toMatch(/move 2/);
  await expect(client.ask({ ask: 'riddle' })).rejects.toMatchObject({ name: 'BadInput' });
});
