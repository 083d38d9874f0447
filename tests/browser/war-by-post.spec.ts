import { expect } from '@playwright/test';
import { signUp } from '../drivers/club-client.ts';
import { surveyMap, warMap } from '../drivers/drive-wargame.ts';
import { submission } from '../../src/games/wargame/planning/index.ts';
import { button, endScreen, link, PHONE, press, STILL, test } from './fixtures.ts';
import { expectSound } from './screens.ts';
import { army, CERTAIN_VICTORY, click, panel, skirmish } from './wargame.ts';

test.use(STILL);

test('a war by post: the home page says whose turn it is, and orders are drafted with no connection', async ({
  page,
  context,
  server,
  complaints,
}) => {
  const [host, level] = [await signUp(server.address, 'Ann'), skirmish(CERTAIN_VICTORY)];
  const { code } = (await host.call('POST', 'matches', { game: 'wargame', level, turnSeconds: 3 * 86_400 }))
    .body;
  const match = `matches/${code}`;
  await host.call('POST', `${match}/actions`, { do: 'sit', place: 1 });
  const hostHolds = async () =>
    host.call('POST', `${match}/inputs`, {
      input: submission((await host.call('GET', match)).body.scene, []),
    });

  await page.goto(`m/${code}`);
  await expect(page.getByText('3 days a turn')).toBeVisible();
  await button(page, /^Join.*Blue/).click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await press(page, 'Continue');
  await expect(page.getByRole('timer')).toHaveText('3 days');
  await hostHolds();
  await link(page, 'Home').click();
  const waiting = page.getByRole('region', { name: 'Your turn' }).getByRole('link');
  await expect(waiting).toContainText(/With Ann.*Your turn, 3 days left/);

  await context.setOffline(true);
  await waiting.click();
  await expect(button(page, /Reconnecting/)).toBeVisible();
  const at = await surveyMap(page, level.map);
  await click(page, at('0202'), at('0403'));
  await press(page, 'Send orders');
  await expect(page.getByText('No connection. Your orders are kept')).toBeVisible();

  await context.setOffline(false);
  await expect(button(page, /With Ann/)).toBeVisible();
  await expect(army(page).first()).toContainText('attacks 0403');
  await press(page, 'Send orders');
  await expect(panel(page)).toContainText('Bastion was destroyed');
  await page.setViewportSize(PHONE.viewport);
  await expectSound(page);

  await press(page, 'Send orders');
  await press(page, 'Hold everywhere');
  await expect(panel(page)).toContainText('Waiting for Red');
  await hostHolds();
  await press(page, 'Result');
  await expect(endScreen(page)).toContainText(/Victory for Blue.*Won by Bo/);
  await press(page, 'Review');
  await press(page, 'Skip');
  await link(page, 'Watch').click();
  await expect(page).toHaveURL(/replay#recording=/);
  await expect(warMap(page)).toBeVisible();
  complaints.splice(0, Infinity, ...complaints.filter((text) => !text.includes('ERR_INTERNET_DISCONNECTED')));
});

test('the host seats the computer at a strength, and it gives its orders', async ({ page, server }) => {
  await page.goto(server.address);
  await link(page, 'Play together').click();
  await link(page, 'Sealed Orders').click();
  await button(page, /Jena, 1806/).click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await press(page, 'Continue');
  await expect(page.getByRole('radio', { name: 'Hard' })).toBeChecked();
  await page.getByRole('radio', { name: 'Easy' }).check();
  await button(page, /^Computer.*Prussia/).click();
  await expect(button(page, /With the computer \(easy\)/i)).toBeVisible();
  const code = new URL(page.url()).href.match(/[A-Z\d]{4,}$/i)[0];
  const onlooker = await signUp(server.address, 'Bo');
  await expect
    .poll(async () => (await onlooker.call('GET', `matches/${code}`)).body.match.places[1])
    .toMatchObject({ strength: 'easy', awaited: false });
});
