// How long the pages that list plays take to open, with 2,000 plays and with 20,000.
import type { Browser, Page } from '@playwright/test';
import { addDays } from '../src/core/daily.ts';
import { seededRandom } from '../src/core/random.ts';
import { today } from '../src/web/base/days.ts';
import type { Summary } from '../src/web/base/storage/saved-play.ts';
import { withSite } from '../tests/drivers/with-site.ts';
import { type Figure, percentile } from './figure.ts';

const ROUNDS = 7;
const MOST_SLOWER = 1.25;
/** Each page, and what it shows only once it has read the plays. */
const PAGES = {
  home: ['', '.short-list'],
  scores: ['scores/mines', '.results li'],
  daily: ['daily', '.calendar'],
} as const;
const TABLES = ['9x9/10 safe open', '16x16/40 safe open', '30x16/99 safe open'];

/** Half are of Minesweeper, one in ten is a daily challenge, and three are unfinished. */
function summariesOf(count: number): Summary[] {
  const below = seededRandom(count);
  const hex = (): string => Array.from({ length: 4 }, () => below(65_536).toString(16)).join('');
  return Array.from({ length: count }, (_, at): Summary => {
    const [ms, won, playedAt] = [
      5000 + below(200_000),
      at >= 3 && below(2) === 0,
      Date.now() - at * 3_000_000,
    ];
    const game = at % 2 === 0 || at < 3 ? 'mines' : ['klondike', 'freecell', 'spider'][below(3)]!;
    const daily = at % 10 === 4 && {
      daily: { day: addDays(today(), -Math.floor(at / 29)), dueAt: Date.now() },
    };
    const result = { finished: at >= 3, won, score: 0, ms, rank: won ? [ms] : null };
    const about = {
      id: hex(),
      game,
      table: TABLES[below(3)]!,
      setupDigest: hex(),
      dealDigest: hex(),
      moves: below(200),
    };
    return { ...about, ...result, ...daily, playedAt, givenUp: false, challenge: null, assisted: false };
  });
}

/** As storage of version 1, with a profile that has marked each play as its own. */
async function deviceWith(browser: Browser, address: string, count: number): Promise<Page> {
  const page = await (await browser.newContext({ serviceWorkers: 'block', bypassCSP: true })).newPage();
  await page.goto(`${address}club.json`);
  await page.evaluate(`(async (summaries) => {
    const fill = (name, version, upgrade) => new Promise((resolve) => {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => upgrade(opening.result);
      opening.onsuccess = () => resolve(opening.result.close());
    });
    await fill('pastimery', 1, (database) => {
      const store = database.createObjectStore('summaries', { keyPath: 'summary.id' });
      store.createIndex('game', 'summary.game');
      database.createObjectStore('recordings');
      for (const summary of summaries) store.put({ summary, stamp: summary.id });
    });
    await fill('pastimery.club', 2, (database) => {
      const [players, marks] = ['players', 'marks', 'turn'].map((name) => database.createObjectStore(name));
      players.put({ cursor: 0 }, 'ann');
      for (const { id, finished } of summaries)
        if (finished) marks.put({ kind: 'play', key: id, revision: 1 }, ['ann', 'play', id]);
    });
  })(JSON.parse(${JSON.stringify(JSON.stringify(summariesOf(count)))}))`);
  await page.addInitScript(`new MutationObserver(() => {
    if (!window.shown && document.querySelector(${JSON.stringify(Object.fromEntries(Object.values(PAGES)))}[location.pathname.slice(1)]))
      window.shown = new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  }).observe(document, { childList: true, subtree: true })`);
  return page;
}

/** From asking for the page until the frame that shows the plays. */
async function timeOf(page: Page, address: string): Promise<number> {
  await page.goto(address);
  await page.waitForFunction('"shown" in window', null, { polling: 100 });
  return page.evaluate('shown');
}

export function measure(): Promise<Figure[]> {
  return withSite(async (browser, address) => {
    const devices = [await deviceWith(browser, address, 2000), await deviceWith(browser, address, 20_000)];
    const figures: Figure[] = [];
    for (const [name, [path]] of Object.entries(PAGES)) {
      const times: number[][] = [[], []];
      for (let round = 0; round <= ROUNDS; round++) {
        for (const [index, page] of devices.entries()) {
          times[index]!.push(await timeOf(page, address + path));
          // The first visit reads every summary, and then packs them.
          if (round === 0) await page.waitForTimeout(times[index]![0]! * 2 + 1000);
        }
      }
      const [few, many] = times.map((each) => percentile(each.slice(1), 0.5));
      figures.push({
        what: `the ${name} page, with 2,000 plays and with 20,000`,
        value: `${few!.toFixed(0)} ms and ${many!.toFixed(0)} ms; the first visit ${times.map(([first]) => first!.toFixed(0)).join(' ms and ')} ms`,
        target: `${MOST_SLOWER} times`,
        met: many! <= few! * MOST_SLOWER,
      });
    }
    return figures;
  });
}
