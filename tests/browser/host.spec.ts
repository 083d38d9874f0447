import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { PLAIN_HTTP_HOST } from '../drivers/browser.ts';
import { signUp, signUpHost } from '../drivers/club-client.ts';
import { startServer } from '../drivers/served.ts';
import { button, downloadOf, items, link, PHONE, press, STILL, test as shared, textbox } from './fixtures.ts';
import { expectSound } from './screens.ts';

/** What a host switches is everyone's, so each test has a club of its own. */
const test = shared.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
  club: async ({}, use) => {
    const club = await startServer(['--rate-limit', '0']);
    await use(club);
    await club.stop('SIGKILL');
  },
  baseURL: ({ club }, use) => use(club.address.replace('127.0.0.1', PLAIN_HTTP_HOST)),
});
test.use({ ...STILL, ...PHONE });

/** Its first cell wins it. */
const TINY = {
  game: 'mines',
  level: { width: 4, height: 3, mines: 3, start: 'opening', finish: 'open', first: 5 },
};

test('a teacher becomes the host on a phone, makes a card, and deals with a report', async ({
  page,
  club,
  baseURL,
  anotherDevice,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url().split('#')[0], request.headers().referer));
  await page.goto(`host#key=${club.hostKey}`);
  await textbox(page, 'Your name').fill('Ms Smith');
  expect(page.url()).toBe(`${baseURL}host`);
  await press(page, 'Become the host');
  await link(page, 'Players').click();
  expect(asked.join()).not.toContain(club.hostKey);
  await press(page, 'Add players');
  await textbox(page, 'Their names').fill('Ann\n\n<b>Bo</b>\n');
  await press(page, 'Add them');
  await expect(items(page, 'Sign-in cards')).toHaveCount(2);
  await page.reload();
  const code = await items(page, 'Sign-in cards').first().locator('code').textContent();

  const pupil = await anotherDevice({ ...STILL.contextOptions, baseURL });
  await pupil.goto(`profile#code=${code}`);
  await press(pupil, 'Sign in');
  await expect(pupil.getByText('Welcome, Ann.')).toBeVisible();
  const poser = await signUp(club.address, 'Ms Sm\u0456th');
  const match = (await poser.call('POST', 'matches', TINY)).body.code;
  await poser.call('POST', `matches/${match}/actions`, { do: 'say', text: 'No homework!' });
  await pupil.goto(`m/${match}`);
  await press(pupil, 'Report this message from Ms Sm\u0456th #2');
  await press(pupil, 'Send the report');
  await expect(pupil.getByText('The host will see your report.')).toBeVisible();

  await page.goto('host#queue');
  await expect(items(page, 'Reports')).toContainText(['No homework!']);
  await expectSound(page);
  await press(page, 'Remove');
  await page.getByRole('dialog').getByRole('button', { name: 'Remove the message' }).press('Enter');
  await expect(pupil.getByRole('log')).toContainText('The host has removed this message.');
  await expect(page.getByText('Nothing is waiting.')).toBeVisible();

  await page.goto('host#settings');
  await page.getByRole('switch', { name: 'Minesweeper' }).click();
  await expect(page.getByRole('switch', { name: 'Minesweeper' })).not.toBeChecked();
  const backup = await downloadOf(page, button(page, 'Download a backup'));
  expect(gunzipSync(readFileSync(backup)).toString()).toContain('"name":"game mines"');
  await pupil.goto('play/mines');
  await expect(pupil.getByRole('alert')).toContainText('The host has switched this game off.');
  await pupil.goto('host');
  await expect(pupil.getByText('This page is only for the club’s host.')).toBeVisible();
});

test('a player joins a series once, and is led through its races to the winner', async ({ page, club }) => {
  const host = await signUpHost(club.address, club.hostKey, 'Teacher');
  const series = `host/series/${(await host.call('POST', 'host/series', { name: 'Friday' })).body.code}`;
  for (const race of [TINY, TINY]) await host.call('POST', `${series}/races`, race);
  await page.goto('./');
  await link(page, 'Friday').click();
  await press(page, 'Join the series');
  await textbox(page, 'Your name').fill('Ann');
  await textbox(page, 'Your name').press('Enter');
  await expect(page.getByText('You are in.')).toBeVisible();

  for (const race of [1, 2]) {
    await host.call('POST', `${series}/steps`, { do: 'call', race });
    await expect(button(page, 'Leave your place')).toBeVisible();
    await host.call('POST', `${series}/steps`, { do: 'start', race });
    await page.getByRole('gridcell', { name: /start here/ }).click();
    await expect(link(page, 'Leaderboard')).toBeVisible();
  }
  await host.call('POST', `${series}/finish`);
  await expect(page.getByText('Ann wins the series!')).toBeVisible();
  await expect(items(page, 'Leaderboard')).toContainText(['4 points']);
  await expectSound(page);
});
