import { expect } from '@playwright/test';
import { cell, openSafeCells, peek } from '../drivers/drive-mines.ts';
import { manifests } from '../../src/games/index.ts';
import { allPages } from '../../src/web/base/addresses.ts';
import { button, clock, endScreen, link, startGame, STILL, test } from './fixtures.ts';
import { expectAllTranslated, speakMadeUp } from './made-up-language.ts';
import { DEVICES, expectSound, expectSoundEachWay } from './screens.ts';

const PAGES = allPages(manifests);
/** All games' help and score pages share a layout, so one screen sees them all and the others one of each. */
const UNLIKE_PAGES = PAGES.filter((path) => !/^(help|scores)\/(?!mines)/.test(path));

/** People keep links to these, so each must stay where it is. */
const PROMISED = {
  '': 'Pastimery: a games room',
  'play/mines': 'Minesweeper',
  'play/klondike': 'Klondike',
  'play/freecell': 'FreeCell',
  'play/pegs': 'Beach Pegs',
  'play/bubbles': 'Moon Bubbles',
  'play/wargame': 'Sealed Orders',
  'design/pegs': 'Beach Pegs designer',
  'design/bubbles': 'Moon Bubbles designer',
  maps: 'Hex maps',
  'maps/europe': 'Europe, a hex map',
  daily: 'Daily challenges',
};

/** They keep their Latin names in every language. */
const PEOPLES_OF_410 = 'Alamanni Britannia Franci Gepidae Hunni Iuti Picti Saxones Thuringi';

/** Opens each page directly. Each must be accessible, and have a title of its own. */
async function visit(page, paths, look) {
  const titles = new Set();
  for (const path of paths) {
    await page.goto(path);
    await expect(page.getByRole('main')).toBeVisible();
    await look(path);
    // With no code, the page for short links has nothing to open.
    if (path !== 'link') await expect(page.locator('.failure')).toHaveCount(0);
    titles.add(await page.title());
    await (UNLIKE_PAGES.includes(path) ? expectSoundEachWay : expectSound)(page);
  }
  expect(titles.size).toBe(paths.length);
}

test.describe('on a desktop', () => {
  test.use({ ...DEVICES['a desktop'], ...STILL });

  test('pages open directly, survive a reload, and stay where they were promised', async ({ page }) => {
    test.slow();
    expect(UNLIKE_PAGES).toEqual(expect.arrayContaining(Object.keys(PROMISED)));
    await visit(page, UNLIKE_PAGES, async (path) => {
      if (!(path in PROMISED)) return;
      await page.reload();
      await expect(page.getByRole('main')).toBeVisible();
      await expect(page).toHaveTitle(new RegExp(`^${PROMISED[path]}($| · )`));
    });
  });
});

/** No name can be read in the made-up language, so each button that opens a dialog is known by its icon or its place. */
const OPENERS = [
  [/^play\//, ['.button:has(> .level-name)', '.toolbar .lucide-menu']],
  [/^design\//, ['.toolbar.bottom .lucide-folder-open']],
  [/^daily$/, ['.challenges .lucide-trophy']],
  [/^scores\/mines$/, ['.club-row .button']],
];

async function lookAtDialog(page, open) {
  const dialog = page.locator('dialog:modal');
  await open();
  await expect(dialog).toBeVisible();
  await expectAllTranslated(page);
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
}

async function lookAtEnding(page) {
  await cell(page, 0).click();
  await cell(page, (await peek(page)).indexOf('*')).click();
  await expect(endScreen(page).locator('.verdict')).toHaveText(/\S/);
  await lookAtDialog(page, () => endScreen(page).locator('.lucide-send').click());
}

test.describe('on a phone', () => {
  test.use({ ...DEVICES['a phone'], ...STILL });

  test('every page is wholly translated into a long made-up language, and it fits', async ({ page }) => {
    test.slow();
    await speakMadeUp(page);
    await visit(page, PAGES, async (path) => {
      await expectAllTranslated(page, path === 'maps/europe' ? PEOPLES_OF_410 : '');
      if ((await page.getByRole('dialog').count()) > 0) return;
      if (/^(play|design)\//.test(path)) await lookAtDialog(page, () => page.keyboard.press('?'));
      for (const opener of OPENERS.find(([pages]) => pages.test(path))?.[1] ?? [])
        await lookAtDialog(page, () => page.locator(opener).first().click());
      if (path === 'play/mines') await lookAtEnding(page);
    });
  });
});

for (const [name, screen] of Object.entries(DEVICES)) {
  test.describe(`on ${name}`, () => {
    test.use({ ...screen, ...STILL });

    test('every screen of a game is accessible', async ({ page }) => {
      await startGame(page);
      for (const opener of [/^Level/, 'Menu']) {
        await button(page, opener).click();
        await expectSoundEachWay(page);
        await button(page, 'Close').click();
      }
      await clock(page).click();
      await expectSoundEachWay(page);
      await page.keyboard.press('?');
      await expectSoundEachWay(page);
      await button(page, 'Close').click();

      await link(page, 'Home').click();
      await expect(page.getByRole('heading', { name: 'In progress' })).toBeVisible();
      await expectSoundEachWay(page);
      await link(page, 'Play Minesweeper').click();
      await expect(page.getByRole('grid')).toBeVisible();
      await openSafeCells(page);
      await expect(endScreen(page)).toContainText('record');
      await expectSoundEachWay(page);
      await button(page, 'Challenge').click();
      await expectSoundEachWay(page);
      await button(page, 'Close').click();
      await link(page, 'Watch').click();
      await expect(page.getByRole('slider')).toBeVisible();
      await expectSoundEachWay(page);
      await page.goto('scores/mines');
      await expect(page.getByRole('heading', { name: 'Statistics' })).toBeVisible();
      await expectSoundEachWay(page);
    });
  });
}

test('the help page has the rules and the glossary', async ({ page }) => {
  await page.goto('');
  await link(page, 'How to play Minesweeper').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Rules', 'Controls', 'Glossary']);
  await expect(page.getByRole('term').filter({ hasText: /^Chord$/ })).toBeVisible();
});

test('an unknown address says so and leads home', async ({ page, complaints }) => {
  expect((await page.goto('play/chess/deep')).status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'There is no such page' })).toBeVisible();
  await link(page, 'Go to the games').click();
  await expect(link(page, 'Play Minesweeper')).toBeVisible();
  expect(complaints.splice(0)).toEqual([expect.stringContaining('404')]);
});
