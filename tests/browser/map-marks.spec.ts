import { expect } from '@playwright/test';
import { pixelsOf } from '../../src/maps/document/own-pictures.ts';
import { exactButton, PHONE, press, STILL, test, textbox, upload } from './fixtures.ts';
import { drag, hexesWith, mapView, openSea, savedMap } from './maps.ts';
import { expectSound } from './screens.ts';

test.use(STILL);

const inspector = (page) => page.getByRole('region', { name: 'Inspector' });
const RED_DISC = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10" onload="top.ran = true">
  <script>top.ran = true</script><circle cx="10" cy="5" r="5" fill="#f00"/></svg>`;

test('a realm, a picture of one’s own, a note and a style are made with the mouse and keys, and outlive a reload', async ({
  page,
}) => {
  const at = await openSea(page);
  await page.keyboard.press('k');
  await press(page, 'Realms');
  await textbox(page, 'A new realm').fill('<b>Atlantis');
  await page.keyboard.press('Enter');
  await page.getByLabel('Tint of <b>Atlantis').fill('#aa0000');
  await page.keyboard.press('Escape');
  await drag(page, at('0302'), at('0304'));

  await page.keyboard.press('y');
  await press(page, 'All symbols');
  await upload(page, 'words.png', 'no picture');
  await expect(
    page.getByText('Could not use words.png: it is not a PNG, JPEG, GIF, WebP or SVG picture.'),
  ).toBeVisible();
  await upload(page, 'Sun.svg', RED_DISC);
  await expect(exactButton(page, 'Sun')).toHaveAttribute('aria-pressed', 'true');
  await drag(page, at('0605'));
  await expect
    .poll(() =>
      mapView(page).evaluate((element, { x, y }) => {
        const canvas = element.querySelector('canvas');
        const corner = canvas.getBoundingClientRect();
        return [...canvas.getContext('2d').getImageData(x - corner.x, y - corner.y, 1, 1).data];
      }, at('0605')),
    )
    .toEqual([255, 0, 0, 255]);

  await page.keyboard.press('n');
  await drag(page, at('0605'));
  await expect(textbox(page, 'Note')).toBeFocused();
  await page.keyboard.type('Hot\nhere');
  await press(page, 'Add a symbol');
  await page.keyboard.type('harbour');
  await expectSound(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(inspector(page).getByRole('button', { name: 'Remove Port' })).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('v');
  await press(page, 'Style');
  await page.getByRole('radio', { name: 'Black ink' }).check();
  await page.reload();
  await expect(mapView(page)).toBeFocused();

  const map = await savedMap(page);
  const sheet = map.sheet(map.variants[0].id);
  expect(hexesWith(map, 'realm', '<b>Atlantis')).toEqual(['0302', '0303', '0304']);
  expect(sheet).toMatchObject({ style: 'ink', realms: [{ colour: '#aa0000' }], pictures: [{ name: 'Sun' }] });
  expect(sheet.hex({ x: 6, y: 5 })).toEqual({
    terrain: 'sea',
    symbol: [sheet.pictures[0].id, 'port'],
    note: 'Hot\nhere',
  });
  expect([pixelsOf(sheet.pictures[0]).width, await page.evaluate(() => 'ran' in window)]).toEqual([
    256,
    false,
  ]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger chooses a symbol and puts it down', async ({ page }) => {
    const at = await openSea(page);
    await exactButton(page, 'Symbol').tap();
    await exactButton(page, 'All symbols').tap();
    await exactButton(page, 'Sea serpent').tap();
    await expect(exactButton(page, 'Sea serpent')).toHaveAttribute('aria-pressed', 'true');
    await page.touchscreen.tap(at('0201').x, at('0201').y);
    await expect(exactButton(page, 'Undo')).toBeEnabled();
    expect(hexesWith(await savedMap(page), 'symbol', 'serpent')).toEqual(['0201']);
  });
});
