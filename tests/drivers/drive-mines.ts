// Plays Minesweeper in a real page, for tests, benchmarks and pictures.
import type { Locator, Page } from '@playwright/test';
import { rules } from '../../src/games/mines/rules/index.ts';
import type { Setup } from '../../src/games/mines/rules/setup.ts';
import { packChallenge } from '../../src/web/play/challenges/challenge-link.ts';
import { storedRecording } from './drive.ts';

export function cell(page: Page, number: number): Locator {
  return page.locator(`[role="gridcell"][data-cell="${number}"]`);
}

/** The address, from the site's base, that opens exactly this board. */
export async function boardAddress(setup: Setup): Promise<string> {
  return `play/mines#challenge=${await packChallenge({ game: 'mines', version: 1, setup, rival: null })}`;
}

/** Where the mines were dealt, one character a cell. Call it after the first click. */
export async function peek(page: Page): Promise<string> {
  for (let tries = 0; tries < 200; tries++) {
    const recording = await storedRecording(page);
    if (recording) return rules.parseSetup(recording.setup).rows.join('');
    await page.waitForTimeout(25);
  }
  throw new Error('The play was never saved');
}

/** Opens every safe cell that is still covered, and that `wanted` picks. */
export async function openSafeCells(
  page: Page,
  wanted: (cell: number) => boolean = () => true,
): Promise<void> {
  const mines = await peek(page);
  for (let number = 0; number < mines.length; number++) {
    if (mines[number] === '*' || !wanted(number)) continue;
    const element = cell(page, number);
    if ((await element.getAttribute('aria-label')) === 'covered') await element.click({ force: true });
  }
}
