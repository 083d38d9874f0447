// The card table under games that are played from files of rules.
import { expect } from '@playwright/test';
import { drag, drawSpot, spot } from '../drivers/drive-cards.ts';
import { BUILT_IN } from '../../src/kits/cards/built-in/index.ts';
import { parseRuleFile } from '../../src/kits/cards/rule-file/reader.ts';
import { cardsOf } from '../../src/kits/cards/rule-file/rule-file.ts';
import { packChallenge } from '../../src/web/play/challenges/challenge-link.ts';
import { expectPile, readout, remark } from './cards.ts';
import { announcer, button, endScreen, PHONE, STILL, test } from './fixtures.ts';
import { expectSound } from './screens.ts';

/** Opens a deal that has these cards from some point on, and the rest of the pack in order round them. */
async function openRigged(page, game, rules, from, text) {
  const placed = text.split(' ');
  const cards = cardsOf(rules.pack).filter((card) => !placed.includes(card));
  cards.splice(from, 0, ...placed);
  const setup = { rules, cards, source: 'chosen' };
  await page.goto(`play/${game}#challenge=${await packChallenge({ game, version: 1, setup, rival: null })}`);
  await expect(drawSpot(page)).toBeVisible();
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, ...STILL });

  test('a tap makes the only pair or offers a choice, and the chosen felt, back and print hold in every game', async ({
    page,
  }) => {
    // The pyramid's lowest row, and then the top of the stock.
    await openRigged(page, 'pyramid', BUILT_IN.get('pyramid'), 21, '9S 4H 4C KD 7S 2C QH AS 3D');
    await spot(page, '7S').tap();
    await expect(remark(page)).toHaveText('The 7 of spades needs a 6, and none is free.');
    await drag(page, '7S', '2C');
    await expect(remark(page)).toHaveText('7 and 2 make 9. A pair must make 13.');
    await spot(page, '9S').tap();
    await expect(page.getByRole('button', { name: /^4 of (hearts|clubs), fits here/ })).toHaveCount(2);
    await expectSound(page);
    await spot(page, '4C').tap();
    await spot(page, 'KD').tap();
    await spot(page, 'QH').tap();
    await expectPile(page, 'stock', ' 3D');
    await drawSpot(page).tap();
    await expectPile(page, 'waste', '3D');
    await button(page, 'Undo').tap();

    const indexSize = () =>
      page
        .locator('.pack .card-rank')
        .first()
        .evaluate((rank) => parseFloat(getComputedStyle(rank).fontSize));
    const usual = await indexSize();
    await button(page, 'Felt and cards').tap();
    await page.getByRole('radio', { name: 'Wine' }).check();
    await page.getByRole('radio', { name: 'Waves' }).check();
    await page.getByRole('switch', { name: 'Large print' }).check();
    await expectSound(page);
    await page.reload();
    await expectPile(page, 'stock', ' 3D');
    await expect(page.locator('[data-pile^="place"]')).toHaveCount(24);
    expect(await indexSize()).toBeGreaterThan(usual * 1.25);
    await page.goto('play/freecell');
    await expect(
      page.locator('.card-table[data-felt=wine][data-back=waves][data-print=large]'),
    ).toBeVisible();
  });
});

test('like cards move apart, the stock deals to each column, and whole suits leave', async ({ page }) => {
  const rules = parseRuleFile({
    format: 1,
    name: 'Money spider',
    pack: { copies: 2, suits: ['S'], ranks: 3 },
    tableau: { kind: 'columns', columns: [1, 1, 1], build: { groups: 'suit-run' } },
    foundations: { kind: 'whole-suits' },
    stock: { to: 'columns', ontoSpaces: false },
  });
  await openRigged(page, 'patience', rules, 0, '3S 2S 2S2 AS 3S2 AS2');
  const twos = await page.locator('.playing-card', { hasText: '2' }).elementHandles();
  const lefts = () =>
    Promise.all(twos.map((two) => two.evaluate(({ style }) => /[\d.]+/.exec(style.transform)[0])));
  const [stays, goes] = await lefts();
  await spot(page, '2S2').click();
  await expectPile(page, 'column-0', '3S 2S2');
  expect(await lefts()).toEqual([stays, expect.not.stringMatching(`^(${stays}|${goes})$`)]);
  await drawSpot(page).click();
  await expect(remark(page)).toHaveText('Fill every gap before you deal.');

  await button(page, 'Undo').click();
  await drawSpot(page).click();
  await expect(announcer(page)).toHaveText('dealt the ace of spades, the 3 of spades, the ace of spades');
  await drag(page, '2S2', 'column-1');
  await expect(announcer(page)).toHaveText('2 of spades to column 2, finished a suit of spades');
  await expect(page.getByText('1 of 2 suits')).toBeVisible();
  await spot(page, 'AS').click();
  await spot(page, '2S').click();
  await expect(endScreen(page)).toContainText('All home!');
});

test.describe(() => {
  test.use(STILL);

  test('the keys keep to the free cards of the peaks, and a game with no move left says so', async ({
    page,
  }) => {
    // The lowest row, and then the card that starts the pile.
    await openRigged(page, 'tripeaks', BUILT_IN.get('tripeaks'), 18, 'KS QS 9C 9D 9H 9S 8C 8D 8H 8S AS');
    const press = async (keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await expect(drawSpot(page)).toBeFocused();
    await press(['2', 'Enter']);
    await expect(remark(page)).toHaveText('Only a 2 or a king can go on the ace of spades.');
    await press(['ArrowLeft', 'Enter']);
    await expect(spot(page, 'QS')).toBeFocused();
    await press(['f']);
    await expect(announcer(page)).toHaveText('queen of spades home, turned up the 3 of hearts');
    await expect(readout(page, 'Score')).toHaveText('3');
    await press('d'.repeat(23));
    await expect(remark(page)).toContainText('No move is left that leads anywhere.');
    await expectSound(page);
    await button(page, 'End game').click();
    await expect(endScreen(page)).toContainText('Cards left26');
  });
});
