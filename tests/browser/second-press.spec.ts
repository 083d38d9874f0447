import { expect } from '@playwright/test';
import { spot } from '../drivers/drive-cards.ts';
import { storedRecording } from '../drivers/drive.ts';
import { openDeal, ORDERED } from './cards.ts';
import { button, exactButton, items, STILL, test } from './fixtures.ts';

test.use({ ...STILL, hasTouch: true });

/** Each presses a control twice, without waiting for what the first press brings. */
const HANDS = {
  mouse: (control) => control.dblclick(),
  async finger(control) {
    const { x, y, width, height } = await control.boundingBox();
    const tap = () => control.page().touchscreen.tap(x + width / 2, y + height / 2);
    await tap();
    await tap();
  },
  async 'repeated Enter'(control) {
    await control.press('Enter');
    await control.page().keyboard.press('Enter');
  },
  async 'held Enter'(control) {
    await control.focus();
    await control.page().keyboard.down('Enter');
    await control.page().keyboard.down('Enter');
    await control.page().keyboard.up('Enter');
  },
};

const movesMade = async (page) => (await storedRecording(page))?.log.length ?? 0;

test('a second press repeats the stock and Undo, and nothing else', async ({ page }) => {
  // Events take their times from this clock, so a busy machine cannot part two presses.
  await page.clock.install({ time: 0 });
  await openDeal(page, 'klondike', ORDERED);
  await page.clock.pauseAt(60_000);
  const wait = () => page.clock.fastForward(600);

  for (const [hand, pressTwice] of Object.entries(HANDS)) {
    await test.step(hand, async () => {
      await HANDS[hand === 'finger' ? hand : 'mouse'](spot(page, 'stock'));
      await wait();
      await expect.poll(() => movesMade(page)).toBe(2);

      await pressTwice(button(page, 'New game'));
      await wait();
      await button(page, 'Go back').click();
      await expect(exactButton(page, 'Undo')).toBeEnabled();
      await wait();

      await pressTwice(button(page, 'Menu'));
      await wait();
      await page.getByRole('dialog').press('Escape');

      await pressTwice(exactButton(page, 'Undo'));
      await wait();
      await expect.poll(() => movesMade(page)).toBe(0);
    });
  }

  await test.step('a slow second New game leaves the way back too', async () => {
    await spot(page, 'stock').click();
    for (const key of ['n', 'n']) {
      const before = await page.evaluate('history.state');
      await page.keyboard.press(key);
      await expect.poll(() => page.evaluate('history.state')).not.toBe(before);
    }
    await button(page, 'Go back').click();
    await expect.poll(() => movesMade(page)).toBe(1);
  });
});

test('a second press reaches neither the board under a dialog nor the row that slid into place', async ({
  page,
}) => {
  await page.clock.install({ time: 0 });
  await page.goto('play/bubbles');
  await expect(page.getByRole('slider')).toBeFocused();
  await page.clock.pauseAt(60_000);
  const wait = () => page.clock.fastForward(600);

  for (const [index, [hand, pressTwice]] of Object.entries(HANDS).entries()) {
    await test.step(hand, async () => {
      await button(page, /^Level/).click();
      await wait();
      await pressTwice(
        items(page, 'This chapter')
          .nth(index + 1)
          .getByRole('button'),
      );
      await wait();
      expect(await movesMade(page)).toBe(0);
      await page.keyboard.press(' ');
      await wait();
      await expect.poll(() => movesMade(page)).toBe(1);
    });
  }

  await page.getByRole('link', { name: 'Home' }).click();
  const unfinished = button(page, /^Give up/);
  for (const [index, hand] of ['mouse', 'finger'].entries()) {
    await wait();
    await HANDS[hand](unfinished.first());
    await wait();
    await expect(unfinished).toHaveCount(3 - index);
  }
});
