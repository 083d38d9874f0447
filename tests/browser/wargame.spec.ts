import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { surveyMap, warMap } from '../drivers/drive-wargame.ts';
import { storedRecording } from '../drivers/drive.ts';
import { withScript } from '../drivers/with-script.ts';
import { KEY } from '../support/wargame.ts';
import {
  announcer,
  button,
  downloadOf,
  endScreen,
  gesture,
  link,
  PHONE,
  press,
  STILL,
  test,
  upload,
} from './fixtures.ts';
import { expectSound, SCREENS } from './screens.ts';
import { army, CERTAIN_VICTORY, click, hasCounter, openWar, panel, skirmish } from './wargame.ts';

const odds = (page) => page.getByRole('group', { name: 'Odds' });
const report = (page) => page.getByRole('list', { name: 'Report' });

test.describe('with a mouse', () => {
  test.use(STILL);

  test('orders are drawn, changed and kept; the computer answers; and the end shows all, with the dice checked', async ({
    page,
  }) => {
    const scenario = skirmish({ combat: { columns: ['1:2', '1:1'], results: ['AE', 'NE'] } });
    let at = await openWar(page, scenario);
    expect([await hasCounter(page, at('0403')), await hasCounter(page, at('0808'))]).toEqual([true, false]);

    // 4 against 4 in the hills, which is 6, and then 8 against 6.
    await click(page, at('0202'), at('0403'));
    await expect(odds(page)).toContainText(/1:2 4 against 6.*50% Repulsed.*50% Held/);
    await click(page, at('0204'));
    await page.mouse.move(at('0403').x, at('0403').y);
    await expect(odds(page)).toContainText(/1:1 8 against 6.*100% Destroyed/);
    await expectSound(page);
    await click(page, at('0403'), at('0000'), at('0008'));
    await expect(army(page).nth(2)).toHaveText('Davout By train to 0008');

    // A drag takes the way that it is shown, and not the shortest.
    await page.mouse.move(at('0000').x, at('0000').y);
    await page.mouse.down();
    for (const hex of ['0100', '0200', '0201', '0101']) await page.mouse.move(at(hex).x, at(hex).y);
    await expect(panel(page)).toContainText('Marches to 0101. 4 of its 4 movement.');
    await page.mouse.up();
    await page.mouse.click(at('0204').x, at('0204').y, { button: 'right' });
    await expect(army(page).nth(1)).toHaveText('Soult Holds');
    await page.keyboard.press('Control+z');

    const drafted = [
      /Ney Marches to 0302, and attacks 0403/,
      /Soult Marches to 0303, and attacks 0403/,
      /Davout Marches to 0101/,
    ];
    await expect(army(page)).toHaveText(drafted);
    await expect.poll(() => storedRecording(page)).toBeDefined();
    await page.goto('play/wargame');
    await expect(army(page)).toHaveText(drafted);

    await press(page, 'Send orders');
    await expect(report(page).getByRole('listitem')).toContainText([
      'Blue took 0403',
      'Ney and Soult attacked Bastion at 0403 Bastion was destroyed. Ney advanced',
    ]);
    await expect(announcer(page)).toContainText('Turn 1 was played. Blue took 0403, worth 5 points.');
    await press(page, '1:1 Sums');
    await expect(report(page)).toContainText('Bastion defends 4 × 1.5 for the hills = 6');
    at = await surveyMap(page, scenario.map);
    await click(page, at('0101'), at('0103'));
    await press(page, 'Send orders');
    await expect(endScreen(page)).toContainText('Victory for BlueYou beat the computer on points.');
    // The last turn's arrows go with it: one would otherwise lead back from 0103 over its own path.
    at = await surveyMap(page, scenario.map);
    const behind = { x: at('0103').x, y: (at('0102').y + at('0103').y) / 2 };
    expect([await hasCounter(page, at('0103')), await hasCounter(page, behind)]).toEqual([true, false]);
    const { setup, log } = await storedRecording(page);
    expect(log.find(([, , { ready, side }]) => ready && side === 0)[2].orders[2].path).toEqual([
      '0100',
      '0200',
      '0201',
      '0101',
    ]);
    await expect(page.getByRole('group', { name: 'The dice' })).toContainText(
      new RegExp(`The dice were fair.*Key ${setup.key}`),
    );
    await expectSound(page);

    await link(page, 'Watch').click();
    await page.getByRole('slider').fill('0');
    await expect(panel(page)).toContainText('Turn 1 of 2');
    at = await surveyMap(page, scenario.map);
    expect(await hasCounter(page, at('0808'))).toBe(true);

    // A winner may be the computer, so the page names the side and counts no wins.
    await page.goto('scores/wargame');
    await expect(page.getByRole('list', { name: 'Recent games' })).toContainText('Victory for Blue');
    await expect(page.getByText('Win rate')).toBeHidden();
  });
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, ...STILL });

  test('two people pass the device, and a curtain keeps each from the other’s units and orders', async ({
    page,
    anotherDevice,
  }) => {
    const scenario = skirmish(CERTAIN_VICTORY);
    let at = await openWar(page, scenario);
    const tap = async (...hexes) => {
      for (const hex of hexes) await page.touchscreen.tap(at(hex).x, at(hex).y);
    };
    const takeDevice = async (name) => {
      await expect(page.getByRole('heading', { name: `Pass the device to ${name}` })).toBeVisible();
      await expect(page.locator('.wargame')).not.toContainText(/Ney|Bastion/);
      await press(page, 'Show my side');
      at = await surveyMap(page, scenario.map);
    };

    // The computer has given Red's orders by the time that a person takes that side over.
    await tap('0202', '0403');
    await expectSound(page);
    await press(page, 'Put down');
    await expect(warMap(page)).toBeFocused();
    await expect(panel(page).getByRole('img', { name: 'ready' })).toBeVisible();
    await press(page, 'Choose sides');
    await page.getByRole('radio', { name: 'A person' }).last().check();
    await press(page, 'Play');
    await takeDevice('Blue');
    await tap('0000');
    await gesture(
      page,
      ['0000', '0100', '0200'].map((hex) => [at(hex)]),
    );
    await expect(army(page).nth(2)).toHaveText('Davout Marches to 0200');
    await button(page, 'Send orders').tap();
    await expectSound(page);

    await takeDevice('Red');
    await expect(army(page)).toHaveText(['Bastion Holds', 'Citadel Holds']);
    expect([await hasCounter(page, at('0808')), await hasCounter(page, at('0000'))]).toEqual([true, false]);
    for (const turn of [1, 2]) {
      await expect(page.getByRole('group', { name: 'Turn' })).toHaveText(`${turn}/2`);
      await button(page, 'Send orders').tap();
      await press(page, 'Hold everywhere');
    }
    // Blue has yet to learn what came of its first turn.
    await takeDevice('Blue');
    await expect(report(page)).toContainText('Bastion was destroyed');
    await expect(report(page).getByRole('listitem').last()).toBeInViewport({ ratio: 1 });
    at = await surveyMap(page, scenario.map);
    await tap('0204', '0104');
    await press(page, 'Briefing and tables');
    await expectSound(page);

    // An export carries the sides and the draft. One from before it did so asks, and nothing moves meanwhile.
    await page.goto('settings');
    const exported = JSON.parse(readFileSync(await downloadOf(page, button(page, 'Export')), 'utf8'));
    const [play] = exported.plays;
    const plays = [play, { ...play, id: 'old', notes: undefined }];
    const other = await anotherDevice();
    await other.goto('settings');
    await upload(other, 'export.json', JSON.stringify({ ...exported, plays }));
    await expect(other.getByRole('alert')).toContainText('Imported');
    await other.goto('play/wargame#play=old');
    await expect(other.getByRole('heading', { name: 'Who plays this game?' })).toBeVisible();
    await press(other, 'Choose sides');
    await press(other, 'Play');
    await expect(other.getByRole('heading', { name: 'Pass the device to Blue' })).toBeVisible();
    await other.goto('');
    await other.goto(`play/wargame#play=${play.id}`);
    await press(other, 'Show my side');
    await expect(army(other).nth(1)).toHaveText('Soult Marches to 0104');

    // The result would cover the last turn's report, so it waits.
    await page.goto(`play/wargame#play=${play.id}`);
    await press(page, 'Show my side');
    await press(page, 'Send orders');
    await expect(page.getByRole('heading', { name: 'Turn 2 report' })).toBeVisible();
    await press(page, 'Result');
    await expect(endScreen(page)).toContainText('Victory for BlueWon on points.');
    await press(page, 'Report');
    await expect(page.getByRole('heading', { name: 'Turn 2 report' })).toBeVisible();
  });
});

