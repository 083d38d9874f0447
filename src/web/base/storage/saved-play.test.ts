import { expect, test } from 'vitest';
import { designWith, peg } from '../../../../tests/support/peg-boards.ts';
import { settle } from '../../../../tests/support/peg-levels.ts';
import { Play } from '../../../core/play.ts';
import { game } from '../../../games/pegs/game.ts';
import { toSavedPlay } from './saved-play.ts';

test('a win with the computer in it is listed as assisted, unless the computer was a duel’s rival', () => {
  const saved = [{}, { duel: true }].map((kind) => {
    const play = new Play(game, designWith([peg('orange', 410, 300)], { goal: 'orange', ...kind }));
    play.markAssisted();
    play.send(0, { aim: 0 });
    return toSavedPlay(settle(play), { id: 'a', playedAt: 0, givenUp: false, challenge: null }, []);
  });
  expect(saved).toMatchObject([
    { summary: { won: true, assisted: true, rank: null }, recording: { assisted: true } },
    { summary: { won: true, assisted: false, rank: null }, recording: { assisted: true } },
  ]);
});

test('a duel that is given up is not listed as assisted either', () => {
  const play = new Play(game, designWith([peg('orange', 410, 300)], { duel: true }));
  play.markAssisted();
  const { summary } = toSavedPlay(play, { id: 'a', playedAt: 0, givenUp: true, challenge: null }, []);
  expect(summary).toMatchObject({ duel: true, givenUp: true, assisted: false });
});
