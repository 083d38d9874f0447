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
  await cell(page, 0).waitFor();
  let safe = Array.from(mines, (_, number) => number).filter(
    (number) => mines[number] !== '*' && wanted(number),
  );
  while (safe.length > 0) {
    const next = await page.evaluate(firstCovered, safe);
    if (!next) return;
    await page.mouse.click(next.x, next.y);
    safe = safe.filter((number) => number > next.number);
  }
}

/** It runs in the page, as asking after each cell in turn takes most of a test's time. */
function firstCovered(numbers: number[]): { number: number; x: number; y: number } | undefined {
  for (const number of numbers) {
    const element = document.querySelector(`[role="gridcell"][data-cell="${number}"]`)!;
    if (element.ariaLabel !== 'covered') continue;
    const { x, y, width, height } = element.getBoundingClientRect();
    return { number, x: x + width / 2, y: y + height / 2 };
  }
  return undefined;
}
