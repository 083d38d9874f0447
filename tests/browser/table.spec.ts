import { expect } from '@playwright/test';
import { TABLES } from '../../src/games/table/tables/index.ts';
import { dragBetween, middleOf, surveyBoard, tableBoard } from '../drivers/drive-table.ts';
import {
  announcer,
  button,
  endScreen,
  exactButton,
  gesture,
  link,
  PHONE,
  press,
  STILL,
  test,
  textbox,
} from './fixtures.ts';
import { expectSound, expectSoundEachWay } from './screens.ts';

test.use(STILL);

const [LESSON] = TABLES.lesson.boards;
const group = (page, name) => page.getByRole('group', { name, exact: true });
const lines = (page) => group(page, 'Lines of the log').getByRole('listitem');
const expectLine = (page, text) => expect(lines(page).last()).toHaveText(text);
const click = (page, { x, y }, options) => page.mouse.click(x, y, options);

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

async function giveName(page, name) {
  await textbox(page, 'Your name').fill(name);
  await press(page, 'Continue');
}

/** Whether the pieces' canvases have anything at a point of the page. */
const isPainted = (page, point) =>
  page.evaluate(({ x, y }) => {
    const tiles = [...document.querySelectorAll('.viewport-tiles')].at(-1).children;
    return [...tiles].some((tile) => {
      const { left, top, width } = tile.getBoundingClientRect();
      const at = [x - left, y - top].map((length) => Math.floor((length * tile.width) / width));
      return width > 0 && tile.getContext('2d').getImageData(...at, 1, 1).data[3] > 0;
    });
  }, point);
const expectPainted = (page, point, painted) => expect.poll(() => isPainted(page, point)).toBe(painted);

test('the lesson by mouse and keyboard: pieces, cards and dice, looking back, the curtain and the end', async ({
  page,
}) => {
  await page.goto('play/table');
  const at = await surveyBoard(page, LESSON);
  await dragBetween(page, at('1A'), at('1E'), () =>
    expect(page.locator('.tt-ghost')).toHaveText('1E · 4 hexes'),
  );
  await expectLine(page, 'Blue moves Blue foot from 1A to 1E.');
  await expectPainted(page, at('1C'), true);
  await press(page, 'Clear trails');
  await expectPainted(page, at('1C'), false);

  await click(page, at('2B'));
  const fan = group(page, 'The stack, from the top');
  await expect(fan.getByRole('button')).toHaveCount(3);
  await dragBetween(page, await middleOf(button(fan, 'Blue horse')), await middleOf(group(page, 'Losses')));
  await expect(button(group(page, 'Losses'), 'Blue horse, 3-5')).toBeVisible();
  await dragBetween(page, await middleOf(button(page, 'Turn marker')), await middleOf(group(page, '3')));
  await expect(button(group(page, '3'), 'Turn marker')).toBeVisible();

  await click(page, at('3C'), { button: 'right' });
  await press(page, 'Shaken');
  await press(page.getByRole('dialog'), 'Flip');
  await keys(page, 'e', 'l');
  await textbox(page, 'Words on the piece').fill('<b>Ney');
  await keys(page, 'Enter');
  await expect(page.getByText('Blue guns, 3-2, flipped, turned 60°, “<b>Ney”, Shaken')).toBeVisible();

  // A box round two stacks, which then keep their distance.
  await keys(page, 'Escape');
  await page.keyboard.down('Shift');
  await dragBetween(page, at({ x: 110, y: 30 }), at({ x: 10, y: 85 }));
  await page.keyboard.up('Shift');
  await expect(announcer(page)).toHaveText(/^Selected 2 pieces/);
  await dragBetween(page, at('1F'), at('4F'));
  await expectLine(page, 'Blue moves Blue foot from 1E to 4E and Blue horse from 1F to 4F.');
  await press(page, 'Take back');
  await expect(lines(page).locator('s')).toHaveCount(1);
  await expectPainted(page, at('4F'), false);

  await press(page, 'Draw from Events');
  await dragBetween(page, await middleOf(group(page, 'Hand').locator('.tt-piece')), at('5C'));
  await expectLine(page, /^Blue plays .* 5C\.$/);
  await keys(page, 'd', 'u');
  await expect(page.getByText('A roll cannot be taken back.')).toBeVisible();

  await keys(page, 'g');
  await textbox(page, 'A cell, a town or a piece').fill('4b');
  await keys(page, 'Enter');
  await expect(announcer(page)).toHaveText('4B. Blue foot, 4-3.');
  await keys(page, 'Enter', 'm', 'ArrowDown');
  await expect(announcer(page)).toHaveText('4G. Empty.');
  await keys(page, 'Enter');
  await expectLine(page, /^Blue moves Blue foot from 4B to 4G\./);
  await keys(page, 's', 'ArrowRight', 'ArrowRight');
  await expect(announcer(page)).toHaveText(/^2 hexes, along the edge of 4H\. 4I\./);
  await keys(page, 'Escape');

  await lines(page).first().click();
  await expectPainted(page, at('4G'), false);
  await expect(button(group(page, 'Losses'), 'Blue horse')).toBeHidden();
  await expectSound(page);
  await press(page, 'The move before');
  await expect(announcer(page)).toHaveText('The table as it was set up.');
  await press(page, 'Back to Now');
  await expectPainted(page, at('4G'), true);

  await press(page, 'End turn');
  await expect(page.getByRole('heading', { name: 'Pass the device to Red' })).toBeVisible();
  await expect(tableBoard(page)).toBeHidden();
  await expect.poll(() => page.evaluate('history.state')).not.toBeNull();
  await page.reload();
  await button(page, /^(Resume|Continue)$/)
    .or(exactButton(page, 'Show my side'))
    .first()
    .click();
  await expect(lines(page).filter({ hasText: '4G' })).toHaveText(/^Blue moves .*masked.* from 4B to 4G\.$/i);
  await expect(lines(page).filter({ hasText: 'draws' })).toHaveText(/^Blue draws a card/);
  await expect(page.getByText(/\d+ moves since you were last here/)).toBeVisible();

  await button(page, 'About this game').click();
  await press(page, 'End the game');
  await page.getByRole('switch', { name: 'Red won' }).check();
  await press(page, 'End it as a win for Red');
  await expect(endScreen(page)).toContainText('Victory for Red');
  await button(page, 'About this game').click();
  await expect(group(page, 'The dice')).toContainText(
    /The dice were fair.*every die \(2\) and every draw \(1\)/,
  );
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger taps and drags between the board and the shelves', async ({ page }) => {
    await page.goto('play/table');
    await press(page, 'Supply');
    const at = await surveyBoard(page, LESSON);
    const tap = ({ x, y }) => page.touchscreen.tap(x, y);
    const drag = (from, to) => gesture(page, [[from], [{ x: from.x, y: (from.y + to.y) / 2 + 20 }], [to]]);

    await tap(at('1A'));
    await press(page, 'Flip');
    await expectSoundEachWay(page);
    const again = await surveyBoard(page, LESSON);
    await tap(again('1F'));
    await press(page, 'Move here');
    await expect(announcer(page)).toHaveText('Blue moves Blue foot from 1A to 1F.');

    await drag(await middleOf(exactButton(page, 'Trench')), again('1C'));
    await expect(announcer(page)).toHaveText(/Trench.* 1C\.$/);
    await drag(again('1F'), await middleOf(button(page, /^Hand/)));
    await expect(button(page, /^Hand/)).toHaveText('Hand 2');
    await button(page, /^Hand/).tap();
    await button(page, /^Blue horse/).tap();
    await page.getByRole('combobox', { name: 'Lay it' }).selectOption('Hidden');
    await tap(again('1D'));
    await expect(announcer(page)).toHaveText(/Blue horse.* 1D/);
    await tap(again('1D'));
    await expect(announcer(page)).toHaveText('Selected Blue horse, 3-5, hidden.');
  });
});

