// A folder of 1,000 Expert replays, opened in real Chromium.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { type Below, seededRandom } from '../src/core/random.ts';
import { game as mines } from '../src/games/mines/game.ts';
import { PRESETS } from '../src/games/mines/level.ts';
import { neighbours } from '../src/games/mines/rules/grid.ts';
import { rules } from '../src/games/mines/rules/index.ts';
import { playOut } from '../src/games/mines/solver/bot/bot.ts';
import { withSite } from '../tests/drivers/with-site.ts';
import { avf, type Played } from '../tests/drivers/mines-replays.ts';
import type { Figure } from './figure.ts';

const GAMES = 1000;
const TARGET_SECONDS = 60;
/** A game that is lost early is quick to review, so none is taken. */
const FEWEST_CELLS = 300;
/** It makes a file as large as a real one from Arbiter, about 80 KB. */
const MOVES_BETWEEN_CLICKS = 45;

export async function measure(): Promise<Figure[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'pastimery-archive-'));
  try {
    const folder = join(scratch, 'Expert');
    const megabytes = writeGames(folder, GAMES) / 1e6;
    const { cpu, wall } = await withSite((browser, address) => open(browser, address, folder));
    return [
      {
        what: `${GAMES} Expert replays (${megabytes.toFixed(0)} MB of AVF) read, reviewed and shown`,
        value: `${cpu.toFixed(1)} s of CPU in all of Chromium's processes, ${wall.toFixed(1)} s by the clock`,
        target: `under ${TARGET_SECONDS} s of CPU`,
        met: cpu < TARGET_SECONDS,
      },
    ];
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Returns how many bytes they take. */
function writeGames(folder: string, count: number): number {
  mkdirSync(folder);
  const below = seededRandom(1);
  let bytes = 0;
  for (let game = 0; game < count;) {
    const recording = playGame(below, 26 - Math.floor((8 * game) / count) + below(8));
    if (!recording) continue;
    const playedAt = new Date(2024, 0, 1, 9 * game++, below(60));
    const file = avf(recording, { movesEach: MOVES_BETWEEN_CLICKS, playedAt });
    writeFileSync(join(folder, `${game}.avf`), file);
    bytes += file.length;
  }
  return bytes;
}

/** The bot's game, with a slip on to a mine near the end of one in four. `pace` is hundredths of a second a click. */
function playGame(below: Below, pace: number): Played | undefined {
  const setup = mines.deal({ ...PRESETS.hard, start: 'opening', first: 93 }, below);
  const { opened } = playOut(setup);
  if (opened.length < FEWEST_CELLS) return undefined;
  if (below(4) === 0) {
    const at = FEWEST_CELLS - below(20);
    const cells = setup.rows.join('');
    opened.splice(at, 0, ...neighbours(PRESETS.hard, opened[at] ?? 0).filter((cell) => cells[cell] === '*'));
  }
  const board = rules.start(setup);
  const log: Played['log'][number][] = [];
  for (const cell of opened) {
    const input = { kind: 'open', cell } as const;
    if (rules.refuse(board.scene(), input)) continue;
    board.apply(input);
    log.push([10 * pace * log.length, 0, input]);
  }
  return { setup, log, until: log.at(-1)![0] };
}

async function open(
  browser: Browser,
  address: string,
  folder: string,
): Promise<{ cpu: number; wall: number }> {
  const session = await browser.newBrowserCDPSession();
  async function cpuSeconds(): Promise<number> {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${address}replay#archive`);
  const picker = page.getByLabel('Open a folder');
  await picker.waitFor({ state: 'attached' });
  const [cpuBefore, started] = [await cpuSeconds(), performance.now()];
  await picker.setInputFiles(folder, { timeout: 0 });
  await page.getByRole('heading', { name: `${GAMES} games` }).waitFor({ timeout: 600_000 });
  return { cpu: (await cpuSeconds()) - cpuBefore, wall: (performance.now() - started) / 1000 };
}
