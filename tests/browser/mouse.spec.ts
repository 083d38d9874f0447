import { expect } from '@playwright/test';
import { cell, openSafeCells, peek } from '../drivers/drive-mines.ts';
import {
  BOARD,
  button,
  CHORDED,
  chooseCustom,
  clock,
  counter,
  endScreen,
  expectFaces,
  faces,
  link,
  middleOf,
  openBoard,
  PAINT,
  paintOf,
  test,
} from './fixtures.ts';

async function flagBesideTheOne(page) {
  await openBoard(page);
  await cell(page, 1).click();
  await cell(page, 0).click({ button: 'right' });
}

async function optionOf(page, name, on) {
  await button(page, 'Menu').click();
  await page.getByRole('switch', { name }).setChecked(on);
  await button(page, 'Close').click();
}

test('one click on the home page is a game, which can be won for a record', async ({ page }) => {
  await page.goto('');
  // On its picture, which is no link of its own.
  const { x, y } = await page.locator('main img').first().boundingBox();
  await page.mouse.click(x + 20, y + 50);
  await expect(page.getByRole('gridcell')).toHaveCount(100);
  await cell(page, 0).click();
  await openSafeCells(page);
  await expect(endScreen(page)).toContainText('Your first record!');
  await expect(counter(page)).toHaveText('0');
  expect((await faces(page)).join('').replaceAll(/\d/g, '.')).toBe((await peek(page)).replaceAll('*', 'F'));

  await button(page, 'Play again').click();
  await expectFaces(page, Array(10).fill('##########'));
  await expect(counter(page)).toHaveText('10');
  await expect(clock(page)).toHaveText('0:00');

  await button(page, 'Menu').click();
  await link(page, 'Scores').first().click();
  await expect(page.getByRole('list', { name: 'High scores' }).getByRole('listitem')).toHaveCount(1);
  await expect(page.locator('.figures')).toContainText('Played1Won1Won with help0Win rate100%');
});

for (const first of ['left', 'right']) {
  test(`both buttons chord once, when the ${first} one is released first`, async ({ page }) => {
    await flagBesideTheOne(page);
    await optionOf(page, 'Click a number to chord', false);
    await cell(page, 1).click();
    await page.mouse.down({ button: 'left' });
    await page.mouse.down({ button: 'right' });
    await expect.poll(() => paintOf(page, 6)).toBe(PAINT.pressed);
    await expectFaces(page, ['F1###', '#####', '#####', '#####']);
    await page.mouse.up({ button: first });
    await expectFaces(page, CHORDED);

    // The other button comes up over a mine, and must do nothing there.
    await cell(page, 11).hover();
    await page.mouse.up({ button: first === 'left' ? 'right' : 'left' });
    await cell(page, 19).click({ button: 'right' });
    await expectFaces(page, [...CHORDED.slice(0, 3), '####F']);
    await expect.poll(() => paintOf(page, 6)).toBe(PAINT.ground);
    await expect.poll(() => paintOf(page, 11)).toBe(PAINT.cover);
  });
}

for (const which of ['middle', 'left']) {
  test(`the ${which} button chords a number`, async ({ page }) => {
    await flagBesideTheOne(page);
    await cell(page, 1).click({ button: which });
    await expectFaces(page, CHORDED);
  });
}

test('a press opens the cell where it is released, and nothing if that is off the board', async ({
  page,
}) => {
  await flagBesideTheOne(page);
  for (const end of [{ x: 20, y: 400 }, await middleOf(page, 10)]) {
    await cell(page, 11).hover();
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 3 });
    await page.mouse.up();
  }
  await expectFaces(page, ['F1###', '#####', '2####', '#####']);
});

test('the counter is mines less flags and goes below zero, and question marks are an option', async ({
  page,
}) => {
  await openBoard(page);
  for (const number of [0, 2, 3, 4, 5, 6, 6]) await cell(page, number).click({ button: 'right' });
  await expect(counter(page)).toHaveText('-1');
  await optionOf(page, 'Question marks', true);
  for (const number of [0, 2, 2]) await cell(page, number).click({ button: 'right' });
  await expectFaces(page, ['?S#FF', 'F####', '#####', '#####']);
  await expect(counter(page)).toHaveText('1');
  await expect(clock(page)).toHaveAccessibleName('Time, 0:00');
});

test('a loss shows the whole board, and the end screen can be put aside and brought back', async ({
  page,
}) => {
  await flagBesideTheOne(page);
  await cell(page, 2).click({ button: 'right' });
  await cell(page, 11).click();
  const shown = ['F1X--', '-----', '-!---', '-*--*'];
  await expect(endScreen(page)).toContainText('Boom');
  await button(page, 'Put aside').click();
  await expect(endScreen(page)).toBeHidden();
  await cell(page, 0).click({ button: 'right' });
  await button(page, 'Result').click();
  await expect(endScreen(page)).toBeInViewport();
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
  await expectFaces(page, shown);
});

test('the end screen shows time, 3BV, 3BV a second and efficiency, which counts wasted clicks', async ({
  page,
}) => {
  await page.clock.install({ time: 0 });
  await openBoard(page);
  await page.clock.pauseAt(600_000);
  // The opening, and 5, 10, 15, 17 and 18, make a 3BV of 6. Of the nine clicks, the second and third are wasted.
  for (const number of [1, 1, 1, 4, 5, 10, 15, 17]) await cell(page, number).click({ force: true });
  await page.clock.runFor(2500);
  await cell(page, 18).click({ force: true });
  await page.clock.runFor(1000);
  await expect(endScreen(page).getByRole('definition')).toHaveText(['2.500 s', '6', '2.40', '67%']);
});

test('a board that was dealt elsewhere starts at its star', async ({ page }) => {
  await openBoard(page, { ...BOARD, first: 4 });
  await cell(page, 0).click();
  await expect(page.getByText('Start at the star')).toBeVisible();
  await cell(page, 4).click();
  await expectFaces(page, ['#1000', '#2100', '##211', '#####']);
});

test('the level is chosen from presets or typed, and is remembered', async ({ page }) => {
  await page.goto('play/mines');
  await chooseCustom(page, 5, 5, 99);
  await expect(page.getByRole('alert')).toHaveText('A 5×5 board takes 1 to 23 mines.');
  await page.getByRole('radio', { name: 'Opens an area' }).check();
  await page.getByRole('radio', { name: 'Flag every mine' }).check();
  await button(page, /^Hard/).click();
  await page.reload();
  await expect(page.getByText('30×16, 99 mines, opening start, flag every mine')).toBeVisible();
  await cell(page, 200).click();
  await expect(cell(page, 200)).toHaveAccessibleName('empty');
});
