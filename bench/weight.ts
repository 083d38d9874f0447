// How much script a browser fetches to play each game: the page's, and the worker's too.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { BUDGET_KB } from '../scripts/build/script-budget.ts';
import { cell, peek } from '../tests/drivers/drive-mines.ts';
import { withSite } from '../tests/drivers/with-site.ts';
import type { Figure } from './figure.ts';

export function measure(): Promise<Figure[]> {
  return withSite(async (browser, address) => {
    const home = await kilobytes(browser, address, (page) =>
      page.getByRole('heading', { level: 1 }).waitFor(),
    );
    const mines = await kilobytes(browser, address, async (page) => {
      await page.getByRole('link', { name: 'Play Minesweeper', exact: true }).click();
      await cell(page, 0).click();
      await peek(page);
    });
    return [
      { what: 'Gzipped script for the home page', value: `${home.toFixed(1)} KB` },
      {
        what: 'Gzipped script to play Minesweeper, with its worker and sound',
        value: `${mines.toFixed(1)} KB`,
        target: `at most ${BUDGET_KB} KB`,
        met: mines <= BUDGET_KB,
      },
    ];
  });
}

/** The service worker is blocked: it stores every game in the background, and play does not wait for it. */
async function kilobytes(
  browser: Browser,
  address: string,
  visit: (page: Page) => Promise<void>,
): Promise<number> {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const scripts = new Set<string>();
  context.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.endsWith('.js')) scripts.add(pathname);
  });
  const page = await context.newPage();
  await page.goto(address);
  await visit(page);
  await page.waitForTimeout(1000);
  await context.close();
  return (
    [...scripts].reduce((sum, path) => sum + gzipSync(readFileSync(`dist/site${path}`)).length, 0) / 1000
  );
}
