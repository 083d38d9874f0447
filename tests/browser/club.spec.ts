import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { PLAIN_HTTP_HOST } from '../drivers/browser.ts';
import { caller, signUp } from '../drivers/club-client.ts';
import { cell, openSafeCells } from '../drivers/drive-mines.ts';
import { startServer } from '../drivers/served.ts';
import { designWith, peg } from '../support/peg-boards.ts';
import {
  button,
  downloadOf,
  endScreen,
  items,
  link,
  PHONE,
  startGame,
  STILL,
  test as base,
  textbox,
  upload,
} from './fixtures.ts';
import { expectSound } from './screens.ts';

const test = base.extend({
  /** As a family has it: on plain HTTP, and under a path. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
  club: async ({}, use) => {
    const server = await startServer(['--rate-limit', '0', '--base-path', '/games']);
    await use(server);
    await server.stop();
  },
  baseURL: ({ club }, use) => use(club.address.replace('127.0.0.1', PLAIN_HTTP_HOST)),
  /** A second device. */
  phone: async ({ anotherDevice, baseURL }, use) =>
    use(await anotherDevice({ ...PHONE, baseURL, colorScheme: 'dark', reducedMotion: 'reduce' })),
});
// Painting takes less in a small window.
test.use({ ...STILL, viewport: { width: 800, height: 600 } });

const dialog = (page) => page.locator('dialog[open]').last();
const standings = (page) => items(page, 'Everyone’s best');
const cards = (page) => items(page, 'Levels');
const expectStatus = (page, text) => expect(page.locator('.sync-status strong')).toHaveText(text);

async function type(page, name, text) {
  await textbox(page, name).fill(text);
  await textbox(page, name).press('Enter');
}

/** The browser logs every refused request as an error. */
const expectRefusals = (complaints, status) =>
  expect([...new Set(complaints.splice(0))]).toEqual([expect.stringContaining(`status of ${status}`)]);

