import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { submission } from '../../src/games/wargame/planning/index.ts';
import { caller, signUp } from '../drivers/club-client.ts';
import { button, link, press, STILL, test } from './fixtures.ts';
import { CERTAIN_VICTORY, skirmish } from './wargame.ts';

test.use(STILL);

/** A headless browser has no desktop, and each of its tabs always has the focus. */
function watchSystem() {
  globalThis.told = [];
  navigator.setAppBadge = async (count) => void (globalThis.badge = count);
  document.hasFocus = () => false;
  globalThis.Notification = class extends EventTarget {
    static permission = 'granted';
    static requestPermission = async () => 'granted';
    constructor(text) {
      super();
      globalThis.told.push(Object.assign(this, { text }));
    }
    close() {
      this.isClosed = true;
    }
  };
}

test('a level from the library makes a match, and word of a turn and of its deadline reaches any page', async ({
  page,
  server,
}) => {
  const ann = await signUp(server.address, 'Ann');
  const recording = JSON.parse(readFileSync('tests/recordings/bubbles/owl.json', 'utf8'));
  expect((await ann.call('POST', 'levels', { recording })).status).toBeLessThan(300);
  await page.addInitScript(watchSystem);
  await page.clock.install();
  await page.goto('online#new=bubbles');
  await page.getByRole('radio', { name: 'The library' }).check();
  await page.getByRole('searchbox').fill('owl');
  await page
    .getByRole('list', { name: 'Levels in the library' })
    .getByRole('button', { name: /Owl.*by Ann/ })
    .click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await press(page, 'Continue');
  await expect(page.getByRole('heading', { name: 'Moon Bubbles together' })).toBeVisible();
  await expect(page.getByText(/^Owl/)).toBeVisible();

  const invitation = { game: 'wargame', level: skirmish(CERTAIN_VICTORY), turnSeconds: 86_400 };
  const { code } = (await ann.call('POST', 'matches', invitation)).body;
  const token = await page.evaluate(() => JSON.parse(localStorage.getItem('pastimery.profile.1./')).token);
  const bo = { call: caller(server.address, token) };
  await page.goto('settings');
  await page.getByRole('switch', { name: 'Notify me' }).click();
  await expect(page.getByRole('switch', { name: 'Notify me' })).toBeChecked();
  await bo.call('POST', `matches/${code}/actions`, { do: 'sit' });
  const [notice, system] = [
    page.locator('.notice'),
    () => page.evaluate('[badge, ...told.map(({ text, isClosed }) => isClosed ? "closed" : text)]'),
  ];
  await expect(notice).toContainText('It is your turn in Sealed Orders.');
  await expect(page).toHaveTitle('(1) Your turn · Settings · Pastimery');
  await expect.poll(system).toEqual([1, 'It is your turn in Sealed Orders.']);

  // Put aside, it stays away until the deadline is near, and nothing is told twice.
  await button(page, 'Dismiss').click();
  await page.reload();
  await expect(page).toHaveTitle(/^\(1\) Your turn/);
  await expect(notice).toHaveCount(0);
  await page.clock.fastForward('21:30:00');
  await expect(notice).toContainText('Your turn in Sealed Orders ends within 3 hours.');
  await expect(page).toHaveTitle('Time is running out · Settings · Pastimery');
  await expect.poll(system).toEqual([1, 'Your turn in Sealed Orders ends within 3 hours.']);
  await page.evaluate('told[0].dispatchEvent(new Event("click"))');
  await expect(link(page, 'Home')).toBeVisible();
  await expect(page).toHaveURL(new RegExp(code));

  const { scene } = (await bo.call('GET', `matches/${code}`)).body;
  await bo.call('POST', `matches/${code}/inputs`, { input: submission(scene, []) });
  await expect(page).toHaveTitle('Sealed Orders online · Pastimery');
  await expect.poll(system).toEqual([0, 'closed']);
  await expect(notice).toHaveCount(0);
});
