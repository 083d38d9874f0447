import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button, gesture, link, PHONE, press, problems, STILL, test, upload } from './fixtures.ts';
import { cards, drag, mapView, hexesWith, openSea, savedMap } from './maps.ts';
import { expectSound, SCREENS } from './screens.ts';

const textbox = (page, name) => page.getByRole('textbox', { name, exact: true });
const inspector = (page) => page.getByRole('region', { name: 'Inspector' });

/** Whether the map's own canvas shows water at a point of the page. */
const looksWet = (page, point) =>
  mapView(page).evaluate((element, { x, y }) => {
    const canvas = element.querySelector('canvas');
    const corner = canvas.getBoundingClientRect();
    const [red, , blue] = canvas.getContext('2d').getImageData(x - corner.x, y - corner.y, 1, 1).data;
    return blue > red;
  }, point);

test('the mouse paints, builds and names, and a reload in the same instant and a second tab lose nothing', async ({
  page,
  context,
}) => {
  const at = await openSea(page);
  await expect.poll(() => looksWet(page, at('0303'))).toBe(true);
  await press(page, 'Brush');
  await drag(page, at('0302'), at('0305'));
  await expect.poll(() => looksWet(page, at('0303'))).toBe(false);
  await press(page, 'Rivers and roads');
  await press(page, 'Road');
  await drag(page, at('0302'), at('0306'));
  await expect(problems(page)).toContainText('Roads or railways in water: 0306.');
  await press(page, 'Undo');
  await press(page, 'Settlement');
  await drag(page, at('0303'));
  await page.keyboard.type('<b>Ulm');
  await page.keyboard.press('Enter');
  await expect(mapView(page)).toBeFocused();

  await page.mouse.click(at('0304').x, at('0304').y, { button: 'right' });
  await inspector(page).getByRole('checkbox', { name: 'River NE' }).check();
  await press(page, 'Add a field');
  await textbox(page, 'Field').fill('goods');
  await textbox(page, 'Values, one to a line').fill('salt\n3');
  await press(page, 'Add it');
  await textbox(page, 'goods').press('Control+End');
  await page.keyboard.type('0\nfur');
  await page.reload();

  const other = await context.newPage();
  await other.goto(page.url());
  await textbox(other, 'Map title').fill('Two tabs');
  await expect(textbox(page, 'Map title')).toHaveValue('Two tabs');
  const map = await savedMap(page);
  const sheet = map.sheet('variant-1');
  expect(hexesWith(map, 'terrain', 'plain')).toEqual(['0302', '0303', '0304', '0305']);
  expect([
    sheet.hex({ x: 3, y: 3 }),
    sheet.hex({ x: 3, y: 4 }),
    sheet.sides('river'),
    sheet.sides('road'),
  ]).toEqual([
    { terrain: 'plain', settlement: 'town', name: '<b>Ulm' },
    { terrain: 'plain', goods: ['salt', 30, 'fur'] },
    [{ x: 3, y: 4, direction: 1 }],
    [],
  ]);
});

test('the keyboard alone finds a hex, paints, selects, pastes, measures and draws a river', async ({
  page,
}) => {
  await openSea(page);
  const keys = async (list) => {
    for (const key of list.split(' ')) await page.keyboard.press(key);
  };
  async function stroke(list) {
    await page.keyboard.down('Shift');
    await keys(list);
    await page.keyboard.up('Shift');
  }
  await keys(`${'ArrowLeft '.repeat(6)}${'ArrowUp '.repeat(5)}b`);
  await expect(page.locator('.announcer')).toHaveText('0000 · Sea');
  await stroke('ArrowDown ArrowDown');
  await keys('s');
  await stroke('ArrowUp ArrowUp');
  await keys('Control+c Control+v ArrowRight ArrowDown ArrowDown ArrowDown ArrowDown Enter r');
  await stroke('ArrowDown');
  await keys('m');
  await stroke('ArrowRight ArrowRight');
  await expect(page.locator('.map-readout')).toHaveText('2 hexes, 1.7 as the crow flies');
  await keys('Control+f 0 1 0 3 Enter');
  await expect(inspector(page)).toContainText('Hex 0103');
  const map = await savedMap(page);
  expect(hexesWith(map, 'terrain', 'plain')).toEqual(['0000', '0001', '0002', '0103', '0104', '0105']);
  expect(map.sheet().sides('river')).toHaveLength(2);
});