test('games follow a player to another device and into the tables, and stay out of the next player’s profile', async ({
  page,
  phone,
  club,
  complaints,
}) => {
  test.slow();
  await test.step('a win from before signing up enters the table', async () => {
    await startGame(page);
    await openSafeCells(page);
    await expect(endScreen(page)).toContainText('Your first record!');
    await page.goto('scores/mines');
    await page.getByRole('radio', { name: 'Refereed' }).check();
    await expect(link(page, 'Play a refereed game')).toHaveAttribute('href', 'online#new=mines');
    await page.getByRole('radio', { name: 'Replayed' }).check();
    await button(page, 'Join the tables').click();
    await expect(dialog(page).getByRole('switch')).toHaveAccessibleName(
      /^Bring what is on this device 1 game/,
    );
    await expect(textbox(page, 'Your name')).toBeFocused();
    await expectSound(page);
    await type(page, 'Your name', '<b>Ann</b>');
    const note = readFileSync(await downloadOf(page, button(page, 'Save recovery code')), 'utf8');
    expect(note).toMatch(/\n(\w{4}-){5}\w{4}\n/);
    await expect(standings(page)).toHaveText([/^1 <b>Ann<\/b> \(you\)/]);
    await expectSound(page);
    await standings(page).getByRole('link').click();
    await expect(cell(page, 7)).not.toHaveAccessibleName('covered');
    expect(page.url()).toMatch(/replay#recording=\w+$/);
  });

  await test.step('a game begun on one device is finished on another, offline', async () => {
    await page.goBack();
    await link(page, 'Play').click();
    await cell(page, 7).click();
    await link(page, 'Home').click();
    await link(page, 'Profile').click();
    await expectStatus(page, 'Up to date');
    await expectSound(page);
    await button(page, 'Link another device').click();
    await expect(dialog(page)).toContainText(/runs out in (10:0|9:5)\d/);
    await expectSound(page);
    await phone.goto('profile');
    await button(phone, 'I have a code').click();
    await type(phone, 'Your code', (await textbox(page, 'Link code').inputValue()).toLowerCase());
    await expectStatus(phone, 'Up to date');
    await expect(page.getByText('signed in on 2 devices')).toBeVisible();

    await link(phone, 'Home').click();
    await link(phone, 'Minesweeper').click();
    await expect(cell(phone, 7)).not.toHaveAccessibleName('covered');
    // With no service worker, only what has been loaded is there while offline.
    await phone.waitForLoadState('networkidle');
    await phone.context().setOffline(true);
    await openSafeCells(phone);
    await expect(endScreen(phone)).toContainText('when the server is in reach');
    await phone.context().setOffline(false);
    await expect(endScreen(phone)).toContainText(/umber 1 of 1 on this server/);
    await expectSound(phone);
    await button(page, 'Sync now').click();
    await expectStatus(page, 'Up to date');
    const exported = JSON.parse(
      readFileSync(await downloadOf(page, button(page, 'Export everything')), 'utf8'),
    );
    expect([exported.belongings.length, exported.recordings.length]).toEqual([2, 2]);
    await page.route('**/me/export?*', (route) =>
      route.fulfill({ body: JSON.stringify(exported).slice(0, -9) }),
    );
    await button(page, 'Export everything').click();
    await expect(page.getByRole('alert')).toContainText('did not arrive whole, so nothing was saved');
    await link(phone, /umber 1 of 1/).click();
    const before = await standings(phone).textContent();
    await button(phone, 'Remove your entry').click();
    await button(phone, 'Remove it').click();
    await expect(standings(phone)).not.toHaveText(before);
  });

  await test.step('a device that is signed out keeps its games, and the next player does not get them', async () => {
    await button(page, 'Sign out the others').click();
    await button(page, 'Sign them out').click();
    await expect(page.getByText('This is your only device.')).toBeVisible();
    await phone.goto('profile');
    await expect(phone.getByRole('heading', { name: 'You were signed out' })).toBeVisible();
    await expectSound(phone);
    await type(phone, 'Your name', 'Ben');
    await expectStatus(phone, 'Up to date');
    // The phone may hear of it by its socket, before any request is refused.
    expect(complaints.splice(0).filter((line) => !line.includes('status of 401'))).toEqual([]);
    await expect(phone.getByText('Not in your profile: 2 games')).toBeVisible();
    const { body } = await caller(club.address)('GET', 'scores/mines/tables');
    expect(body.tables).toMatchObject([{ replayed: 1 }]);
    await button(phone, 'Delete everything').click();
    await expect(dialog(phone)).toContainText('shared maps');
    await button(phone, 'Delete it for good').click();
    await expect(phone.getByRole('heading', { name: 'Who is playing?' })).toBeVisible();
  });

  await test.step('signing out can take the games off a device, and the recovery code brings them back', async () => {
    const dead = await textbox(page, 'Keep it somewhere safe').inputValue();
    const { token } = (await caller(club.address)('POST', 'devices', { code: dead })).body;
    const { recoveryCode: code } = (await caller(club.address, token)('POST', 'me/recovery-code')).body;
    await button(page, /^Sign out$/).click();
    await expect(page.getByText('A newer recovery code has replaced')).toBeVisible();
    await expect(button(page, /^Save/).or(textbox(page, 'Keep it somewhere safe'))).toHaveCount(0);
    await dialog(page).getByRole('switch').check();
    await button(dialog(page), 'Sign out').click();
    await expect(page.getByText('You are signed out.')).toBeVisible();
    await page.goto('scores/mines');
    await expect(page.getByText('Finish a game, and your records')).toBeVisible();
    await button(page, 'Join the tables').click();
    await button(page, 'I have a code').click();
    await type(page, 'Your code', code);
    await expect(items(page, 'High scores')).toHaveCount(2);
  });
});

/** A shot straight down hits the orange peg, which wins. */
const ONE_SHOT = designWith([peg('orange', 410, 300), peg('blue', 780, 980)], { name: 'Untitled', shots: 2 });

async function menu(page, item) {
  await button(page, 'Menu').click();
  await button(page, item).click();
}

test('a level is published, found, played, remixed with credit, sent by a short link and taken out @long', async ({
  page,
  phone,
  club,
  baseURL,
  complaints,
}) => {
  test.slow();
  const other = await signUp(club.address, 'Cy');
  const recording = JSON.parse(readFileSync('tests/recordings/bubbles/owl.json', 'utf8'));
  await other.call('POST', 'levels', { recording });

  const address =
    await test.step('the maker’s test play is the proof, though the level was named after it', async () => {
      await page.goto('design/pegs');
      await button(page, 'Menu').click();
      await upload(
        page,
        'level.json',
        JSON.stringify({ kind: 'pastimery-level', format: 1, game: 'pegs', level: ONE_SHOT }),
      );
      await button(page, 'Start').click();
      await button(page, 'Launch').click();
      await button(endScreen(page), 'Back to the designer').click();
      await menu(page, 'Publish');
      await type(dialog(page), 'Name', '<i>Drop</i>');
      await expect(dialog(page)).toContainText('Your own win goes with it');
      await expectSound(page);
      await button(dialog(page), 'Publish').click();
      await type(page, 'Your name', 'Ann');
      await expect(textbox(page, 'Level link')).toHaveValue(new RegExp(`^${baseURL}l/\\w{10}$`));
      return textbox(page, 'Level link').inputValue();
    });

  await test.step('a play counts once, at its first move', async () => {
    await phone.goto(address);
    await expect(phone.getByRole('heading', { level: 1 })).toHaveText('<i>Drop</i>');
    await expect(phone.getByText('0 plays')).toBeVisible();
    await expect(button(phone, 'Unpublish')).toBeHidden();
    await expectSound(phone);
    await phone.getByRole('link', { name: 'Play', exact: true }).click();
    await expect(button(phone, 'Launch')).toBeVisible();
    await phone.reload();
    await button(phone, 'Launch').click();
    await button(endScreen(phone), 'Remix').click();
  });

  await test.step('a remix is published from the list of levels, with the play-tester’s win', async () => {
    await textbox(phone, 'Level name').fill('Second drop');
    await phone.reload();
    await button(phone, 'Save').click();
    await button(phone, 'Load').click();
    await phone.getByRole('radio', { name: 'Yours' }).check();
    await button(phone, 'Publish Second drop').click();
    await expect(dialog(phone)).toContainText('The play-tester’s win goes with it');
    await button(dialog(phone), 'Publish').click();
    await type(phone, 'Your name', 'Ben');
    await link(phone, 'See its page').click();
    await expect(phone.getByText('A remix of')).toHaveText('A remix of <i>Drop</i> by Ann');
    await link(phone, 'Watch the solution').click();
    await expect(phone.getByRole('group', { name: 'Score and target' })).toBeVisible();
    await phone.goBack();
  });

  await test.step('a level that nobody has won is not taken, but can be sent by a short link', async () => {
    await button(dialog(page), 'Close').click();
    await button(page, 'Menu').click();
    const sides = [100, 700].flatMap((x) => [200, 400, 600, 800].map((y) => peg('blue', x, y)));
    const unwinnable = { ...ONE_SHOT, name: 'Far', goal: 'score', shots: 1, objects: sides };
    await upload(
      page,
      'level.json',
      JSON.stringify({ kind: 'pastimery-level', format: 1, game: 'pegs', level: unwinnable }),
    );
    await menu(page, 'Publish');
    await expect(dialog(page)).toContainText('Win it once yourself');
    await button(dialog(page), 'Cancel').click();
    await menu(page, 'Share a link');
    await dialog(page).getByRole('switch', { name: 'Short link' }).click();
    await expect(textbox(page, 'Challenge link')).toHaveValue(new RegExp(`^${baseURL}s/\\w{8}$`));
    await phone.goto(await textbox(page, 'Challenge link').inputValue());
    await expect(button(phone, 'Level: Far')).toBeVisible();
    await phone.close();
  });

  await test.step('the library sorts, searches and lets a maker take a level out', async () => {
    await page.goto('./');
    await link(page, 'Level library').click();
    await expect(cards(page)).toHaveText([
      /^Second drop a remix by Ben/,
      /^<i>Drop<\/i> by Ann.* 1 play$/,
      /^Owl by Cy/,
    ]);
    await expectSound(page);
    await page.getByRole('radio', { name: 'Most played' }).check();
    await page.getByRole('searchbox').fill('DROP');
    await expect(cards(page)).toHaveText([/by Ann/, /by Ben/]);
    await link(page, '<i>Drop').click();
    await expect(standings(page)).toHaveText([/^1 Ben +1 shot/]);
    await page.goBack();
    await expect(page.getByRole('searchbox')).toHaveValue('DROP');
    await link(page, '<i>Drop').click();
    await button(page, 'Unpublish').click();
    await button(page, 'Take it out').click();
    await expect(cards(page)).toHaveText([/^Second drop by Ben/, /^Owl/]);
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText('It is not in the library');
    expectRefusals(complaints, 404);
  });
});
