import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { pastimery } from '../support/command.ts';
import { block, designWith, peg } from '../support/peg-boards.ts';
import {
  button,
  downloadOf,
  endScreen,
  gesture,
  items,
  link,
  PHONE,
  press,
  problems,
  storedDraft,
  test,
  upload,
} from './fixtures.ts';

const field = (page) => page.getByRole('application');
const nameField = (page) => page.getByRole('textbox', { name: 'Level name' });
const panel = (page) => page.getByRole('region', { name: 'Rotate and resize' });
const shelf = (page) => items(page, 'Levels');
const pick = (page, tool) => page.getByRole('radio', { name: tool, exact: true }).check();
const close = (page) => press(page, 'Close');

const expectObjects = (page, objects) =>
  expect.poll(async () => (await storedDraft(page))?.objects ?? []).toEqual(objects);

/** Opens the designer with the grid on, so that a press lands on a known point. */
async function open(page) {
  await page.goto('design/pegs');
  await page.getByRole('checkbox', { name: 'Snap to the grid' }).check();
  const box = await field(page).boundingBox();
  const scale = Math.min((box.width - 24) / 800, (box.height - 24) / 1000);
  const at = (x, y) => ({
    x: box.x + box.width / 2 + (x - 400) * scale,
    y: box.y + box.height / 2 + (y - 500) * scale,
  });
  const click = (x, y, options = {}) => page.mouse.click(at(x, y).x, at(x, y).y, options);
  return { at, click };
}

async function save(page, name) {
  await nameField(page).fill(name);
  await button(page, 'Save').click();
}

async function importLevel(page, level) {
  await button(page, 'Menu').click();
  await upload(
    page,
    'level.json',
    JSON.stringify({ kind: 'pastimery-level', format: 1, game: 'pegs', level }),
  );
}

test('exactly one tool is active: the mouse places, drags, resizes and erases, and every edit can be undone or outlives a reload', async ({
  page,
}) => {
  const { at, click } = await open(page);
  await expect(page.getByRole('radio', { checked: true })).toHaveAccessibleName('Blue peg');
  await click(200, 300);
  await pick(page, 'Block');
  await click(400, 700);
  await click(600, 700);
  await page.mouse.move(at(200, 300).x, at(200, 300).y);
  await page.mouse.down();
  await page.mouse.move(at(40, 400).x, at(40, 400).y, { steps: 2 });
  await page.mouse.up();
  await click(600, 700, { button: 'right' });
  await expectObjects(page, [peg('blue', 40, 400), block(400, 700, 80, 20)]);

  await pick(page, 'Rotate/resize');
  await click(400, 700);
  await expect(panel(page).getByRole('slider')).toHaveCount(3);
  await page.getByRole('slider', { name: 'Rotation' }).press('ArrowRight');
  await pick(page, 'Green peg');
  await click(40, 400);
  const size = page.getByRole('slider', { name: 'Size' });
  const track = await size.boundingBox();
  await size.click({ position: { x: track.width - 2, y: track.height / 2 } });
  await expect(size).toHaveValue('80');
  await click(600, 300);
  await expect(panel(page)).toBeHidden();
  const edited = [peg('blue', 40, 400, 80), block(400, 700, 80, 20, 1)];
  await expectObjects(page, edited);

  await button(page, 'Reset').click();
  await button(page, 'Empty it').click();
  await expectObjects(page, []);
  await page.keyboard.press('Control+z');
  await page.reload();
  await expectObjects(page, edited);
  await expect(problems(page)).toContainText('With no orange peg');
});

test('the keyboard alone draws a line, mirrors it, nudges, copies and pastes', async ({ page }) => {
  await page.goto('design/pegs');
  await expect(field(page)).toBeFocused();
  const keys =
    '2 8 ArrowLeft Enter ArrowLeft ArrowLeft Enter m ] ArrowUp Shift+ArrowUp Control+x Control+v Control+z Control+y';
  for (const key of keys.split(' ')) await page.keyboard.press(key);
  await expectObjects(page, [
    peg('orange', 340, 500),
    peg('orange', 420, 500),
    peg('orange', 460, 500),
    peg('orange', 380, 489),
  ]);
});

