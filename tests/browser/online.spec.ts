import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { PLAIN_HTTP_HOST } from '../drivers/browser.ts';
import { signUp } from '../drivers/club-client.ts';
import { cell } from '../drivers/drive-mines.ts';
import { MatchClient } from '../drivers/match-client.ts';
import { startServer } from '../drivers/served.ts';
import { slowLine } from '../drivers/slow-line.ts';
import { cannon, score } from './bubbles.ts';
import { button, endScreen, faces, link, PHONE, press, STILL, test } from './fixtures.ts';
import { expectSound } from './screens.ts';

async function giveName(page, name) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, 'Continue').click();
}

const codeOf = (page) => new URL(page.url()).hash.split('=')[1];

test('two people race at Minesweeper from a link, and then have a rematch', async ({
  page,
  server,
  anotherDevice,
}) => {
  test.slow();
  const address = server.address.replace('127.0.0.1', PLAIN_HTTP_HOST);
  await page.goto(address);
  await link(page, 'Play together').click();
  await expect(link(page, 'Minesweeper')).toBeVisible();
  await link(page, 'Minesweeper').click();
  // Any first cell leaves one that is safe, between mines.
  for (const [name, value] of Object.entries({ Width: 3, Height: 3, Mines: 7 }))
    await page.getByRole('textbox', { name }).fill(String(value));
  await button(page, 'Play custom board').click();
  await giveName(page, 'Ann');
  await expect(button(page, 'Play alone')).toBeVisible();

  const friend = await anotherDevice({ ...PHONE, colorScheme: 'dark' });
  await friend.goto(await page.getByRole('textbox', { name: 'Link to this match' }).inputValue());
  await button(friend, 'Join the race').click();
  await giveName(friend, '<b>Bo</b>');
  await expect(page.getByText('<b>Bo</b>', { exact: true })).toBeVisible();
  await expectSound(friend);
  await button(page, 'Start the race').click();
  await expect(friend.getByRole('heading', { name: 'Get ready' })).toBeVisible();

  await expect(page.getByRole('grid')).toBeVisible();
  const star = (await faces(page)).join('').indexOf('S');
  await cell(page, star).click();
  await expect(friend.getByRole('listitem').filter({ hasText: 'Ann' })).toContainText('50%');
  expect((await faces(friend)).join('').replace('S', '#')).toBe('#########');
  await page.reload();
  await expect(cell(page, star)).toHaveAccessibleName(/^\d/);
  await expectSound(friend);

  await button(friend, 'Menu').click();
  await button(friend, 'Give up this match').click();
  await button(friend, /^Give up$/).click();
  await expect(page.getByText('<b>Bo</b> gave up.')).toBeVisible();
  await expect(endScreen(friend)).toContainText('The others are still racing');
  await cell(page, (star + 1) % 9).click();
  await expect(endScreen(page)).toContainText(/You win the race|Nobody won the race/);
  await expect(endScreen(friend)).toContainText(/Ann wins the race|Nobody won the race/);
  await expect(button(endScreen(page), 'Review')).toBeVisible();
  await expect(endScreen(page)).toBeFocused();
  await expectSound(page);
  await button(endScreen(page), 'Review').click();
  await expect(page.getByRole('region', { name: 'Review' })).toContainText('guess');
  await button(page, 'Close the review').click();
  await expect(endScreen(page)).toBeVisible();
  await page.keyboard.press('?');
  await button(page.getByRole('dialog', { name: 'Keys' }), 'Close').click();

  await button(page, 'Play again').click();
  await button(friend, 'Join the rematch').click();
  await expect(button(page, 'Start the race')).toBeVisible();
  expect(codeOf(friend)).toBe(codeOf(page));

  // The host only watches this one, and stops it before the racer has begun.
  await button(page, 'Leave your place').click();
  await button(page, 'Start the race').click();
  await expect(friend.getByText('Start at the star')).toBeVisible();
  await button(page, /^Players: Watching/).click();
  await button(page, 'End the race now').click();
  await expect(page.getByRole('dialog', { name: 'End the race?' })).toContainText(
    '<b>Bo</b> has not finished',
  );
  await press(page, 'End the race');
  await expect(endScreen(friend)).toContainText('The match is over');
  await expect(friend.getByText('Start at the star')).toBeHidden();
  await button(page, 'Start a rematch').click();
  await button(friend, 'Join the rematch').click();
  await expect(page.locator('.places li')).toHaveText([/^<b>Bo<\/b>/]);
});

