import { expect, test } from 'vitest';
import { designWith } from '../../../../tests/support/bubbles.ts';
import { Play } from '../../../core/play.ts';
import { game } from '../game.ts';
import { ending } from './words.ts';

test('the time left on the end screen is the time that was paid for', () => {
  const play = new Play(game, { ...designWith(['.....rr.....'], { seconds: 20 }), seed: 1 });
  play.send(0, { aim: 900 });
  play.advance(5000);
  const figures = Object.fromEntries(ending(play.scene(0)).figures);
  const seconds = Math.floor(20 - play.time / 1000);
  expect(Number.parseInt(figures['Time left'])).toBe(seconds);
  // One shot, and three bubbles popped.
  expect(Number(figures['Time bonus'])).toBe(play.outcome.score - (3 * 150 - 300));
  expect(figures['Time bonus']).toBe(String(50 * seconds));
});

test('a duel’s end names the winner and the reason, and only a person’s win is a triumph', () => {
  const ended = (statuses, computer) => {
    const scene = new Play(game, {
      mode: 'duel',
      opening: 1,
      seeds: [1, 2],
      ...(computer && { computer }),
    }).scene(0);
    scene.boards.forEach((board, side) => (board.status = statuses[side]));
    const { headline, verdict } = ending(scene);
    return [headline, verdict.text, verdict.triumph];
  };
  expect(ended(['over-the-line', 'won'])).toEqual(['Red wins!', 'Yellow’s bubbles crossed the line.', true]);
  expect(ended(['won', 'over-the-line'], 'easy')).toEqual([
    'You win!',
    'The computer’s bubbles crossed the line.',
    true,
  ]);
  expect(ended(['beaten', 'won'], 'easy')).toEqual([
    'The computer wins',
    'The winner cleared their board first.',
    false,
  ]);
  expect(ended(['over-the-line', 'over-the-line'])[0]).toBe('A draw');
});
