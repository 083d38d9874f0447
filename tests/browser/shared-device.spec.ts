import { expect } from '@playwright/test';
import { caller } from '../drivers/club-client.ts';
import { cell } from '../drivers/drive-mines.ts';
import { avf, SHORT_GAME } from '../drivers/mines-replays.ts';
import { button, link, startGame, STILL, test, textbox } from './fixtures.ts';

test.use({ ...STILL, viewport: { width: 800, height: 600 } });

async function type(page, name, text) {
  await textbox(page, name).fill(text);
  await textbox(page, name).press('Enter');
}

test('a busy server is waited for, Play leaves the last person’s game and archive alone, and being signed out is put plainly', async ({
  page,
  server,
  complaints,
}) => {
  await page.route('**/api/players', (route) => route.fulfill({ status: 503, json: {} }), { times: 1 });
  await page.goto('profile');
  await type(page, 'Your name', 'Ann');
  const code = await textbox(page, 'Keep it somewhere safe').inputValue();
  expect(complaints.splice(0)).toEqual([expect.stringContaining('status of 503')]);
  const archive = async (shown) => {
    await page.goto('replay#archive');
    await expect(page.getByText(shown)).toBeVisible();
  };
  await archive('Choose a folder of replays');
  await page
    .getByLabel('Choose files')
    .setInputFiles({ name: 'anns.avf', mimeType: 'text/plain', buffer: avf(SHORT_GAME) });
  await expect(page.getByText('anns.avf')).toBeVisible();
  await startGame(page);
  await link(page, 'Home').click();
  await link(page, 'Profile').click();
  await button(page, /^Sign out$/).click();
  await button(page.getByRole('dialog'), 'Sign out').click();
  await expect(page.getByText('You are signed out.')).toBeVisible();
  await page.goto('play/mines');
  await expect(cell(page, 7)).toHaveAccessibleName('covered');
  await archive('Choose a folder of replays');

  await page.goto('profile');
  await button(page, 'I have a code').click();
  await type(page, 'Your code', code);
  await link(page, 'Home').click();
  await expect(page.getByRole('region', { name: 'In progress' })).toContainText('1 move');
  await archive('anns.avf');

  const elsewhere = caller(
    server.address,
    (await caller(server.address)('POST', 'devices', { code })).body.token,
  );
  const match = (await elsewhere('POST', 'matches', { game: 'mines', level: 'easy' })).body;
  // So that it is the match's socket that finds out.
  await page.context().route('**/api/me/**', () => {});
  await page.goto(`online#match=${match.code}`);
  await expect(button(page, 'Play alone')).toBeVisible();
  await elsewhere('DELETE', 'me/devices/others');
  await expect(page.getByText('The server has signed you out')).toBeVisible();
  await expect(button(page, 'Join the race')).toBeVisible();
});