test.describe(() => {
  test.use({ ...STILL, ...PHONE, viewport: { width: 320, height: 640 } });

  test('a new match waits for a busy server, and one that was cancelled meanwhile is called off', async ({
    page,
    complaints,
  }) => {
    let isBusy = true;
    await page.route('**/api/matches', (route) =>
      isBusy ? route.fulfill({ status: 503, json: { message: 'the server is busy' } }) : route.continue(),
    );
    await page.goto('online#new=mines');
    await button(page, 'Play custom board').click();
    await giveName(page, 'Ann');
    await press(page, 'Cancel');
    await expect(page.getByText('Dealing…')).toBeHidden();
    const calledOff = page.waitForResponse('**/actions');
    await button(page, /^Easy/).click();
    await expect(page.getByText('Dealing…')).toBeVisible();
    isBusy = false;
    await expect(button(page, 'Play alone')).toBeVisible();
    const { match } = await (await calledOff).json();
    expect([match.phase, match.code === codeOf(page)]).toEqual(['over', false]);
    complaints.splice(0, Infinity, ...complaints.filter((text) => !text.includes('503')));
  });

  test('the last racer of a crowd stays in sight, and finds a win in the refereed table', async ({
    page,
    server,
  }) => {
    const rivals = await Promise.all(
      Array.from({ length: 12 }, (_, at) => signUp(server.address, `Rival ${at}`)),
    );
    const act = (player, what) => player.call('POST', `matches/${code}/actions`, { do: what });
    // An opening start clears the nine cells that are not mines, so one click wins.
    const level = { width: 5, height: 4, mines: 11, start: 'opening', finish: 'open', first: 7 };
    const { code } = (await rivals[0].call('POST', 'matches', { game: 'mines', level })).body;
    for (const rival of rivals) await act(rival, 'sit');
    await page.goto(`m/${code}`);
    await button(page, 'Join the race').click();
    await giveName(page, 'Maximiliana Featherstonehaugh');
    await expect(button(page, 'Leave your place')).toBeVisible();
    await act(rivals[0], 'start');

    const own = '.match-standings [aria-current="true"]';
    await expect(page.locator(own)).toBeInViewport({ ratio: 1 });
    await button(page, /^Players/).click();
    await expect(page.getByRole('dialog').locator(own)).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Escape');
    await cell(page, 7).click();
    await expect(endScreen(page)).toContainText('The others are still racing');
    await expect(button(page, 'End the race now')).toBeHidden();
    for (const what of ['give-up', 'end']) await act(rivals[0], what);

    await link(page, 'Scores').click();
    await expect(page.getByRole('radio', { name: 'Refereed' })).toBeChecked();
    await button(page, 'Remove your entry').click();
    await press(page, 'Remove it');
    await expect(page.getByText('Nobody has won this online yet')).toBeVisible();
    await page.goBack();
    await expect(endScreen(page)).toContainText('You win the race');
    await expect(link(page, 'Watch')).toBeHidden();
  });
});

test('bubbles for two answer at once over a slow line, and go on when their server is killed', async ({
  page,
  complaints,
}) => {
  const data = mkdtempSync(join(tmpdir(), 'pastimery-online-'));
  const servers = await Promise.all([0, 1].map(() => startServer(['--data', data, '--base-path', '/club'])));
  const line = await slowLine(servers[0].address, 100);
  try {
    const host = await signUp(servers[0].address, 'Ann');
    const rows = ['rb'.repeat(6), ...Array(8).fill('.'.repeat(12))];
    const level = { name: 'Pair', grid: 'rectangular', cannons: 2, seconds: 200, rows };
    const { code } = (await host.call('POST', 'matches', { game: 'bubbles', level })).body;
    const partner = await MatchClient.join(servers[0].address, code, host.token);

    await page.goto(`${line.address}online`);
    await page
      .getByRole('textbox', { name: 'Its code' })
      .fill(`${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
    await page.keyboard.press('Enter');
    await expect(button(page, /^Join.*Red cannon/)).toBeVisible();
    await button(page, /^Join.*Red cannon/).click();
    await giveName(page, 'Bo');
    await expect(cannon(page, 'Red cannon')).toBeFocused();

    // A shot costs points, and they are gone before any answer could have come.
    const scoreAfterPress = await page.evaluate(async () => {
      document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { code: 'Space', key: ' ', bubbles: true }),
      );
      for (let turn = 0; turn < 10; turn++) await Promise.resolve();
      return document.querySelector('[aria-label^="Score"]').textContent;
    });
    expect(scoreAfterPress).toMatch(/[-−]\d/);
    await partner.until(({ scene }) => scene.cannons[1].fired === 1 && scene.shots.length === 0);

    const aims = [];
    partner.onMessage = (text) => aims.push(...(JSON.parse(text).numbers ?? []));
    await page.keyboard.press('ArrowLeft');
    await expect.poll(() => aims.at(-1)).toBeGreaterThan(900);

    line.switchTo(servers[1].address);
    await servers[0].stop('SIGKILL');
    const again = await MatchClient.join(servers[1].address, code, host.token);
    await again.until(({ match }) => match.places[1].present);
    await expect(button(page, /^Players: With Ann/)).toBeVisible();
    await page.keyboard.press('ArrowUp');
    const { scene } = await again.until((sight) => sight.scene.cannons[1].fired === 2);
    await expect(score(page)).toBeVisible();
    expect(scene.cannons[0].fired).toBe(0);
    await page.close();
    // The browser logs each try at a socket that fails.
    complaints.splice(0, Infinity, ...complaints.filter((text) => !text.startsWith('WebSocket connection')));
  } finally {
    line.close();
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(data, { recursive: true });
  }
});