test.describe('on a phone on its side', () => {
  test.use(SCREENS['a phone on its side']);

  test('the tutorial teaches the keys’ first turn, which plays back and can be skipped', async ({ page }) => {
    const lesson = page.locator('.war-lesson');
    await page.goto('');
    await link(page, 'Play Sealed Orders').click();
    await expect(lesson).toContainText('picking one of your counters');
    await page.keyboard.press(']');
    await expect(announcer(page)).toContainText(/Selected .*hexes in reach/);
    await expect(lesson).toContainText('It can reach the lit hexes');
    await page.keyboard.press('ArrowUp');
    await expect(announcer(page)).toContainText('In reach, for');
    await expectSound(page);
    await page.keyboard.press('Enter');
    await expect(announcer(page)).toContainText('Marches to');
    await expect(lesson).toContainText('That arrow is an order');

    await page.keyboard.press('h');
    await expect(page.getByText('These are your staff’s orders')).toBeVisible();
    await page.keyboard.press('Control+Enter');
    await expect(panel(page)).toContainText('The armies march');
    await page.keyboard.press('Escape');
    await expect(panel(page)).toContainText('Turn 1 report');
    await page.keyboard.press('w');
    await press(page, 'Skip');
    await expect(warMap(page)).toBeFocused();
  });
});

