import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import {
  button,
  downloadOf,
  exactButton,
  items,
  link,
  PHONE,
  press,
  problems,
  STILL,
  test,
  textbox,
  upload,
} from './fixtures.ts';
import { expectSound } from './screens.ts';

test.use({ ...STILL, ...PHONE });

const tab = (page, name) => page.getByRole('radio', { name });
const number = (page, name) => page.getByRole('spinbutton', { name, exact: true });
const cards = (page) =>
  page.getByRole('img', { name: 'A deal under' }).locator('.playing-card:not(:has(.card-back))');

test('a game is designed, mended, shared, published and remixed, and has its rules in words @long', async ({
  page,
  anotherDevice,
}) => {
  await page.goto('design/patience');
  await press(page, 'Pyramid');

  await test.step('a fault is named at its field, and outlives a reload', async () => {
    await number(page, 'Rows').fill('11');
    await expect(number(page, 'Rows')).toHaveAccessibleDescription('Give a whole number from 1 to 10.');
    await number(page, 'Rows').fill('10');
    await page.keyboard.press('Enter');
    await expect(page.locator('.rule-field.faulty')).toContainText(
      '“Shape” takes too many cards: the deal needs 55',
    );
    await page.reload();
    await expect(tab(page, 'Table has a fault')).toBeChecked();
    await expectSound(page);
  });

  await test.step('the shape is edited by keyboard, and the solver reports', async () => {
    await number(page, 'Rows').fill('4');
    await page.keyboard.press('Enter');
    // Ten in the shape, and the top card of the stock.
    await expect(cards(page)).toHaveCount(11);
    await exactButton(page, 'Row 1, place 13').focus();
    for (const key of ['ArrowRight', 'ArrowRight', 'Space']) await page.keyboard.press(key);
    await expect(cards(page)).toHaveCount(12);
    await expect(problems(page)).toContainText(/% to .*% of deals can be won \(95% interval.*% undecided/);
    await textbox(page, 'Game name').fill('<b>Molehill');
    await press(page, 'Save');
  });

  await press(page, 'Menu');
  const file = readFileSync(await downloadOf(page, button(page, 'Export a file')));
  await press(page, 'Share a link');
  await expect(textbox(page, /link/i)).toHaveValue(/#challenge=/);
  const shared = await textbox(page, /link/i).inputValue();
  await press(page, 'Close');

  await test.step('it is published with the solver’s win', async () => {
    await press(page, 'Menu');
    await press(page, 'Publish to the library');
    await expect(page.getByText('The play-tester’s win goes with it')).toBeVisible();
    await press(page, 'Publish');
    await textbox(page, 'Your name').fill('Ann');
    await page.keyboard.press('Enter');
    await link(page, 'See its page').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Molehill');
  });

  const other = await anotherDevice({ ...PHONE, ...STILL.contextOptions });
  await test.step('a friend plays its link, and reads its rules from the table', async () => {
    await other.goto(shared);
    await press(other, 'Menu');
    await link(other, 'How to play').click();
    await expect(other.getByRole('heading', { level: 1 })).toHaveText('How to play <b>Molehill');
    await expect(other.getByText('The tableau is 11 cards in 4 rows.')).toBeVisible();
  });

  await test.step('its file joins their gallery', async () => {
    await other.goto(new URL('patience', shared).href);
    await expect(items(other, 'Games')).toHaveCount(19);
    await upload(other, 'molehill.json', file);
    await button(other, 'Level: <b>Molehill').click();
    await expect(items(other, 'Games').first()).toContainText('YOURS <b>Molehill');
  });

  await test.step('the library’s copy is played and remixed', async () => {
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await press(page, 'Menu');
    await press(page, 'Remix this game');
    await expect(cards(page)).toHaveCount(12);
    await expect(textbox(page, 'Game name')).toHaveValue('<b>Molehill');
  });
});

test('a change stops the solver and starts it afresh, and leaving stops it', async ({ page }) => {
  await page.goto('design/patience');
  await press(page, 'Spider, four suits');
  await expect(problems(page)).toContainText('95% interval');
  const [first] = page.workers();
  await tab(page, 'Piles').click();
  await Promise.all([first.waitForEvent('close'), press(page, 'Cells: one more')]);
  await expect.poll(() => page.workers().length).toBe(1);
  const [second] = page.workers();
  await press(page, 'Back');
  await Promise.all([second.waitForEvent('close'), press(page, 'Leave')]);
  expect(page.workers()).toEqual([]);
});
