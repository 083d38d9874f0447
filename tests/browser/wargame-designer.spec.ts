import { expect } from '@playwright/test';
import { surveyMap, warMap } from '../drivers/drive-wargame.ts';
import { startServer } from '../drivers/served.ts';
import { boundsOfSize, hexesIn } from '../../src/kits/hex/index.ts';
import { writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { linesOf, pastimery } from '../support/command.ts';
import { button, link, press, problems, STILL, storedDraft, test as base, upload } from './fixtures.ts';
import { drag } from './maps.ts';
import { expectSound } from './screens.ts';
import { army, click } from './wargame.ts';

const test = base.extend({
  /** A server that takes no new players by itself. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
  baseURL: async ({}, use, info) => {
    const server = await startServer(['--sign-up', 'closed', '--data', info.outputPath('data')]);
    await use(server.address);
    await server.stop();
  },
});
test.use(STILL);

const bounds = boundsOfSize(10, 8);
const SALT = { id: 'salt', name: 'Salt flat', colour: '#eeeeee', symbol: 'dots', water: false };
/** Salt, with a strip of sea down column 7. */
const FLATS = createMap({
  title: 'Flats',
  bounds,
  terrains: [SALT],
  base: { hexes: Array.from(hexesIn(bounds), (hex) => [hex, { terrain: hex.x === 7 ? 'sea' : 'salt' }]) },
  variants: [
    { name: 'Early' },
    {
      name: 'Late',
      hexes: [
        [
          { x: 3, y: 3 },
          { settlement: 'town', name: 'Brine' },
        ],
      ],
    },
  ],
});

test('a scenario is made on the player’s own map, refused with reasons, play-tested, published and tried @long', async ({
  page,
}) => {
  test.slow();
  const type = async (label, text) => {
    await page.getByRole('textbox', { name: label, exact: true }).last().fill(text);
    await page.keyboard.press('Tab');
  };
  const chosen = (name) => page.getByRole('combobox', { name, exact: true }).locator(':checked');
  await page.goto('maps');
  await upload(page, 'flats.hexmap', writeHexmap(FLATS));
  await expect(warMap(page)).toBeFocused();
  await press(page, 'Late');
  await press(page, 'Menu');
  await link(page, 'Make a scenario on it').click();
  await expect(problems(page)).toContainText('There are no objectives yet');

  await expect(page.getByRole('combobox', { name: 'Map' }).getByRole('option')).toHaveText([
    'Yours: Flats',
    'Europe',
    'This scenario’s copy',
  ]);
  await expect(chosen('Variant')).toHaveText('Late');
  await page.getByLabel('Rows').fill('7');
  await page.keyboard.press('Tab');
  await expectSound(page);
  await press(page, 'Use this area');
  await press(page, 'Reset');
  await press(page, 'Empty it');
  const { map, units: first } = await storedDraft(page);
  expect(map).toMatchObject({
    title: 'Flats, Late',
    columns: 10,
    rows: 7,
    places: [{ hex: '0303', name: 'Brine' }],
  });

  const at = await surveyMap(page, map);
  await drag(page, at(first[1].hex), at('0501'));
  await page.mouse.click(at('0501').x, at('0501').y, { button: 'right' });
  await expect(page.locator('.notice').last()).toContainText('Each side needs at least one unit');
  await press(page, 'Cavalry');
  await click(page, at('0702'));
  await expect(page.locator('.notice').last()).toContainText('Cavalry could not stand at 0702 (Sea)');
  await page.getByRole('combobox', { name: 'Arrives' }).selectOption('In turn 3');
  await click(page, at('0101'));
  await press(page, 'Objective');
  await click(page, at('0902'));
  await expect(problems(page)).toContainText('No enemy can walk to 1 objective');
  await drag(page, at('0902'), at('0303'));
  await type('Points', '7');
  await expectSound(page);

  await press(page, 'Sides');
  await press(page, 'Add a side');
  await type('Name', 'Raiders');
  await press(page, 'Close');
  await press(page, 'Tables');
  await type('Attack', '120');
  await expect(page.getByRole('alert')).toHaveText('Attack should be a whole number from 0 to 99.');
  await expect(page.getByRole('textbox', { name: 'Attack' }).last()).toHaveValue('6');
  await page.getByRole('radio', { name: 'Ground' }).check();
  await type('Salt flat: cost', '1,5');
  await expectSound(page);
  await page.getByRole('radio', { name: 'Combat' }).check();
  await press(page, 'Add a column');
  await page.getByRole('combobox', { name: 'Die 1 at 5:1' }).selectOption('X');
  await page.getByRole('radio', { name: 'Rules' }).check();
  await page.getByRole('combobox', { name: 'The sides move' }).selectOption('One after another');
  await press(page, 'Close');
  await expect(problems(page)).toContainText(
    /The computer played \d+ games to the end: Blue won \d+, Red won \d+, Raiders won \d+/,
  );

  const made = await storedDraft(page);
  expect(made.objectives).toEqual([{ hex: '0303', points: 7, owner: 0 }]);
  expect(made.units.slice(1, 3)).toMatchObject([
    { side: 1, hex: '0501' },
    { side: 0, kind: 'cavalry', hex: '0101', turn: 3 },
  ]);
  expect(made.rules.terrain).toContainEqual({ id: 'salt', cost: 1.5, defence: 1, hides: false });
  expect(made.rules.combat.results[0]).toBe('AAANRX');

  await test.step('it is published with a finished game, by a player whom the operator has let in', async () => {
    await type('Level name', 'Brine');
    await press(page, 'Menu');
    await press(page, 'Publish to the library');
    await expect(page.getByText('The play-tester’s finished game goes with it')).toBeVisible();
    await press(page, 'Publish');
    await expect(page.getByText('This server takes no new players by itself')).toBeVisible();
    await expect(button(page, 'I am new here')).toBeHidden();
    const [{ recoveryCode }] = linesOf(
      pastimery(['players', 'add', 'Gil', '--json', '--data', test.info().outputPath('data')]),
    );
    await type('Your code', recoveryCode);
    await press(page, 'Sign in');
    await link(page, 'See its page').click();
    await expect(page.getByText('By Gil')).toBeVisible();
    await expect(link(page, 'Watch a game of it')).toBeVisible();
    await page.goBack();
  });

  // The last side waits for the computer's two to move, and they need no prompting.
  await page.reload();
  await test.step('after a reload it knows its map, and says what a smaller area would drop', async () => {
    await press(page, 'Map');
    await expect(chosen('Variant')).toHaveText('Late');
    await expect(chosen('Map')).toHaveText('Yours: Flats');
    await page.getByLabel('Rows').fill('3');
    await page.keyboard.press('Tab');
    await press(page, 'Use this area');
    await expect(page.getByRole('dialog', { name: 'Change the area?' })).toContainText('1 objective (Brine)');
    await press(page, 'Cancel');
    await press(page, 'Close');
    expect((await storedDraft(page)).objectives).toEqual(made.objectives);
  });
  await press(page, 'Start');
  await press(page, 'Choose sides');
  await page.getByRole('radio', { name: 'The computer' }).first().check();
  await page.getByRole('radio', { name: 'A person' }).last().check();
  await press(page, 'Play');
  await expect(button(page, 'Send orders')).toBeEnabled();
  await press(page, 'Close the report');
  await expect(army(page)).toHaveText([/Infantry 4 Holds/]);
});

base(
  'classic rules start from a preset, areas are painted, stacks are parted, and a contradiction leads to its field',
  async ({ page }) => {
    const type = async (within, label, text) => {
      await within.getByRole('textbox', { name: label, exact: true }).fill(text);
      await page.keyboard.press('Tab');
    };
    const group = (name) => page.getByRole('group', { name, exact: true });
    const show = (name) => page.getByRole('radio', { name }).check();
    await page.goto('design/wargame');
    await press(page, 'Classic');
    await page.getByRole('button', { name: 'Stacks, supply and leaders' }).click();
    await press(page, 'Use it');
    await expect(page.getByRole('status').filter({ hasText: 'The rules are now' })).toBeVisible();

    await show('Armies');
    await page.getByRole('switch', { name: 'Replacements for Red' }).check();
    await type(group('Red'), 'Steps, turn by turn', '2 3');
    await show('Turn');
    await press(page, 'Move phase 3 later');
    await expect(group('Phase 4').getByRole('combobox', { name: 'What' }).locator(':checked')).toHaveText(
      'Replacements',
    );
    await press(page, 'Remove phase 4');
    await expect(page.getByRole('alert')).toContainText('The replacements for Red need a phase');
    await expectSound(page);
    await press(page, 'Go to replacements');
    await expect(page.getByRole('switch', { name: 'Replacements for Red' })).toBeFocused();

    await group('Red').getByRole('button', { name: 'Paint an area' }).click();
    await press(page, 'Add an area');
    await type(page, 'Its name', 'Depot');
    const { map, units } = await storedDraft(page);
    const at = await surveyMap(page, map);
    await drag(page, at('0901'), at('0904'));
    await click(page, at('0902'));
    await expect(problems(page)).toContainText('No rule or unit uses “Depot” yet');
    await press(page, 'Stop painting');

    // The leader is taken from under the infantry.
    await click(page, at(units[0].hex));
    await press(page, 'Leader 3');
    await press(page, 'Move Leader 3');
    await click(page, at('0303'));
    await expect(page.getByText('Press the hex to move')).toBeHidden();
    await press(page, 'Classic');
    await show('Armies');
    await page.getByRole('combobox', { name: 'Removed units come back in' }).selectOption('Depot');
    await press(page, 'Close');
    await press(page, 'Rule book');
    const book = page.getByRole('dialog', { name: 'Rule book' });
    await expect(book).toContainText('for Red are 2 steps in turn 1 and 3 steps in each of turns 2 to 8');
    await expect(book).toContainText('“Depot” is 0901 and 0903–0904.');

    const made = await storedDraft(page);
    expect(made.rules.replacements).toEqual([{ side: 1, steps: [2, 3], area: 'area-3' }]);
    expect(made.units.filter(({ side }) => side === 0)).toMatchObject([
      { kind: 'infantry', hex: units[0].hex },
      { kind: 'leader', hex: '0303' },
    ]);
  },
);
