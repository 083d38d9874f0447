import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { openSafeCells } from '../../scripts/drive-mines.ts';
import { gameIds } from '../../src/games/index.ts';
import { allPages } from '../../src/web/addresses.ts';
import { button, clock, endScreen, link, PHONE, startGame, test } from './fixtures.ts';

const SCREENS = {
  'a phone': { ...PHONE, colorScheme: 'light' },
  'a phone on its side': { ...PHONE, viewport: { width: 740, height: 360 }, colorScheme: 'dark' },
  'a desktop': { viewport: { width: 1280, height: 800 }, colorScheme: 'dark' },
};

/** No accessibility fault, no sideways scroll, and at a table no scroll at all. */
async function expectSound(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'target-size': { enabled: true } } })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  const { width, height } = page.viewportSize();
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
  if (!(await page.locator('.table').isVisible())) return;
  expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(height);
  for (const control of await page.locator('.toolbar :is(a, button, input, select)').all()) {
    const box = await control.boundingBox();
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    await expect(control).toBeInViewport({ ratio: 1 });
  }
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(`on ${name}`, () => {
    test.use({ ...screen, contextOptions: { reducedMotion: 'reduce' } });

    test('every page opens directly, has its own title and is accessible', async ({ page }) => {
      const titles = new Set();
      for (const path of allPages(gameIds)) {
        await page.goto(path);
        await expect(page.getByRole('main')).toBeVisible();
        titles.add(await page.title());
        await expectSound(page);
      }
      expect(titles.size).toBe(allPages(gameIds).length);
    });

    test('every screen of a game is accessible', async ({ page }) => {
      await startGame(page);
      for (const opener of [/^Level/, 'Menu']) {
        await button(page, opener).click();
        await expectSound(page);
        await button(page, 'Close').click();
      }
      await clock(page).click();
      await expectSound(page);
      await page.keyboard.press('?');
      await expectSound(page);
      await button(page, 'Close').click();

      await link(page, 'Home').click();
      await expect(page.getByRole('heading', { name: 'In progress' })).toBeVisible();
      await expectSound(page);
      await link(page, 'Play Minesweeper').click();
      await expect(page.getByRole('grid')).toBeVisible();
      await openSafeCells(page);
      await expect(endScreen(page)).toContainText('record');
      await expectSound(page);
      await button(page, 'Challenge').click();
      await expectSound(page);
      await button(page, 'Close').click();
      await link(page, 'Watch').click();
      await expect(page.getByRole('slider')).toBeVisible();
      await expectSound(page);
      await page.goto('scores/mines');
      await expect(page.getByRole('heading', { name: 'Statistics' })).toBeVisible();
      await expectSound(page);
    });
  });
}

test('the help page has the rules and the glossary', async ({ page }) => {
  await page.goto('');
  await link(page, 'How to play').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Rules', 'Controls', 'Glossary']);
  await expect(page.getByRole('term').filter({ hasText: /^Chord$/ })).toBeVisible();
});

test('an unknown address says so and leads home', async ({ page, complaints }) => {
  expect((await page.goto('play/chess/deep')).status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'There is no such page' })).toBeVisible();
  await link(page, 'Go to the games').click();
  await expect(link(page, 'Play Minesweeper')).toBeVisible();
  expect(complaints.splice(0)).toEqual([expect.stringContaining('404')]);
});
