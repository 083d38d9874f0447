import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { storedRecording } from '../drivers/drive.ts';
import { writeLevelFile } from '../../src/core/files/level-file.ts';
import { designWith, peg } from '../support/peg-boards.ts';
import {
  announcer,
  button,
  exactButton,
  items,
  link,
  PHONE,
  press,
  STILL,
  storedDraft,
  test,
  upload,
} from './fixtures.ts';

test.use(STILL);

const cards = (page) => items(page, 'Levels');
const level = (page) => button(page, /^Level/);
const movesMade = async (page) => (await storedRecording(page))?.log.length;

async function importLevel(page, design) {
  await button(page, 'Menu').click();
  await upload(page, 'level.json', writeLevelFile('pegs', design));
  await expect.poll(() => storedDraft(page)).toEqual(design);
}

/** The names of the controls that are partly off the screen. */
const cutOff = (page) =>
  page.locator(':is(.toolbar, .bubbles-kit) :is(a, button, label)').evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { left, right } = control.getBoundingClientRect();
      return left < 0 || right > innerWidth ? (control.ariaLabel ?? control.textContent) : [];
    }),
  );

test('the list of levels gives up no game unasked', async ({ page }) => {
  await page.goto('play/bubbles');
  await page.getByRole('slider').press(' ');
  await expect.poll(() => movesMade(page)).toBe(1);
  // Until the shot has landed, the cannon may still be reloading.
  await expect(announcer(page)).toContainText('loaded');
  const id = await page.evaluate('history.state');
  await level(page).click();
  await items(page, 'This chapter').first().getByRole('button').click();
  await page.getByRole('slider').press(' ');
  await expect.poll(() => movesMade(page)).toBe(2);
  expect(await page.evaluate('history.state')).toBe(id);
});

test('a double click on Replace it paints nothing', async ({ page }) => {
  await page.goto('design/bubbles');
  await press(page, 'Rectangular');
  await press(page, 'Red');
  await page.getByRole('application').press('Enter');
  await page.getByRole('textbox', { name: 'Level name' }).fill('Dot');
  await press(page, 'Save');
  await press(page, 'Less time');
  await press(page, 'Save');
  const { rows } = await storedDraft(page);
  await exactButton(page, 'Replace it').dblclick({ delay: 50 });
  await expect(page.getByText('Saved “Dot”.').last()).toBeVisible();
  await press(page, 'Load');
  await expect(cards(page).filter({ hasText: 'Dot' })).toHaveText([/YOURS/]);
  expect(await storedDraft(page)).toMatchObject({ rows, seconds: 110 });
});

test.describe('on the narrowest phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('every tool of every game and designer is in sight', async ({ page }) => {
    const games = ['mines', 'klondike', 'freecell', 'pegs', 'bubbles', 'wargame'].map((id) => `play/${id}`);
    for (const address of [...games, 'design/pegs', 'design/bubbles', 'design/wargame']) {
      await page.goto(address);
      await expect(page.locator('.board > *').first()).toBeAttached();
      expect([address, await cutOff(page)]).toEqual([address, []]);
    }

    await page.goto('daily');
    const title = items(page, 'Challenges').first().locator('p');
    await expect.poll(() => title.evaluate((words) => words.scrollWidth - words.clientWidth)).toBe(0);
    await page.goto('');
    await expect(link(page, 'Create level')).toHaveCount(3);
    for (const create of await link(page, 'Create level').all()) {
      await create.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      await expect(create).toBeInViewport({ ratio: 0.99 });
    }
    await upload(page, 'game.json', readFileSync('tests/releases/0.1.0/mines.recording.json'));
    await expect(button(page, 'Download the recording')).toBeInViewport({ ratio: 1 });
    await page.goto('');
    await link(page, 'Europe').click();
    await expect(exactButton(page, 'Export').locator('svg')).toBeVisible();
  });

  test('a level with the longest name is played, replaced and deleted, and the old one is not dealt again', async ({
    page,
  }) => {
    const name = 'W'.repeat(40);
    const withShots = (shots) => designWith([peg('blue', 100, 900)], { name, shots });
    await page.goto('design/pegs');
    await press(page, 'Save');
    await expect(page.locator('.notice')).toContainText('There are no pegs yet');
    await importLevel(page, withShots(5));
    await press(page, 'Save');
    await page.goto('play/pegs#levels');
    await cards(page).last().getByRole('button').first().click();
    await button(page, 'Launch 5').click();
    await expect.poll(() => movesMade(page)).toBe(1);

    await button(page, 'Menu').click();
    await button(page, 'Remix').click();
    await expect(page.getByRole('textbox', { name: 'Level name' })).toHaveValue(name);
    await importLevel(page, withShots(7));
    await press(page, 'Save');
    await press(page, 'Replace it');
    await press(page, 'Load');
    await expect(cards(page).filter({ hasText: name })).toHaveText([/YOURS/]);

    await page.goto('');
    await expect(page.getByRole('region', { name: 'In progress' })).toContainText(name);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
    await link(page, 'Play Beach Pegs').click();
    await button(page, 'New game').click();
    await expect(button(page, 'Launch 7')).toBeVisible();

    await level(page).click();
    await press(page, `Delete ${name}`);
    await expect(page.getByText(`Delete “${name}”?`)).toBeVisible();
    await expect(exactButton(page, 'Delete')).toBeInViewport({ ratio: 1 });
    expect(await page.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(
      0,
    );
    await press(page, 'Delete');
    await expect(cards(page).filter({ hasText: name })).toHaveCount(0);
    await expect(cards(page).last()).toContainText('DEFAULT');
    await page.reload();
    await expect(level(page)).toContainText('Sunshine');
  });
});
