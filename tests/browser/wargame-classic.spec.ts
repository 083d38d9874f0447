import { expect } from '@playwright/test';
import { surveyMap, warMap } from '../drivers/drive-wargame.ts';
import { storedRecording } from '../drivers/drive.ts';
import { withScript } from '../drivers/with-script.ts';
import { areas, classicScenario, onlyOutcome, phases } from '../support/classic-wargame.ts';
import { KEY } from '../support/wargame.ts';
import { announcer, button, PHONE, press, STILL, test } from './fixtures.ts';
import { expectSound } from './screens.ts';
import { army, click, openWar, panel } from './wargame.ts';

const phase = (page) => page.getByRole('group', { name: 'Phase' });
const choice = (page) => page.getByRole('group', { name: 'Choice' });

/** Every battle costs the defender two steps of its own choosing, and drives it back. */
function ridge(turn, rules) {
  const names = { 101: 'Ney', 102: 'Foy', 103: 'Battery', 104: 'Murat', 201: 'Picton', 202: 'Cole' };
  const scenario = classicScenario(
    ['0302 infantry; 0302 infantry; 0101 artillery; 0105 cavalry', '0305 infantry; 0305 infantry'],
    {
      ...onlyOutcome({ name: 'Routed', defender: { loses: 2, retreats: 1 } }, { compulsory: true }),
      phases: phases(turn),
      areas: areas({ camp: '0101 0201 0301', road: '0005 0006' }),
      stacking: { limit: 2, pass: true },
      losses: 'owner',
      retreat: { by: 'owner' },
      advance: 'choice',
      ...rules,
    },
    { size: 8, turns: 3 },
  );
  const more = { 102: { steps: 1 }, 103: turn.includes('deploy') && { area: 'camp' } };
  return {
    ...scenario,
    sides: [
      { id: 'blue', name: 'Blue', colour: '#2f5fb3' },
      { id: 'red', name: 'Red', colour: '#b8322a' },
    ],
    units: scenario.units.map((unit) => ({ ...unit, name: names[unit.id], ...more[unit.id] })),
  };
}

test.use(STILL);

