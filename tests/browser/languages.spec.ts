import { expect } from '@playwright/test';
import { dealDaily } from '../../src/core/daily.ts';
import { game } from '../../src/games/mines/game.ts';
import { signUp } from '../drivers/club-client.ts';
import { cell, peek } from '../drivers/drive-mines.ts';
import { link, PHONE, press, STILL, test, textbox } from './fixtures.ts';

test.use({ ...STILL, ...PHONE, locale: 'de-AT', timezoneId: 'Europe/Vienna' });

const DAY = '2025-03-03';
const leftOf = async (locator) => (await locator.boundingBox()).x;

test('German comes from the browser and Arabic from the settings, and neither changes a board', async ({
  page,
  server,
  complaints,
}) => {
  const { first, rows } = dealDaily(game, DAY);
  async function playDaily() {
    await page.locator('.challenges a[href*="play/mines"]').click();
    await cell(page, first).click();
    expect(await peek(page)).toBe(rows.join(''));
    expect(await leftOf(cell(page, 0))).toBeLessThan(await leftOf(cell(page, 1)));
    return page.evaluate(() => history.state);
  }

  await page.clock.setFixedTime(`${DAY}T12:00+01:00`);
  await page.goto('');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await link(page, 'Tagesaufgaben').click();
  const inGerman = await playDaily();
  // Lost, so that the next try is dealt afresh.
  await cell(page, rows.join('').indexOf('*')).click();
  await expect(page.locator('.end-screen')).toBeVisible();

  await test.step('a refusal is in German, though the server says it in English', async () => {
    const stranger = await signUp(server.address, 'Bo');
    expect((await stranger.call('GET', 'matches/ZZZZZZ')).body.message).toBe('there is no such match');
    await page.goto('online');
    await textbox(page, 'Code des Matches').fill('ZZZZZZ');
    await press(page, 'Beitreten');
    await expect(page.getByRole('alert')).toHaveText('Dieses Match gibt es nicht.');
    expect(complaints.splice(0)).toEqual([expect.stringContaining('404')]);
    // This one comes over a socket.
    await page.goto('m/ZZZZZZ');
    await expect(page.getByRole('alert')).toContainText('Dieses Match gibt es nicht.');
  });

  await page.goto('settings');
  await page.getByRole('combobox', { name: 'Sprache' }).selectOption('ar');
  const heading = page.getByRole('heading', { name: 'الإعدادات' });
  await expect(heading).toBeVisible();
  expect(await leftOf(link(page, 'الرئيسية'))).toBeGreaterThan(await leftOf(heading));
  await page.goto('daily');
  await expect(page).toHaveTitle(/^التحديات اليومية/);
  expect(await playDaily()).not.toBe(inGerman);
  await page.keyboard.press('?');
  await expect(page.locator('kbd').getByText('F2', { exact: true })).toBeVisible();
});
