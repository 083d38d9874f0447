import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { PLAIN_HTTP_HOST } from '../drivers/browser.ts';
import { button, countCalls, downloadOf, link, PHONE, startGame, STILL, test } from './fixtures.ts';
import { expectSound } from './screens.ts';

test.use({ ...STILL, ...PHONE });

const notice = (page) => page.getByRole('complementary', { name: 'Keeping your games' });

test('the browser is asked to keep a game once there is one, and nothing is said if it agrees', async ({
  page,
}) => {
  await page.addInitScript('StorageManager.prototype.persist = async () => true');
  const asked = await countCalls(page, 'StorageManager.prototype', 'persist');
  await page.goto('settings');
  await expect(button(page, 'Export')).toBeVisible();
  expect(await asked()).toBe(0);
  await startGame(page);
  await expect.poll(asked).toBe(1);
  await link(page, 'Home').click();
  await expect(link(page, 'Settings')).toBeVisible();
  await expect(notice(page)).toBeHidden();
});

test.describe('on plain HTTP, where it cannot be asked', () => {
  test.use({ baseURL: ({ server }, use) => use(server.address.replace('127.0.0.1', PLAIN_HTTP_HOST)) });

  test('the player is offered an export, once, and not at the table', async ({ page }) => {
    await startGame(page);
    await expect(notice(page)).toBeHidden();
    await link(page, 'Home').click();
    const { plays } = JSON.parse(
      readFileSync(await downloadOf(page, button(notice(page), 'Export')), 'utf8'),
    );
    expect(plays).toHaveLength(1);
    await expectSound(page);
    await page.reload();
    await link(page, 'Settings').click();
    await expect(page.getByText('This browser may clear')).toBeVisible();
    await page.goBack();
    await expect(link(page, 'Settings')).toBeVisible();
    await expect(notice(page)).toBeHidden();
  });
});
