import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { launchChromium } from '../drivers/browser.ts';
import { SOLVERS } from '../drivers/solve-daily.ts';
import { dealDaily } from '../../src/core/daily.ts';
import { digest } from '../../src/core/digest.ts';
import { replay } from '../../src/core/replay.ts';
import { gameIds, loadGame } from '../../src/games/index.ts';

const games = (await Promise.all(gameIds.map(loadGame))).filter((game) => 'daily' in game);
/** An easy day, a medium one and a hard one. `npm run bench -- daily` goes through four weeks. */
const DAYS = ['2026-12-21', '2026-12-25', '2026-12-26'];
const cases = games.flatMap((game) => DAYS.map((day) => [game.id, day, game]));
const dealt = new Map();
const setupOf = (id, day, game) =>
  dealt.get(id + day) ?? dealt.set(id + day, dealDaily(game, day)).get(id + day);

test('the eight short games have a daily challenge', async () => {
  expect(games.map(({ id }) => id)).toEqual([
    'mines',
    'klondike',
    'freecell',
    'spider',
    'pyramid',
    'tripeaks',
    'pegs',
    'bubbles',
  ]);
  const wargame = await loadGame('wargame');
  expect(() => dealDaily(wargame, DAYS[0])).toThrow('wargame has no daily challenge');
});

test.each(cases)('a solver’s recording wins %s on %s', (id, day, game) => {
  const setup = setupOf(id, day, game);
  const play = replay(game, SOLVERS[id](game, setup));
  expect(digest(play.setup)).toBe(digest(setup));
  expect(play.outcome.winners).toContain(0);
  expect(game.rank(play.outcome, play.recording())).toBeDefined();
});

/** The start of each day's digest. A change here deals anew every day that has passed, and splits its tables. */
const PINNED = {
  mines: '9c985b17 661995f9 b64460cc',
  klondike: '610a6b16 7e9f8e59 ba7a5f49',
  freecell: 'c608903a d25abb7e 36a8e419',
  spider: 'afbb3518 17d93643 7559fdcf',
  pyramid: '37eaddb5 41f44684 6663da61',
  tripeaks: '14156c96 1b42cc5d 2f02868d',
  pegs: '431209ee c858588f c233654d',
  bubbles: 'b2a87f48 9f73652b dfd95342',
};

test.each(Object.entries(PINNED))('days that have passed keep their deals of %s', async (id, pinned) => {
  const game = await loadGame(id);
  expect(DAYS.map((day) => digest(setupOf(id, day, game)).slice(0, 8)).join(' ')).toBe(pinned);
});

test('two days of one difficulty differ', () => {
  expect(dealDaily(games[0], '2026-12-22')).not.toEqual(dealDaily(games[0], '2026-12-21'));
});

test('Chromium deals what Node does, in another order and time zone, with no clock and with other roundings', async () => {
  const [probe] = buildSync({
    entryPoints: ['tests/engines/daily-probe.ts'],
    bundle: true,
    write: false,
  }).outputFiles;
  const backwards = cases.toReversed();
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ timezoneId: 'Pacific/Pago_Pago', locale: 'th-TH' });
    expect(
      await page.evaluate(`${probe.text};probe(${JSON.stringify(backwards.map(([id, day]) => [id, day]))})`),
    ).toEqual(backwards.map((one) => digest(setupOf(...one))));
  } finally {
    await browser.close();
  }
});
