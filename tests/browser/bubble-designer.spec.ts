import { expect } from '@playwright/test';
import { designWith } from '../support/bubbles.ts';
import { cannon } from './bubbles.ts';
import {
  button,
  clock,
  exactButton,
  gesture,
  items,
  link,
  PHONE,
  problems,
  storedDraft,
  test,
  upload,
} from './fixtures.ts';

const shelf = (page) => items(page, 'Levels');
const expectRows = (page, rows) =>
  expect.poll(async () => (await storedDraft(page))?.rows).toEqual(designWith(rows).rows);

/** Returns what finds a cell on the page. */
async function createRectangular(page) {
  await page.goto('');
  await link(page, 'Create level for Moon Bubbles').click();
  await test.step('creating asks rectangular, staggered or cancel', async () => {
    await expect(page.getByRole('dialog').getByRole('button')).toContainText([
      'Rectangular',
      'Staggered',
      'Cancel',
    ]);
    await button(page, 'Rectangular').click();
  });
  return async (row, column) => {
    const box = await page.getByRole('application').boundingBox();
    const scale = Math.min((box.width - 24) / 12, (box.height - 24) / 9);
    return {
      x: box.x + box.width / 2 + (column - 5.5) * scale,
      y: box.y + box.height / 2 + (row - 4) * scale,
    };
  };
}

test('a level is created, refused with reasons, painted, saved, played from its card, and left with a warning', async ({
  page,
}) => {
  const cellAt = await createRectangular(page);
  const click = async (row, column) => page.mouse.click(...Object.values(await cellAt(row, column)));

  await button(page, 'Start').click();
  await expect(page.locator('.notice')).toContainText('The grid is empty');

  await test.step('no palette entry starts selected, and tapping one selects it', async () => {
    await expect(page.getByRole('button', { pressed: true })).toHaveCount(0);
    await exactButton(page, 'Red').click();
    await expect(exactButton(page, 'Red').locator('canvas')).toHaveCSS('opacity', '1');
    await expect(exactButton(page, 'Blue').locator('canvas')).toHaveCSS('opacity', '0.5');
  });
  await click(1, 2);
  await button(page, 'Save').click();
  await expect(page.locator('.notice').last()).toContainText('The top row is empty');
  await click(0, 2);
  await test.step('tapping it again deselects it', async () => {
    await exactButton(page, 'Red').click();
    await expect(page.getByRole('button', { pressed: true })).toHaveCount(0);
  });
  await click(0, 2);
  await expectRows(page, ['..b', '..r']);
  await page.keyboard.press('Enter');
  await expectRows(page, ['..o', '..r']);
  await button(page, 'Less time').click();
  await page.getByRole('radio', { name: '2 players' }).check();
  await test.step('its rules and scenery are chosen, and each choice can be undone', async () => {
    await button(page, 'Rules and scenery').click();
    await page.getByRole('combobox', { name: 'Scenery' }).selectOption('Reef');
    await page.getByRole('radio', { name: 'Blunt' }).check();
    await page.getByRole('switch', { name: /^Falling ceiling/ }).check();
    await button(page, 'More shots').click();
    await page.getByRole('switch', { name: /^Clock/ }).uncheck();
    await button(page, 'Close').click();
    await expect(button(page, 'Less time')).toBeDisabled();
    await button(page, 'Undo').click();
    await expect(button(page, 'Less time')).toBeEnabled();
    await expect
      .poll(() => storedDraft(page))
      .toMatchObject({ scenery: 'reef', chainsaw: 'blunt', ceiling: 9 });
  });
  await expect(problems(page)).toContainText('It can be won', {
    timeout: 45_000,
  });

  await exactButton(page, 'Back').click();
  await expect(page.getByRole('dialog')).toContainText('Leave without saving?');
  await button(page, 'Cancel').click();
  await test.step('Save trims the name and needs 3 to 20 characters', async () => {
    await button(page, 'Save').click();
    const name = page.getByRole('textbox', { name: 'Name', exact: true });
    await name.fill(' ab ');
    await name.press('Enter');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('3 to 20 characters');
    await name.fill(' Two drops ');
    await name.press('Enter');
    await expect(page.getByText('Saved “Two drops”')).toBeVisible();
  });
  await exactButton(page, 'Back').click();

  await link(page, 'Load level in Moon Bubbles').click();
  await test.step('a level’s card shows its preview, name, time and cannons', async () => {
    await expect(shelf(page).last()).toContainText('Two drops 110 s · 2 cannons');
    await shelf(page).last().scrollIntoViewIfNeeded();
    await expect(shelf(page).last().locator('canvas')).toHaveAttribute('width', '150');
  });
  await shelf(page).last().getByRole('button').first().click();
  await expect(cannon(page, 'Red cannon')).toBeVisible();
  await expect(clock(page)).toHaveAccessibleName('Time, 1:50 left');
});

test('Frozen Bubble levels are imported all or not at all, and can be played', async ({ page }) => {
  const empty = Array.from({ length: 9 }, (_, row) => '- '.repeat(row % 2 === 0 ? 7 : 8));
  const file = (last) => ['0 1 2 3 4 5 6 7', ...empty, '', last, ...empty].join('\r\n');
  await createRectangular(page);
  await button(page, 'Menu').click();
  await upload(page, 'levels', file('0 0 0 9 - - - -'));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('line 12');
  await upload(page, 'levels', file('0 0 0 7 - - - -'));
  await expect(page.getByText('Added 2 levels to yours.')).toBeVisible();
  await page.goto('play/bubbles#levels');
  const own = shelf(page).filter({ hasText: 'YOURS' });
  await expect(own).toHaveCount(2);
  await own.first().getByRole('button').first().click();
  await expect(button(page, /^Level/)).toContainText('Imported 1');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger paints a row in one stroke and one undo step, and a long press empties a cell', async ({
    page,
  }) => {
    const cellAt = await createRectangular(page);
    await exactButton(page, 'Indestructible').tap();
    await gesture(page, [[await cellAt(0, 1)], [await cellAt(0, 6)]]);
    await expectRows(page, ['.######']);
    await expect(problems(page)).toContainText('Only indestructible');
    await gesture(page, [[await cellAt(0, 3)]], () => expectRows(page, ['.##.###']));
    await button(page, 'Undo').tap();
    await button(page, 'Undo').tap();
    await expectRows(page, []);
  });
});