test('variants are copied, renamed, compared and deleted; a map grows, gets its own terrain, and keeps its guide', async ({
  page,
}) => {
  const at = await openSea(page);
  await press(page, 'Brush');
  await press(page, 'Own terrain');
  await textbox(page, 'A new kind').fill('Salt flat');
  await press(page, 'Add');
  await page.getByRole('combobox', { name: 'Symbol' }).selectOption('Dunes');
  await press(page, 'Close');
  await drag(page, at('0502'), at('0503'));

  await button(page, 'Add, order and compare variants').click();
  await press(page, 'Copy Main');
  await textbox(page, 'Name of variant 2').fill('1914');
  await page.keyboard.press('Enter');
  await press(page, 'Move 1914 up');
  await press(page, 'Delete Main');
  await press(page, 'Restore Main');
  await page.getByRole('combobox', { name: 'Compare 1914 with' }).selectOption('Main');
  await press(page, 'Close');
  await press(page, 'Forest');
  await drag(page, at('0501'), at('0504'));
  await expect(page.getByText('Different in Main: 2 hexes')).toBeVisible();

  await press(page, 'Guide image');
  await upload(page, 'notes.png', 'no picture');
  await expect(
    page.getByText('Could not use notes.png: it is not a PNG, JPEG or WebP picture.'),
  ).toBeVisible();
  const picture = readFileSync('public/icon-192.png');
  // The page goes in the instant in which the guide first shows.
  await page.evaluate(() =>
    new MutationObserver(() => document.querySelector('.map-slider') && location.reload()).observe(
      document.body,
      { childList: true, subtree: true },
    ),
  );
  await Promise.all([page.waitForEvent('load'), upload(page, 'guide.png', picture)]);
  await press(page, 'Guide image');
  await page.getByRole('slider', { name: 'Turn' }).fill('90');
  await page.getByRole('radio', { name: 'Under' }).check();
  await press(page, 'Menu');
  await press(page, 'Grow or crop');
  await page.getByRole('spinbutton', { name: 'Left' }).fill('311');
  await expect(page.getByRole('dialog')).toContainText('past the limit of 320×320');
  await page.getByRole('spinbutton', { name: 'Left' }).fill('1');
  await press(page, 'Resize');

  await page.reload();
  await expect(page.locator('.map-guide')).toHaveAttribute('width', '192');
  const map = await savedMap(page);
  expect(map.variants.map(({ name }) => name)).toEqual(['1914', 'Main']);
  expect([hexesWith(map, 'cover', 'forest'), hexesWith(map, 'cover', 'forest', 1)]).toEqual([
    ['0602', '0603'],
    [],
  ]);
  expect(map.meta.terrains.at(-1)).toMatchObject({ id: 'salt flat', symbol: 'dunes' });
  expect(map.meta.guide).toMatchObject({ over: false, place: { degrees: 90 } });
  expect(picture.equals(map.images.get(map.meta.guide.image))).toBe(true);
});

test('a guide that undo brings back keeps its picture, and a tab that opens late catches up', async ({
  page,
  context,
}) => {
  await openSea(page);
  await press(page, 'Guide image');
  await upload(page, 'guide.png', readFileSync('public/icon-192.png'));
  await page.getByRole('radio', { name: 'Under' }).check();
  await expect(mapView(page)).toBeFocused();
  await press(page, 'Remove the guide');
  await textbox(page, 'Map title').fill('Bare');
  const other = await context.newPage();
  const stored = () =>
    other.evaluate(async () => {
      const result = (request) =>
        new Promise((done) => request.addEventListener('success', () => done(request.result)));
      const database = await result(indexedDB.open('pastimery-maps'));
      const [{ title, stale }] = await result(database.transaction('cards').objectStore('cards').getAll());
      database.close();
      return { title, stale };
    });
  await other.goto(page.url());
  await expect.poll(stored).toEqual({ title: 'Bare', stale: true });
  // The list folds the log into the file.
  await other.goto('maps');
  await expect.poll(stored).toEqual({ title: 'Bare', stale: false });
  // It would fold the next edits too.
  await other.goto('settings');
  await press(page, 'Undo');
  await press(page, 'Undo');
  await expect.poll(stored).toEqual({ title: 'Isle', stale: true });
  await other.goto(page.url());
  await expect(other.locator('.map-guide')).toHaveAttribute('width', '192');

  await page.evaluate(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('It is blocked', 'SecurityError');
    };
  });
  await textbox(page, 'Map title').fill('Not stored');
  await other.reload();
  await expect(textbox(other, 'Map title')).toHaveValue('Not stored');
});

