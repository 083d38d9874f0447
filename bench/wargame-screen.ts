// The wargame's table in real Chromium, with large armies. bench/wargame.ts has the rules and the computer.
import type { Browser, Page } from '@playwright/test';
import type { Scenario } from '../src/games/wargame/rules/scenario.ts';
import { warMap } from '../tests/drivers/drive-wargame.ts';
import { withSite } from '../tests/drivers/with-site.ts';
import { type Figure, percentile, spread } from './figure.ts';
import { FRAME_MS } from './probed-page.ts';
import { classicWar } from './wargame-classic.ts';
import { greatWar } from './wargame.ts';

const UNITS_TRIED = 24;
const PATIENCE_MS = 120_000;

export function measure(): Promise<Figure[]> {
  return withSite(async (browser, address) => [
    ...(await sealedFigures(await opened(browser, address, greatWar(500)), 500)),
    ...(await classicFigures(await opened(browser, address, classicWar(500, 3)), 500)),
    ...(await sealedFigures(await opened(browser, address, greatWar(5000)), 5000)),
    ...(await classicFigures(await opened(browser, address, classicWar(5000, 1)), 5000)),
  ]);
}

async function opened(browser: Browser, address: string, level: Scenario): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  const stored = { id: 'great', game: 'wargame', draft: false, savedAt: 0, level };
  await page.addInitScript(
    (text) => localStorage.setItem('pastimery.level.1.great', text),
    JSON.stringify(stored),
  );
  await page.goto(`${address}play/wargame#levels`);
  await page.getByRole('button', { name: `YOURS ${level.name}` }).click();
  await page.getByRole('list', { name: 'Your units' }).waitFor();
  return page;
}

/** Selects units in turn, and points at a hex beside each. */
async function reachFigures(page: Page, what: string, hasTarget: boolean): Promise<Figure[]> {
  const [selecting, pointing]: [number[][], number[][]] = [[], []];
  const press = (key: string): Promise<number[]> =>
    cpuByFrame(page, async () => {
      await page.keyboard.press(key);
      for (let frame = 0; frame < 3; frame++) await page.evaluate('new Promise(requestAnimationFrame)');
    });
  for (let unit = 0; unit < UNITS_TRIED; unit++) {
    // This puts the cursor on the next unit, and the map is then left to come to rest.
    for (const key of [']', 'Escape']) await warMap(page).press(key);
    await page.waitForTimeout(1000);
    selecting.push(await press('Enter'));
    await page.locator('.war-order').waitFor();
    pointing.push(await press('ArrowLeft'));
  }
  const reach = selecting.map(([first]) => first!);
  return [
    {
      what: `${what} from selecting a unit to the end of the frame that paints its reach and costs`,
      value: spread(reach),
      ...(hasTarget && { target: 'one frame, 19 times in 20', met: percentile(reach, 0.95) <= FRAME_MS }),
    },
    {
      what: `${what} in the next frame, which fills the panel`,
      value: spread(selecting.map(([, second]) => second!)),
    },
    { what: `${what} to paint the path to another hex`, value: spread(pointing.map(([first]) => first!)) },
  ];
}

async function sendSuggested(page: Page): Promise<void> {
  await warMap(page).press('h');
  await page.getByText('These are your staff’s orders').waitFor({ timeout: PATIENCE_MS });
  await page.keyboard.press('Control+Enter');
}

async function sealedFigures(page: Page, units: number): Promise<Figure[]> {
  const what = `${units} units on 100×100, the page's CPU time`;
  const figures = await reachFigures(page, what, units <= 500);
  await sendSuggested(page);
  await page.getByText('The armies march').waitFor({ timeout: PATIENCE_MS });
  const film = await cpuByFrame(page, async () => {
    await page.keyboard.press('Shift');
    await page.waitForTimeout(3000);
  });
  await page.context().close();
  return [...figures, { what: `${what} for a frame of a turn's playback`, value: spread(film) }];
}

/** In the first side's marches, and then in its battles. */
async function classicFigures(page: Page, units: number): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const phase of ['Set-up', 'Trains', 'Movement', 'Battles']) {
    await page.locator('.war-task[data-own]', { hasText: phase }).waitFor({ timeout: PATIENCE_MS });
    const what = `${units} units with every mechanic, in ${phase.toLowerCase()}, the page's CPU time`;
    if (phase === 'Movement' || phase === 'Battles')
      figures.push(...(await reachFigures(page, what, units <= 500)));
    if (phase === 'Battles') break;
    await sendSuggested(page);
    const question = page.getByRole('button', { name: 'Hold everywhere' });
    if (await question.isVisible()) await question.click();
  }
  await page.context().close();
  return figures;
}

type Traced = { name: string; pid: number; tid: number; ts: number; dur?: number; tdur?: number };

/** The main thread's milliseconds from the first key that `act` presses, split at the end of each animation frame. */
async function cpuByFrame(page: Page, act: () => Promise<void>): Promise<number[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['toplevel', 'devtools.timeline'] });
  await act();
  const trace: { traceEvents: Traced[] } = JSON.parse(String(await browser.stopTracing()));
  const events = trace.traceEvents.toSorted((a, b) => a.ts - b.ts);
  const key = events.find(({ name }) => name === 'EventDispatch')!;
  const named = (wanted: string): Traced[] =>
    events.filter(
      ({ name, pid, tid, ts, dur = 0 }) =>
        name === wanted && pid === key.pid && tid === key.tid && ts + dur >= key.ts,
    );
  const frames = named('FireAnimationFrame');
  const spent = [0];
  for (const { ts, dur = 0, tdur = 0 } of named('ThreadControllerImpl::RunTask')) {
    spent[spent.length - 1]! += tdur / 1000;
    if (frames.some((frame) => frame.ts >= ts && frame.ts <= ts + dur)) spent.push(0);
  }
  return spent.slice(0, -1);
}
