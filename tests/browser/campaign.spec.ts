import { expect } from '@playwright/test';
import { replay } from '../../src/core/replay.ts';
import { game } from '../../src/games/pegs/game.ts';
import { CHAPTERS } from '../../src/games/pegs/levels/campaign.ts';
import { toSavedPlay } from '../../src/web/base/storage/saved-play.ts';
import { DEFAULT_SETTINGS } from '../../src/web/base/storage/settings-format.ts';
import { writeExport } from '../../src/web/settings/export-file.ts';
import { pinnedOf } from '../support/pinned.ts';
import {
  button,
  endScreen,
  exactButton,
  items,
  link,
  PHONE,
  STILL,
  test,
  textbox,
  upload,
} from './fixtures.ts';
import { expectSound } from './screens.ts';

test.use({ ...STILL, viewport: { width: 800, height: 600 } });

const [first, second] = CHAPTERS.map(({ stages }) => stages.map(({ level }) => level));
const nameOf = (level) => game.levels[level].name;
const levelButton = (page) => button(page, /^Level:/);
const stops = (page) => items(page, 'This chapter').getByRole('button');

/** An export of wins with help, most of them under the first rules. Each play's id is its level's. */
async function exportOfWins(levels) {
  const pinned = pinnedOf('pegs');
  const plays = levels.map((id, index) => {
    const stored = pinned.find(({ name }) => name === `${id}.json`);
    const recording = stored?.recording ?? game.playtester.solve(game.levels[id]);
    const label = { id, playedAt: 1000 + index, givenUp: false, challenge: null };
    return toSavedPlay(replay(game, { ...recording, assisted: true }), label, []);
  });
  return (await writeExport({ settings: DEFAULT_SETTINGS, plays, levels: [], maps: [], missing: [] })).text();
}

test('imported wins earn stars, end a chapter and lead to the next level, on this device and on another', async ({
  page,
  anotherDevice,
  baseURL,
}) => {
  test.slow();
  await page.goto('settings');
  await upload(page, 'all.json', await exportOfWins(first));
  await expect(page.getByRole('alert')).toContainText(`${first.length} games`);

  await test.step('the last win is celebrated, and the rest is tucked away', async () => {
    await page.goto(`play/pegs#play=${first.at(-1)}`);
    await expect(endScreen(page)).toHaveAccessibleName('Chapter complete!');
    await expect(endScreen(page)).toHaveAccessibleDescription(/^1 of 3 stars/);
    await expect(endScreen(page)).toContainText('Win without help for more.');
    await expect(link(page, 'Watch')).toBeHidden();
    await exactButton(page, 'More').click();
    await expect(link(page, 'Watch')).toBeVisible();
    await button(page, 'Next level').dblclick();
    await expect(levelButton(page)).toContainText(nameOf(second[0]));
    await expect(page.getByRole('main')).toContainText(CHAPTERS[1].stages[0].teaches);
  });

  await test.step('the keyboard finds its way about the map', async () => {
    await levelButton(page).click();
    await expect(stops(page).first()).toHaveAccessibleName(/0 of 3 stars Next$/);
    await expectSound(page);
    await page.getByRole('tab', { selected: true }).press('ArrowLeft');
    await expect(page.getByRole('tab', { name: /Complete$/ })).toBeFocused();
    for (const key of ['Tab', 'ArrowRight']) await page.keyboard.press(key);
    await expect(page.locator(':focus')).toHaveAccessibleName(`2 ${nameOf(first[1])} 1 of 3 stars`);
    await page.keyboard.press('Enter');
    await expect(levelButton(page)).toContainText(nameOf(first[1]));
  });

  await test.step('a profile brings the stars to a phone, which goes on from there', async () => {
    await page.goto('profile');
    await textbox(page, 'Your name').fill('Stargazer');
    await textbox(page, 'Your name').press('Enter');
    const code = await textbox(page, 'Keep it somewhere safe').inputValue();
    const phone = await anotherDevice({ ...PHONE, baseURL, reducedMotion: 'reduce' });
    await phone.goto('profile');
    await expect(page.locator('.sync-status strong')).toHaveText('Up to date');
    await button(phone, 'I have a code').click();
    await textbox(phone, 'Your code').fill(code);
    await textbox(phone, 'Your code').press('Enter');
    await expect(phone.locator('.sync-status strong')).toHaveText('Up to date');
    await phone.goto('play/pegs#levels');
    await expect(phone.getByRole('tab').first()).toHaveAccessibleName(
      new RegExp(` ${first.length} of ${3 * first.length} stars`),
    );
    await expect(stops(phone).first()).toHaveAttribute('aria-current', 'true');
    await stops(phone).nth(2).tap();
    await expect(levelButton(phone)).toContainText(nameOf(second[2]));
  });
});