test('two people with no secrets play each kind of phase, and make each kind of choice', async ({ page }) => {
  const scenario = ridge('deploy 0, replace 0, move 0, fight 0, move 1', {
    replacements: [{ side: 0, steps: [1] }],
    exits: [{ side: 0, area: 'road', points: 2, wins: 3 }],
    weather: [{ name: 'Rain', turns: [1], attack: 0.5 }],
  });
  await openWar(page, scenario);
  await press(page, 'Choose sides');
  await page.getByRole('group', { name: 'Red', exact: true }).getByText('A person').click();
  await press(page, 'Play');
  let at = await surveyMap(page, scenario.map);
  const send = async (next) => {
    await warMap(page).press('Control+Enter');
    await expect(phase(page)).toContainText(next);
    at = await surveyMap(page, scenario.map);
  };

  await expect(phase(page)).toHaveText('Blue: Set-up · Rain');
  await click(page, at('0101'), at('0301'));
  await expect(army(page)).toHaveText(['Battery Deploys at 0301']);
  await send('Blue: Replacements');
  await click(page, at('0302'));
  await expect(panel(page)).toContainText('0 of 1 step left');
  await send('Blue: Movement');

  await click(page, at('0302'), at('0304'), at('0301'), at('0303'), at('0105'));
  await press(page, 'Exit');
  await expect(army(page)).toContainText([
    'Marches to 0304',
    'Marches to 0304',
    'Marches to 0303',
    'leaves the map',
  ]);
  await send('Blue: Battles');
  await expect(panel(page)).toContainText(/1 of 3 off the map.*Murat left the map/);

  // The infantry must attack, and the guns may.
  await click(page, at('0305'));
  await expect(page.getByRole('group', { name: 'Odds' })).toContainText(
    /4 against 8.*Foy attacks 4 × 0.5 for Rain = 2/,
  );
  await click(page, at('0303'), at('0305'));
  await expect(page.getByRole('group', { name: 'Odds' })).toContainText(
    /7 against 8.*Battery fires from afar/,
  );
  await send('Red: Choose a loss');
  await expect(choice(page)).toContainText('2 are still to be lost');
  await expectSound(page);

  // The second press of a key must leave the second loss to be chosen.
  await warMap(page).evaluate(async (map) => {
    for (const _ of [1, 2]) {
      map.dispatchEvent(new KeyboardEvent('keydown', { key: '2' }));
      await new Promise((done) => setTimeout(done));
    }
  });
  await expect(choice(page).getByRole('heading')).toHaveText('Which unit loses a step?');
  await button(choice(page), 'Cole').click();
  await expect(choice(page)).toContainText('Where does Picton retreat to?');

  await expect
    .poll(async () => (await storedRecording(page)).log.filter(([, , { type }]) => type === 'answer'))
    .toHaveLength(2);
  await page.goto('play/wargame');
  await expect(phase(page)).toContainText('Red: Choose a retreat');
  at = await surveyMap(page, scenario.map);
  await click(page, at('0306'));
  await expect(phase(page)).toContainText('Blue: Choose an advance');
  await button(choice(page), 'Foy').click();
  await expect(button(choice(page), 'Foy')).toBeHidden();
  await warMap(page).press('2');
  await expect(phase(page)).toContainText('Red: Movement');
  await expect(panel(page)).toContainText('Picton retreated to 0306. Cole was destroyed. Foy advanced.');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the computer waits to begin, a stack is split, and an empty phase in fog is passed', async ({
    page,
  }) => {
    const scenario = ridge('fight 1, fight 0, move 0', {
      fog: true,
      supply: { sources: [{ side: 0, area: 'camp' }], range: 1, attack: 0.5 },
    });
    await openWar(page, scenario);
    await expect(phase(page)).toHaveText('Red: Battles');
    await button(page, 'Begin').tap();
    await expect(phase(page)).toHaveText('Blue: Movement');
    await button(page, 'Supply').tap();
    const at = await surveyMap(page, scenario.map);
    const tap = (hex) => page.touchscreen.tap(at(hex).x, at(hex).y);
    await tap('0302');
    await expect(
      page.getByRole('group', { name: 'Stack' }).getByRole('button', { pressed: true }),
    ).toHaveCount(2);
    await expectSound(page);
    await button(page, 'Foy').first().tap();
    await tap('0502');
    await expect(army(page)).toContainText(['Ney Marches to 0502', 'Foy Holds']);
    await tap('0105');
    await expect(announcer(page)).toContainText(/Selected Murat.*out of supply/);
  });
});

test('online, standing orders settle a side’s choices until it asks to be asked', async ({ page }) => {
  await withScript(page, 'tests/browser/remote-war.ts', async () => {
    const scenario = ridge('move 0, fight 0, move 1');
    await page.evaluate((setup) => [server.begin(setup), server.open(1)], { key: KEY, scenario });
    await expect(phase(page)).toHaveText('Blue: Movement');
    await press(page, 'Standing orders');
    await expect(page.getByRole('switch', { name: 'Ask me' })).not.toBeChecked();
    await page.getByRole('switch', { name: 'Ask me' }).check();
    await press(page, 'Keep these');
    await expect.poll(() => page.evaluate(() => server.play.scene(1).standing.ask)).toBe(true);
    await page.evaluate(() => {
      for (const orders of [[{ unit: 101, path: ['0303', '0304'] }], []]) server.order(0, orders);
      server.publish();
      server.line = 'offline';
    });
    await button(choice(page), 'Picton').click();
    await expect(page.getByText('No connection. Choose again')).toBeVisible();
    await page.evaluate(() => (server.line = 'up'));
    await warMap(page).press('1');
    await expect(choice(page).getByRole('heading')).toHaveText('Which unit loses a step?');

    await press(page, 'Standing orders');
    await page.getByRole('switch', { name: 'Ask me' }).uncheck();
    await press(page, 'Keep these');
    await expect(phase(page)).toHaveText('Red: Movement');
  });
});
