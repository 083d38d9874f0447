// The bubble shooter in real Chromium.
import type { Locator } from '@playwright/test';
import type { Json } from '../src/core/json.ts';
import { dealAddress } from '../tests/drivers/drive.ts';
import { withSite } from '../tests/drivers/with-site.ts';
import type { Figure } from './figure.ts';
import { figuresOf, type Playing } from './staged-play.ts';

export function measure(): Promise<Figure[]> {
  const rows = Array.from({ length: 9 }, (_, row) => (row % 2 === 0 ? 'BLSB?BBLBSB?' : 'BBrBbBoBgBB'));
  const full = { name: 'Full', grid: 'staggered', cannons: 1, seconds: 120, rows, rockets: false };
  return withSite(async (browser, address) => {
    const figures = async (when: string, level: Json, play: Playing): Promise<Figure[]> =>
      figuresOf(browser, address + (await dealAddress('bubbles', level)), when, play);
    return [
      ...(await figures('through a chain that clears a full bubble board, and its finale', full, chains)),
      ...(await figures(
        'in a bubble duel with the strongest computer',
        { mode: 'duel', computer: 'hard' },
        duel,
      )),
    ];
  });
}

/** One shot sets off every power on a full board. */
const chains: Playing = async (page, timed, rounds) => {
  for (let round = 0; round < rounds; round++) {
    await page.keyboard.press('Space');
    await timed(() => page.waitForTimeout(2500));
    await page.locator('.end-screen').waitFor();
    await page.keyboard.press('r');
    await page.waitForTimeout(1000);
  }
};

/** Blind shots lose in about eight seconds, so each round is a new duel, and stops well short of that. */
const SWEEPS = 4;

/** The cannon sweeps to and fro without a rest, and fires at each turn. */
const duel: Playing = async (page, timed, rounds) => {
  const button = (name: string | RegExp): Locator => page.getByRole('button', { name });
  for (let round = 0; round < rounds; round++) {
    if (round > 0) {
      await page.keyboard.press('r');
      await button(/^Restart$/).click();
      await page.waitForTimeout(1000);
    }
    await page.keyboard.press('Space');
    await timed(async () => {
      for (let sweep = 0; sweep < SWEEPS; sweep++) {
        const [key, last] = sweep % 2 === 0 ? (['a', 'd'] as const) : (['d', 'a'] as const);
        await page.keyboard.down(key);
        await page.keyboard.up(last);
        await page.waitForTimeout(800);
        await page.keyboard.press('Space');
      }
    });
    // Hints stop with the duel's last tick, well before the end screen opens.
    if (!(await button('Hint').isEnabled())) throw new Error('The duel ended while it was being measured.');
    if (!(await button(/^Pause/).isVisible())) throw new Error('The duel’s clock was not running.');
    for (const key of ['a', 'd']) await page.keyboard.up(key);
  }
};
