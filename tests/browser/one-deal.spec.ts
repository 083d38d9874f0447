import { expect } from '@playwright/test';
import { spot } from '../drivers/drive-cards.ts';
import { storedRecording } from '../drivers/drive.ts';
import { game } from '../../src/games/freecell/game.ts';
import { packChallenge } from '../../src/web/play/challenges/challenge-link.ts';
import { button, exactButton, link, STILL, test, textbox } from './fixtures.ts';

test.use(STILL);

async function type617(page, shown) {
  await button(page, /^Level/).click();
  await expect(textbox(page, 'Deal number')).toHaveValue(shown);
  await textbox(page, 'Deal number').fill('617');
  await button(page, 'Play this deal').click();
  await expect(button(page, 'Level: Deal 617')).toBeVisible();
}

test('FreeCell 617 is one game, by its number, in a second tab and through a friend’s link', async ({
  page,
  context,
}) => {
  await page.goto('play/freecell');
  await type617(page, '');
  const otherTab = await context.newPage();
  await otherTab.goto('play/freecell');
  await expect(button(otherTab, 'Level: Deal 617')).toBeVisible();
  await spot(page, 'JD').click();
  await expect(exactButton(otherTab, 'Undo')).toBeEnabled();
  await otherTab.close();

  await type617(page, '617');
  const rival = { ms: 61_000, score: 0, rank: [61_000] };
  const challenge = { game: 'freecell', version: 1, setup: game.deal({ number: 617 }), rival };
  await page.goto(`play/freecell#challenge=${await packChallenge(challenge)}`);
  await expect(page.locator('.banner')).toHaveText('Can you beat 1:01.000?');

  await link(page, 'Home').click();
  await expect(button(page, /^Give up/)).toHaveCount(1);
  await link(page, 'FreeCell · Deal 617').click();
  await page.reload();
  await expect(page.locator('.banner')).toHaveText('Can you beat 1:01.000?');
  expect((await storedRecording(page)).log).toHaveLength(1);

  await button(page, 'New game').click();
  await expect(button(page, 'Level: Deal 618')).toBeVisible();
  await type617(page, '618');
  await expect(page.getByText('You have tried this deal before')).toBeVisible();
});
