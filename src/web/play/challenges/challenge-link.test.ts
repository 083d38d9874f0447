import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadInput } from '../../../core/bad-input.ts';
import { seededRandom } from '../../../core/random.ts';
import { game } from '../../../games/mines/game.ts';
import { fitsInLink, packChallenge } from './challenge-link.ts';
import { unpackChallenge } from './unpack-challenge.ts';

const challengeOf = (level) => ({
  game: 'mines',
  version: 1,
  setup: game.deal(level, seededRandom(1)),
  rival: null,
});
const hard = { ...challengeOf(game.levels.hard), rival: { ms: 61_250, score: 170, rank: [61_250] } };
const packed = await packChallenge(hard);
const packText = (text) => `1.${deflateSync(text).toString('base64url')}`;

test('a link is its format number and the deflated JSON, short enough for a message', () => {
  expect(JSON.parse(inflateSync(Buffer.from(packed.replace('1.', ''), 'base64url')).toString())).toEqual(
    hard,
  );
  expect(packed.length).toBeLessThan(400);
});

test('the largest board with the least regular mines fits in a link', async () => {
  const largest = challengeOf({ ...game.levels.hard, width: 255, height: 255, mines: 32_500 });
  expect(await unpackChallenge(await packChallenge(largest))).toEqual(largest);
});

test('the sender knows of a link that would be refused, for its length or for what it unpacks to', async () => {
  const below = seededRandom(1);
  expect(fitsInLink(hard, packed)).toBe(true);
  for (const setup of [Array.from({ length: 30_000 }, () => below(1e6)), 'x'.repeat(2 ** 20)]) {
    const link = await packChallenge({ ...hard, setup });
    expect(fitsInLink({ ...hard, setup }, link)).toBe(false);
    await expect(unpackChallenge(link)).rejects.toThrow('than the limit');
  }
});

test('a stored link of format 1 still opens', async () => {
  expect(await unpackChallenge(readFileSync('tests/stored/link-1.txt', 'utf8'))).toEqual({
    game: 'mines',
    version: 1,
    setup: { rows: ['*...', '....', '*..*'], start: 'safe', first: 3, finish: 'open' },
    rival: { ms: 4200, score: 4, rank: [4200] },
  });
});

test.each([`${packed}.`, `${packed}).`, `${packed}==`, `${packed.slice(0, 70)}\r\n ${packed.slice(70)}`])(
  'a link as mail or a sentence leaves it opens the same: %#',
  async (text) => {
    expect(await unpackChallenge(text)).toEqual(hard);
  },
);

test.each([
  ['', 'damaged or cut short'],
  [packed.slice(0, -3), 'damaged or cut short'],
  [packText('{"game":'), 'damaged or cut short'],
  [packText('{"game":"mines"}'), '"version" is missing'],
  ['2.any!thing', 'made by a newer Pastimery'],
  [`1.${'A'.repeat(60_000)}`, 'longer than the limit of 60000 characters'],
  [packText(' '.repeat(30_000_000)), 'larger than the limit of 1 MB'],
])('a bad link is refused with its cause: %#', async (text, cause) => {
  await expect(unpackChallenge(text)).rejects.toThrow(cause);
});

test('a mistyped character never opens another board', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.nat(packed.length - 1),
      fc.constantFrom('A', 'z', '7', '-', '%'),
      async (at, typed) => {
        const opened = await unpackChallenge(packed.slice(0, at) + typed + packed.slice(at + 1)).catch(
          (error) => error,
        );
        expect(opened instanceof BadInput ? hard : opened).toEqual(hard);
      },
    ),
    { numRuns: 300 },
  );
});
