import { expect, test } from 'vitest';
import { Play } from '../core/play.ts';
import { seededRandom } from '../core/random.ts';
import { patienceRules } from '../kits/cards/rules.ts';
import { freecell } from './freecell/rules/index.ts';
import { loadGame } from './index.ts';

/** The game as it would be after a fix: today's rules are version 2, and `older` are version 1. */
function fixed(game, older) {
  return {
    ...game,
    rules: [
      { ...game.rules[0], version: 2 },
      { ...older, version: 1 },
    ],
  };
}

test.each([
  ['mines', { ask: 'odds' }, ['easy', 'medium']],
  ['klondike', { ask: 'line' }, ['easy', 'easy']],
  ['freecell', { ask: 'line' }, ['shuffled', 'shuffled']],
  ['pegs', { ask: 'hint' }, ['crab', 'starfish']],
  ['bubbles', { ask: 'aim', seat: 0 }, []],
  ['wargame', { seat: 0 }, ['tutorial', 'campaign-1805']],
])('the coach of %s sees the position that the recording’s version gives', async (id, question, names) => {
  const today = await loadGame(id);
  const levels = names.length > 0 ? names.map((name) => today.levels[name]) : Object.values(today.levels);
  const [setup, other] = levels.slice(0, 2).map((level, seed) => today.deal(level, seededRandom(seed)));
  const [rules] = today.rules;
  const game = fixed(today, { ...rules, start: () => rules.start(rules.parseSetup(other)) });
  const answer = (dealt, version) => game.coach(new Play(game, dealt, version).recording(), question);

  expect(answer(setup, 1)).toEqual(answer(other, 2));
  expect(answer(setup, 1)).not.toEqual(answer(setup, 2));
  expect(() => game.coach({ ...new Play(game, setup).recording(), version: 3 }, question)).toThrow(
    'needs a newer Pastimery',
  );
});

test('a move that only the old rules allowed is coached under them, and refused under the new', async () => {
  const buildsAnyhow = (scene, attempt) =>
    attempt.cards.length === 1 && attempt.to.name.startsWith('column')
      ? undefined
      : freecell.refuseMove(scene, attempt);
  const game = fixed(await loadGame('freecell'), patienceRules({ ...freecell, refuseMove: buildsAnyhow }));
  const play = new Play(game, game.deal({ number: 1 }, seededRandom(0)), 1);
  expect(play.send(0, { kind: 'move', card: '6S', to: 'column-1' })).toBeUndefined();
  const recording = play.recording();

  for (const input of game.coach(recording, { ask: 'line' }).inputs) play.send(0, input);
  expect(play.outcome.winners).toEqual([0]);
  expect(() => game.coach({ ...recording, version: 2 }, { ask: 'line' })).toThrow(
    'the rules do not allow it',
  );
});