test('the keyboard sets a ring of bricks turning as it is edited, its clash is found, and all outlives a reload', async ({
  page,
}) => {
  const type = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  const picture = () =>
    field(page)
      .locator('canvas')
      .last()
      .evaluate((canvas) => canvas.toDataURL());
  await page.setViewportSize({ width: 640, height: 480 });
  await page.goto('design/pegs');
  await expect(field(page)).toBeFocused();
  await type('b c 0 Enter ArrowUp ArrowUp ArrowUp Enter v Enter');
  await page.getByRole('radio', { name: 'Still' }).press('ArrowRight');
  await expect(page.getByRole('slider', { name: 'Pivot down' })).toHaveValue('500');
  await expect.poll(picture).not.toBe(await picture());
  await page.getByRole('slider', { name: 'Pivot down' }).press('Home');
  await expect(problems(page)).toContainText('leaves the field');
  await type('Control+z Escape k');
  await expect(problems(page)).not.toContainText('leaves the field');

  await press(page, 'Rules and scenery');
  await page.getByRole('radio', { name: 'Space' }).check();
  await page.getByRole('switch', { name: 'Arcade scoring' }).check();
  await page.getByRole('combobox').selectOption('choice');
  await page.reload();
  await expect(problems(page)).toContainText('With no green peg');
  expect(await storedDraft(page)).toMatchObject({
    scenery: 'space',
    scoring: 'arcade',
    power: 'choice',
    groups: [{ motion: 'orbit', x: 400, y: 500 }],
    objects: Array(8).fill({ kind: 'brick', colour: 'orange', radius: 60, group: 0 }),
  });
});

test('Start plays the board as drawn, stores no play, and one click brings the designer back unchanged', async ({
  page,
}) => {
  const { click } = await open(page);
  await button(page, 'Start').click();
  await expect(page.getByText('This level has no pegs')).toBeVisible();
  await expect(button(page, 'Launch')).toBeDisabled();
  await page.goBack();

  await button(page, 'Undo').click({ force: true });
  await page.keyboard.press('2');
  await click(420, 300);
  await button(page, 'Start').click();
  await button(page, 'Launch').click();
  await expect(endScreen(page)).toContainText('Well played!');
  await endScreen(page).getByRole('button', { name: 'Back to the designer' }).click();
  await expect(page.getByRole('radio', { checked: true })).toHaveAccessibleName('Orange peg');
  await button(page, 'Undo').click();
  await expectObjects(page, []);
  await page.goto('scores/pegs');
  await expect(page.getByText('Finish a game')).toBeVisible();
});

test('the play-tester grades a level as it is drawn, and counts the pegs that it cannot reach', async ({
  page,
}) => {
  await open(page);
  const roof = [block(200, 800, 400, 20), block(600, 800, 400, 20)];
  await importLevel(page, designWith([peg('orange', 410, 300), peg('blue', 400, 900), ...roof]));
  await expect(problems(page)).toContainText(/won in 1 shot\. Difficulty: \w+.*No shot reached 1 peg/, {
    timeout: 45_000,
  });
});