test.describe('through a server', () => {
  test.use(STILL);

  test('a draft outlasts a lost connection and a slow one, and the view follows whatever happens elsewhere', async ({
    page,
  }) => {
    await withScript(page, 'tests/browser/remote-war.ts', async () => {
      const scenario = { ...skirmish(), turns: 9 };
      await page.evaluate((setup) => [server.begin(setup), server.open(0)], { key: KEY, scenario });
      const at = await surveyMap(page, scenario.map);
      await expect(button(page, /Choose sides|Suggest/)).toHaveCount(0);
      await page.evaluate(() => (server.line = 'offline'));
      await click(page, at('0202'), at('0102'));
      await press(page, 'Send orders');
      await expect(page.getByText('No connection. Your orders are kept')).toBeVisible();
      await page.evaluate(() => [(server.line = 'slow'), server.open(0)]);
      await expect(army(page).first()).toHaveText('Ney Marches to 0102');

      // What is changed while the orders are on their way is still to be sent when they have arrived.
      await surveyMap(page, scenario.map);
      await press(page, 'Send orders');
      await click(page, at('0204'), at('0104'));
      await page.evaluate(() => [(server.line = 'up'), server.deliver()]);
      await press(page, 'Send changes');
      await expect(panel(page)).toContainText('Waiting for Red.');
      expect(await page.evaluate(() => server.play.scene(0).sent.orders.length)).toBe(2);

      await page.evaluate(() => [server.order(0, [{ unit: 103, path: ['0001'] }]), server.publish()]);
      await expect(army(page)).toHaveText(['Ney Holds', 'Soult Holds', 'Davout Marches to 0001']);
      await page.evaluate(() => [[1, 0, 1].map((seat) => server.order(seat, [])), server.publish()]);
      await expect(panel(page)).toContainText(/Turn 3 of 9.*Turn 2 report/);

      // A draft that was never sent is played at the deadline, if it could reach the referee.
      const passDeadline = () =>
        page.evaluate(() => [
          [0, 1].map((seat) => server.play.send(seat, { type: 'timeout' })),
          server.publish(),
        ]);
      await click(page, at('0202'), at('0102'));
      await expect.poll(() => page.evaluate(() => server.play.scene(0).sent.orders.length)).toBe(1);
      await expect(button(page, 'Send orders')).toBeEnabled();
      await passDeadline();
      await expect(panel(page)).toContainText('Turn 4 of 9');
      expect(await page.evaluate(() => server.play.scene(0).units[0].hex)).toBe('0102');

      await page.evaluate(() => (server.line = 'offline'));
      await click(page, at('0102'), at('0202'));
      await passDeadline();
      await expect(page.getByText('The turn was played before your orders arrived')).toBeVisible();

      await page.evaluate(() => server.open(0, []));
      await expect(panel(page)).toContainText('You no longer command this side.');
      await expect(button(page, /Send|Waiting/)).toHaveCount(0);

      await page.evaluate(() => server.open(null));
      await expect(panel(page)).toContainText(
        'Waiting for Blue and Red. Onlookers see the units when the game is over.',
      );
      await expect(button(page, /Send|Waiting/)).toHaveCount(0);
    });
  });
});