test('two devices: drags and pointers show as they happen, one wins a race, and what was missed plays back', async ({
  page,
  anotherDevice,
}) => {
  const [ann, bo] = [page, await anotherDevice(STILL.contextOptions)];
  await ann.goto('online');
  await link(ann, 'The Table').click();
  await button(ann, /First steps/).click();
  await press(ann, 'Start the match');
  await giveName(ann, 'Ann');
  await bo.goto(await textbox(ann, 'Link to this match').inputValue());
  await button(bo, /^Join.*Red/).click();
  await giveName(bo, 'Bo');
  const [atAnn, atBo] = [await surveyBoard(ann, LESSON), await surveyBoard(bo, LESSON)];

  await click(bo, atBo('5E'), { button: 'right' });
  await expect(ann.locator('.tt-pin.pointing')).toHaveText('Bo');
  await dragBetween(ann, atAnn('1A'), atAnn('1E'), async () => {
    await expect(bo.locator('.tt-pin.dragging')).toHaveText('Ann');
    await dragBetween(bo, atBo('1A'), atBo('1H'));
    await expectLine(ann, 'Red moves Blue foot from 1A to 1H.');
  });
  await expect(ann.locator('.remark').filter({ hasText: 'Someone else got to it first' })).toContainText(
    '1A to 1H',
  );
  await expectPainted(ann, atAnn('1E'), false);

  await textbox(ann, 'Say something').fill('Not mine? <i>');
  await keys(ann, 'Enter');
  await expectLine(bo, 'Ann Not mine? <i>');
  await click(ann, atAnn('4B'));
  await tableBoard(ann).press('h');
  await expectPainted(bo, atBo('4B'), false);

  await bo.goto('about:blank');
  await dragBetween(ann, atAnn('4B'), atAnn('4A'));
  await dragBetween(ann, atAnn('3C'), atAnn('3A'));
  await press(ann, 'End turn');
  await expectLine(ann, /Turn 1: Red/);
  await bo.goBack();
  await press(bo, 'Watch');
  await expect(bo.locator('.tt-then')).toHaveText('Blue moves Blue guns from 3C to 3A.');
  await press(bo, 'Back to Now');
  await expect(lines(bo)).toHaveText([/1A to 1H/, /Not mine/, /4B/, /3C to 3A/, /Turn 1: Red/]);

  await button(ann, 'About this game').click();
  await press(ann, 'End the game');
  await press(ann, 'Propose a draw');
  await press(bo, 'Agree');
  await expect(endScreen(ann)).toContainText(/A draw.*The players agreed/);
});
