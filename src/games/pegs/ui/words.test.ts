import { expect, test } from 'vitest';
import { brief, ending } from './words.ts';

const duel = (seat, first, second) => ({
  design: { duel: true },
  seat,
  sides: [{ score: first }, { score: second }],
});

test.each([
  [duel(0, 900, 400), { rival: 'sharp' }, 'You win!', true],
  [duel(0, 400, 900), { rival: 'sharp' }, 'The computer wins', false],
  [duel(0, 400, 900), { rival: 'friend' }, 'The second player wins!', true],
  [duel(1, 400, 900), undefined, 'You win!', true],
  [duel(1, 900, 400), { rival: 'constructor' }, 'Your rival wins', false],
  [duel(0, 400, 400), { rival: 'friend' }, 'A draw!', false],
])('a duel’s end is told to whoever is at the device (%#)', (scene, notes, headline, triumph) => {
  expect(ending(scene, { won: true }, notes)).toMatchObject({ headline, verdict: { triumph } });
});

test('a rival’s result gives its shots, whichever way the level ranks', () => {
  expect(brief({ score: 2300, rank: [1, -2300] })).toBe('1 shot, 2,300 points');
  expect(brief({ score: 81_000, rank: [-81_000, 7] })).toBe('7 shots, 81,000 points');
});