test('Europe is searched by name, and editing it makes a copy with a preview of its own @long', async ({
  page,
}) => {
  await page.goto('');
  await link(page, 'Europe').click();
  await press(page, 'Find');
  await page.keyboard.type('lugdunum');
  await page.keyboard.press('Enter');
  await press(page, '1805');
  await expect(textbox(page, 'Name')).toHaveValue(/^Lyon/);
  await expect(page).toHaveURL(/maps\/europe$/);
  await textbox(page, 'Name').fill('Ville-Affranchie');
  await expect(page).toHaveURL(/maps#map=/);
  await press(page, 'Menu');
  await link(page, 'All maps').click();
  await expect(cards(page)).toHaveText([/^Europe 100×100 hexes, 4 variants/, /Built in/]);
  await expect(cards(page).first().locator('canvas')).not.toHaveAttribute('width', '0', { timeout: 45_000 });
  for (const [card, count] of [
    [0, 1],
    [1, 0],
  ]) {
    await cards(page).nth(card).getByRole('link').click();
    await expect(mapView(page)).toBeFocused();
    expect(hexesWith(await savedMap(page), 'name', 'Ville-Affranchie', 2)).toHaveLength(count);
    await press(page, 'Back');
  }
});

test('with storage blocked, a map can still be edited and saved to a file, and the editor says so', async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('It is full', 'QuotaExceededError');
    };
  });
  const at = await openSea(page);
  await press(page, 'Fill');
  await drag(page, at('0303'));
  await expect(problems(page)).toContainText('Not saved: storage is full or blocked');
  for (const back of [() => press(page, 'Back'), () => page.goBack(), () => page.goBack()]) {
    await back();
    await press(page, 'Cancel');
  }
  expect(hexesWith(await savedMap(page), 'terrain', 'plain')).toHaveLength(80);
  await page.goBack();
  await press(page, 'Leave');
  await expect(cards(page)).toHaveCount(1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger or a pen paints, and a pinch zooms, shows the minimap and paints nothing', async ({
    page,
  }) => {
    const at = await openSea(page);
    await button(page, 'Brush').tap();
    await gesture(page, [[at('0102')], [at('0104')]]);
    const devtools = await page.context().newCDPSession(page);
    for (const [type, id] of [
      ['mousePressed', '0706'],
      ['mouseMoved', '0707'],
      ['mouseReleased', '0707'],
    ])
      await devtools.send('Input.dispatchMouseEvent', {
        type,
        ...at(id),
        button: 'left',
        buttons: 1,
        pointerType: 'pen',
      });
    await expect(page.locator('.minimap')).toBeHidden();
    await gesture(page, [
      [at('0403'), at('0603')],
      [at('0303'), at('0703')],
      [at('0103'), at('0903')],
    ]);
    await expect(page.locator('.minimap')).toBeVisible();
    expect(hexesWith(await savedMap(page), 'terrain', 'plain')).toEqual([
      '0102',
      '0103',
      '0104',
      '0706',
      '0707',
    ]);
  });
});

test.describe('on a phone on its side', () => {
  test.use({ ...SCREENS['a phone on its side'], ...STILL });

  test('the map editor’s panels and dialogs are accessible', async ({ page }) => {
    const at = await openSea(page);
    await press(page, 'Brush');
    await page.mouse.click(at('0304').x, at('0304').y, { button: 'right' });
    await expectSound(page);
    for (const opener of ['Add, order and compare variants', 'Export']) {
      await button(page, opener).press('Enter');
      await expectSound(page);
      await press(page, 'Close');
    }
  });
});
