import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { cell, openSafeCells, peek } from '../drivers/drive-mines.ts';
import { storedRecording } from '../drivers/drive.ts';
import {
  button,
  clock,
  downloadOf,
  endScreen,
  expectFaces,
  faces,
  items,
  link,
  startGame,
  STILL,
  test,
} from './fixtures.ts';

test.use(STILL);

async function flagAMine(page, nth = 0) {
  const number = [...(await peek(page)).matchAll(/\*/g)][nth].index;
  await cell(page, number).click({ button: 'right' });
  await expect(cell(page, number)).toHaveAccessibleName('flagged');
}

const inProgress = (page) => page.getByRole('region', { name: 'In progress' }).getByRole('link');

test('a reload straight after a move loses neither the move, the time nor the redo', async ({ page }) => {
  await startGame(page);
  await flagAMine(page);
  await flagAMine(page, 1);
  const flagged = await faces(page);
  await expect(clock(page)).toHaveText('0:02');
  await button(page, 'Undo').evaluate((undo) => (undo.click(), location.reload()));
  await page.waitForEvent('load');
  await expect(clock(page)).not.toHaveText(/0:0[01]/);
  expect(await faces(page)).not.toEqual(flagged);
  await button(page, 'Redo').click();
  await expectFaces(page, flagged);
});

test('a closed tab leaves its game on the home page', async ({ page, context }) => {
  await startGame(page);
  await flagAMine(page);
  const left = await faces(page);
  await page.close({ runBeforeUnload: true });
  const next = await context.newPage();
  await next.goto('');
  await expect(inProgress(next)).toContainText(['2 moves']);
  await inProgress(next).click();
  await expectFaces(next, left);
});

test('hiding the tab stops the clock and covers the board until Resume', async ({ page }) => {
  await page.clock.install();
  await startGame(page);
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await setHidden(true);
  await page.clock.fastForward('30:00');
  await setHidden(false);
  await expect(page.locator('canvas')).toBeHidden();
  await expect(page.getByRole('gridcell')).toHaveCount(0);
  await button(page, 'Resume').click();
  await expect(page.getByRole('gridcell')).toHaveCount(20);
  await expect(clock(page)).toHaveAccessibleName(/^Pause, 0:/);
});

test('a second tab takes over the game, and the first catches up', async ({ page, context }) => {
  await startGame(page);
  await peek(page);
  const second = await context.newPage();
  await second.goto('play/mines');
  await expectFaces(second, await faces(page));
  await flagAMine(second);
  await expect(page.getByText('This game went on in another tab')).toBeVisible();
  await button(page, 'Resume').click();
  await expectFaces(page, await faces(second));
  await flagAMine(page, 1);
  await second.close({ runBeforeUnload: true });
  await link(page, 'Home').click();
  await expect(inProgress(page)).toHaveText([/3 moves/]);
});

test('a new game gives up the old one, which can be had back', async ({ page }) => {
  await startGame(page);
  const begun = await faces(page);
  await button(page, 'New game').click();
  await expectFaces(page, Array(4).fill('#####'));
  await button(page, 'Go back').click();
  await expectFaces(page, begun);

  await button(page, 'New game').click();
  await link(page, 'Home').click();
  await link(page, 'Scores').first().click();
  await expect(items(page, 'Recent games')).toHaveText([/Given up/]);
});

test('another level leaves the game in progress, and the home page can give it up', async ({ page }) => {
  await startGame(page);
  await button(page, /^Level/).click();
  await button(page, /^Hard/).click();
  await cell(page, 0).click();
  await peek(page);
  await link(page, 'Home').click();
  await expect(inProgress(page)).toHaveText([/Hard/, /Custom/]);
  await button(page, /^Give up.*Hard/).click();
  await expect(inProgress(page)).toHaveText([/Custom/]);
  await button(page, 'Bring it back').click();
  await expect(inProgress(page)).toHaveCount(2);
});

for (const [how, retry] of Object.entries({
  'an undo': (page) => button(page, 'Undo').click(),
  'a retried board': async (page) => {
    await button(page, 'Retry').click();
    await cell(page, 7).click();
  },
})) {
  test(`a win after ${how} sets no record`, async ({ page }) => {
    await startGame(page);
    const mines = await peek(page);
    await cell(page, mines.indexOf('*')).click();
    await expect(endScreen(page)).toContainText('Boom');
    await retry(page);
    expect(await peek(page)).toBe(mines);
    await openSafeCells(page);
    await expect(endScreen(page)).toContainText('so no record');
    expect((await storedRecording(page)).assisted).toBe(true);
    await page.reload();
    await expect(endScreen(page)).toContainText('so no record');
    await page.goto('scores/mines');
    await expect(page.getByText('Only a win without help sets a record')).toBeVisible();
  });
}

for (const [cause, script] of Object.entries({
  'is blocking storage': `for (const name of ['indexedDB', 'localStorage'])
    Object.defineProperty(window, name, { get() { throw new DOMException('Denied', 'SecurityError'); } });`,
  'storage is full': `IDBObjectStore.prototype.put = () => { throw new DOMException('Full', 'QuotaExceededError'); };`,
})) {
  test(`the warning "${cause}" comes with an export of the unsaved game`, async ({ page }) => {
    await page.addInitScript(script);
    await startGame(page);
    await expect(page.getByRole('alert')).toContainText(cause);
    // Another language would need a reload, which the game would not survive.
    await button(page, 'Menu').click();
    await link(page, 'Settings').click();
    await page.getByRole('combobox', { name: 'Language' }).selectOption('de');
    await expect(page.getByText('Then reload the page to change the language.')).toBeVisible();
    const exportedMoves = async () => {
      const { plays } = JSON.parse(
        readFileSync(await downloadOf(page, button(page.getByRole('alert'), 'Export')), 'utf8'),
      );
      return plays.map(({ recording }) => recording.log.length);
    };
    await expect.poll(exportedMoves).toEqual([1]);
  });
}

test("a newer release's settings are reported and never overwritten", async ({ page }) => {
  await page.goto('settings');
  const newer = '{"format":2,"theme":{"name":"dusk"}}';
  await page.evaluate((text) => localStorage.setItem('pastimery.settings', text), newer);
  await page.reload();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect(page.getByRole('alert')).toContainText('saved by a newer Pastimery');
  expect(await page.evaluate(() => localStorage.getItem('pastimery.settings'))).toBe(newer);
});
