// One deal is one game, whether it is reached by a link, the daily page, a number or a file.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { dealDaily } from '../../../core/daily.ts';
import { Play } from '../../../core/play.ts';
import { game as freecell } from '../../../games/freecell/game.ts';
import { numberedBoard } from '../../../games/freecell/rules/setup.ts';
import { loadGame } from '../../../games/index.ts';
import { game as wholeMines } from '../../../games/mines/game.ts';
import { game as mines } from '../../../games/mines/game.ts';
import { game as pegs } from '../../../games/pegs/game.ts';
import { diaryOf, keepsStreak } from '../../daily/results.ts';
import { packChallenge } from '../challenges/challenge-link.ts';
import { entryOf, toSavedPlay } from '../../base/storage/saved-play.ts';
import { readEntry } from '../../base/storage/entries.ts';
import { PlayStore } from '../../base/storage/play-store.ts';

await import('fake-indexeddb/auto');

const TODAY = '2025-03-03';
const RIVAL = { ms: 700, score: 3, rank: [700] };
let site;
let roads;

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${TODAY}T20:00`) });
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('document', { baseURI: 'http://games.test/' });
  vi.stubGlobal('location', new URL('http://games.test/'));
  vi.stubGlobal('localStorage', { getItem: () => null, setItem() {}, removeItem() {} });
  const jobs = { dealDaily: async (id, day) => dealDaily(await loadGame(id), day) };
  site = {
    plays: new PlayStore(),
    workers: { run: (job) => job(jobs) },
    extras: { loadDaily: () => import('../../daily/opening.ts') },
  };

  const { openChosen, openRequested } = await import('./requested.ts');
  const { openKnown } = await import('./known-deal.ts');
  const { openDaily } = await import('../../daily/opening.ts');
  roads = {
    level: (game, level) => openChosen(site, game, level),
    file: (game, setup) => openKnown(site, new Play(game, setup)),
    daily: (game, day = TODAY) => openDaily(site, game, day),
    page: (game) => openRequested(site, game, { play: null, challenge: null }),
    async link(game, setup, more) {
      const challenge = await packChallenge({ game: game.id, version: 1, setup, rival: RIVAL, ...more });
      return openRequested(site, game, { play: null, challenge });
    },
  };
});
afterEach(() => vi.useRealTimers());

async function store({ play, label, stamp }, change) {
  const saved = toSavedPlay(play, { ...label, ...change }, []);
  await site.plays.save({ play: saved, stamp: `${label.id} ${play.moves}`, follows: stamp ? [stamp] : [] });
  return saved;
}

function clear(opening) {
  const { play } = opening;
  play.send(0, { kind: 'open', cell: play.setup.first });
  for (const [cell, sign] of [...play.setup.rows.join('')].entries())
    if (sign === '.') play.send(0, { kind: 'open', cell });
  return store(opening);
}

const isAssisted = ({ play }) => play.recording().assisted;

describe('FreeCell 617', () => {
  const board = numberedBoard(617);
  const ways = {
    number: () => roads.level(freecell, { number: 617 }),
    'pasted board': () => roads.level(freecell, { board }),
    'link to a graded deal': () => roads.link(freecell, { ...board, number: 617, source: 'easy' }),
  };
  const pairs = Object.keys(ways).flatMap((first) => Object.keys(ways).map((second) => [first, second]));

  test.each(pairs)('begun by %s, goes on by %s, and afterwards is a second try', async (first, second) => {
    const begun = await ways[first]();
    expect([isAssisted(begun), begun.label.daily]).toEqual([false, undefined]);
    await store(begun);
    expect((await ways[second]()).label.id).toBe(begun.label.id);

    await site.plays.setGivenUp(begun.label.id, true);
    const again = await ways[second]();
    expect([again.label.id === begun.label.id, isAssisted(again)]).toEqual([false, true]);
    expect(isAssisted(await roads.level(freecell, { number: 618 }))).toBe(false);
  });

  test('is known from a play that release 0.1.0 stored', async () => {
    const { play, label } = await ways.number();
    const saved = toSavedPlay(play, { ...label, givenUp: true }, []);
    delete saved.summary.dealDigest;
    await site.plays.save({ play: saved, stamp: 'old', follows: [] });
    expect(isAssisted(await ways.number())).toBe(true);
  });
});

test('a level of pegs that is chosen again goes on, and after that may still set a record', async () => {
  const [level] = Object.values(pegs.levels);
  const begun = await roads.level(pegs, level);
  await store(begun);
  expect((await roads.level(pegs, level)).label.id).toBe(begun.label.id);
  await site.plays.setGivenUp(begun.label.id, true);
  expect(isAssisted(await roads.level(pegs, level))).toBe(false);
});

test('a link brings its rival to a game already begun, for good, and costs it no record', async () => {
  const setup = { rows: ['.*.*.'], start: 'safe', first: 0, finish: 'open' };
  await store({
    play: new Play(mines, setup),
    label: { id: 'own', playedAt: 1, challenge: null, givenUp: false },
  });
  await roads.link(mines, setup);
  const resumed = await roads.link(mines, setup, { rival: null });
  expect([resumed.label.id, resumed.label.challenge.rival]).toEqual(['own', RIVAL]);

  const won = await clear(resumed);
  expect(won.summary.rank).toEqual([0]);
  expect((await readEntry(entryOf(won), loadGame)).summary).toEqual(won.summary);
});

describe('a daily challenge', () => {
  const setup = dealDaily(wholeMines, TODAY);
  const hasStreak = async (day = TODAY) => keepsStreak(diaryOf(await site.plays.list()), day);

  test.each([
    ['a link that names its day', () => roads.link(mines, setup, { day: TODAY })],
    ['a link that does not', () => roads.link(mines, setup)],
    ['a file', () => roads.file(mines, { rows: setup.rows, start: 'imported', first: null, finish: 'open' })],
  ])('won through %s keeps the streak, and may enter the day’s table', async (_, road) => {
    const { summary, recording } = await clear(await road());
    expect([await hasStreak(), summary.assisted, summary.rank]).toEqual([true, false, [0]]);
    expect(recording.setup).toEqual(setup);
  });

  test.each(['klondike', 'freecell', 'pegs', 'bubbles'])(
    'of %s, begun through a link, goes on from the daily page',
    async (id) => {
      const game = await loadGame(id);
      const begun = await roads.link(game, dealDaily(game, TODAY));
      await store(begun);
      const { label } = await roads.daily(game);
      expect([label.id, label.daily.day, label.challenge.rival]).toEqual([begun.label.id, TODAY, RIVAL]);
    },
  );

  test('is found by its FreeCell number', async () => {
    const { number } = dealDaily(freecell, TODAY);
    expect((await roads.level(freecell, { number })).label.daily.day).toBe(TODAY);
  });

  test('is not what a link merely claims to be, nor a day that has begun nowhere', async () => {
    const other = await roads.link(mines, dealDaily(wholeMines, '2025-02-03'), { day: TODAY });
    const early = await roads.link(mines, dealDaily(wholeMines, '2025-03-10'), { day: '2025-03-10' });
    expect([other.label.daily, early.label.daily]).toEqual([undefined, undefined]);
  });

  test('of a past day is marked through a link, but mends no streak', async () => {
    const day = '2025-02-03';
    const { summary } = await clear(await roads.link(mines, dealDaily(wholeMines, day), { day }));
    expect([summary.daily.day, await hasStreak(day)]).toEqual([day, false]);
  });

  test('claims a win that was stored without its day', async () => {
    const label = { id: 'old', playedAt: Date.now(), givenUp: false, challenge: { rival: null } };
    await clear({ play: new Play(mines, setup), label });
    await roads.daily(mines);
    expect(await hasStreak()).toBe(true);
  });
});

test('a page whose last level cannot be dealt opens with the first', async () => {
  const { changeSettings } = await import('../../base/storage/settings.ts');
  const game = await loadGame('patience');
  const shuffled = { ...game, levels: { first: { rules: 'golf', source: 'shuffled' } } };
  const rules = {
    format: 1,
    name: 'No stock',
    tableau: { kind: 'columns', columns: [1] },
    foundations: { kind: 'suits' },
  };
  const last = game.parseLevel({ rules, source: 'shuffled' });
  changeSettings({ levels: { patience: last } });
  site.boxes = [];
  expect((await roads.page(shuffled)).play.setup.rules.name).toBe('Golf');
  const { notices } = await import('../../base/page/notify.ts');
  expect(notices.value.at(-1).text).toMatch(/^The deal failed: .*"stock" is needed/);
});