test('a saved level survives a reload with localStorage full, under its name as text, is replaced only on asking, and can be deleted, unlike the built-in levels that head the list', async ({
  page,
}) => {
  const NAME = '<img src=x> & "[DEFAULT]"';
  const { click } = await open(page);
  await page.evaluate(() => {
    // All that follows happens with localStorage too full to take a level.
    for (let size = 2 ** 22, key = 0; size > 16;) {
      try {
        localStorage.setItem(`filler ${key++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await click(420, 300);
  await save(page, '  ');
  await expect(page.getByRole('alert')).toContainText('a name of 1 to 40 characters');
  await button(page, 'Cancel').click();
  await save(page, ` ${NAME} `);
  await click(200, 300);
  await save(page, NAME);
  await expect(page.getByRole('dialog')).toContainText(NAME);
  await button(page, 'Cancel').click();

  await page.goto('play/pegs');
  await button(page, /^Level/).click();
  await shelf(page).last().getByRole('button').first().click();
  await expect(button(page, /^Level/)).toContainText(NAME);
  await button(page, 'Launch').click();
  await expect(endScreen(page)).toContainText('Your first record!');

  await page.goto('design/pegs');
  await button(page, 'Load').click();
  await expect(shelf(page).first()).toContainText('DEFAULT');
  await expect(shelf(page).first().getByRole('button')).toHaveCount(1);
  const own = shelf(page).filter({ hasText: 'YOURS' });
  await expect(own).toContainText(`${NAME} 1 shot, 100 points`);
  await expect(shelf(page).filter({ hasText: 'DRAFT' })).toHaveCount(1);
  await own.getByRole('button').first().click();
  await expectObjects(page, [peg('blue', 420, 300)]);
  await button(page, 'Load').click();
  await own.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(own).toHaveCount(0);
});

test('a level travels as a file, a link and part of an export, and a bad file changes nothing', async ({
  page,
  browser,
  baseURL,
}) => {
  const level = designWith([peg('orange', 410, 300), block(200, 500.5, 133, 17, 23)], {
    name: 'Bay / 1',
    goal: 'orange',
  });
  await open(page);
  await importLevel(page, level);
  await expectObjects(page, level.objects);
  await importLevel(page, { ...level, objects: [...level.objects, peg('blue', 415, 300)] });
  await expect(page.getByRole('alert')).toContainText(
    'the blue peg at 415, 300 overlaps the orange peg at 410, 300',
  );
  const file = await downloadOf(page, button(page, 'Export a file'));
  expect(JSON.parse(readFileSync(file, 'utf8')).level).toEqual(level);
  expect(JSON.parse(pastimery(['pegs', 'playtest', '--json', file]).stdout).verdict).toBe('solved');
  await button(page, 'Share a link').click();
  await expect(page.getByRole('textbox', { name: 'link' })).toHaveValue(/#challenge=/);
  const address = await page.getByRole('textbox', { name: 'link' }).inputValue();
  await close(page);
  await button(page, 'Save').click();
  await page.goto('settings');
  const everything = await downloadOf(page, button(page, 'Export'));

  const friend = await (await browser.newContext({ baseURL })).newPage();
  await friend.goto(address);
  await button(friend, 'Menu').click();
  await button(friend, 'Remix this level').click();
  await expect.poll(() => storedDraft(friend)).toEqual(level);
  await friend.goto('settings');
  await upload(friend, 'all.json', readFileSync(everything));
  await expect(friend.getByRole('alert')).toContainText('1 level');
  await friend.goto('');
  await link(friend, 'Create level for Beach Pegs').click();
  // The last draft is among the saved levels, so there is nothing to go on with.
  await expect(problems(friend)).toContainText('There are no pegs yet');
  await button(friend, 'Load').click();
  await expect(shelf(friend).filter({ hasText: 'YOURS' })).toContainText('Bay / 1');
  await friend.context().close();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger places and drags, a pinch zooms and edits nothing, and a long press erases', async ({
    page,
  }) => {
    const { at } = await open(page);
    await gesture(page, [[at(200, 300)]]);
    await gesture(page, [[at(400, 500)]]);
    await gesture(page, [[at(200, 300)], [at(260, 300)], [at(300, 400)]]);
    await expectObjects(page, [peg('blue', 300, 400), peg('blue', 400, 500)]);
    await gesture(page, [[at(300, 400)]], () => expectObjects(page, [peg('blue', 400, 500)]));
    await gesture(
      page,
      [100, 150, 200].map((reach) => [at(400 - reach, 500), at(400 + reach, 500)]),
    );
    await gesture(page, [[at(600, 500)]]);
    await expectObjects(page, [peg('blue', 400, 500), peg('blue', 500, 500)]);
  });
});
