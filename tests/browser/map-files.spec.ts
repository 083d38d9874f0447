import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { tmx, worldXml, wxx } from '../support/foreign-maps.ts';
import { dbf, kml, placemark, shp, UTM_32 } from '../support/geo-files.ts';
import { button, downloadOf, link, press, STILL, test, upload } from './fixtures.ts';
import { cards, drag, mapView, hexesWith, openSea, savedMap } from './maps.ts';
import { expectSound } from './screens.ts';

test.use(STILL);

const whenDrawn = (page) => page.locator('.map-result[aria-busy="false"]').waitFor({ timeout: 45_000 });

async function fill(page, numbers) {
  for (const [name, value] of Object.entries(numbers))
    await page.getByRole('spinbutton', { name }).fill(String(value));
}

test('a new map comes from a place picked on the world, from the maker’s own GeoJSON, or from a seed @long', async ({
  page,
}) => {
  await page.goto('');
  await link(page, 'New map').click();
  const world = page.getByRole('img', { name: /^The world/ });
  const { width, height } = await world.boundingBox();
  // The middle of Australia.
  await world.click({ position: { x: (width * (180 + 134)) / 360, y: (height * (90 + 25)) / 180 } });
  await fill(page, { Columns: 9, Rows: 9, 'Km a hex': 2000 });
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(/±\d+/, { timeout: 45_000 });
  await expectSound(page);
  await fill(page, { 'Km a hex': 600 });
  await whenDrawn(page);
  await press(page, 'Create this map');
  await expect(mapView(page)).toBeFocused();
  const australia = (await savedMap(page)).sheet();
  expect([australia.hex({ x: 4, y: 4 }).terrain, australia.hex({ x: 0, y: 8 }).terrain]).toEqual([
    'desert',
    'sea',
  ]);

  await page.goto('maps');
  await press(page, 'New map');
  await fill(page, { Columns: 5, Rows: 5, Longitude: 0, Latitude: 0, 'Km a hex': 111 });
  await page.getByText('Use your own geography').click();
  const land = (buffer) =>
    page
      .getByLabel(/^Land/)
      .setInputFiles({ name: 'isle.json', mimeType: 'text/plain', buffer: Buffer.from(buffer) });
  const isle = JSON.stringify({
    type: 'Polygon',
    coordinates: [
      [
        [-0.5, -0.5],
        [0.5, -0.5],
        [0.5, 0.5],
        [-0.5, 0.5],
        [-0.5, -0.5],
      ],
    ],
  });
  await land(isle.slice(0, 40));
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(/isle\.json.*cut off/i, {
    timeout: 45_000,
  });
  await land(isle);
  await whenDrawn(page);
  await press(page, 'Create this map');
  await expect(mapView(page)).toBeFocused();
  expect(hexesWith(await savedMap(page), 'terrain', 'plain')).toEqual(['0202']);

  await press(page, 'Back');
  await press(page, 'New map');
  await page.getByRole('radio', { name: 'Invented' }).check();
  await page.getByRole('textbox', { name: /^Seed/ }).fill('amber');
  await whenDrawn(page);
  await press(page, 'Create this map');
  await expect(mapView(page)).toBeFocused();
  expect(hexesWith(await savedMap(page), 'settlement', 'capital').length).toBeGreaterThan(0);
});

test('an import’s preview follows its layers, its meanings and the files that are added', async ({
  page,
}) => {
  const layer = (name, cells) => `<layer name="${name}"><data encoding="csv">${cells}</data></layer>`;
  await page.goto('maps');
  await upload(
    page,
    'front.tmx',
    tmx(
      `<tileset firstgid="1" source="set.tsx"/>${layer('Low', '1,1,1,1,1,1')}${layer('High', '2,2,0,0,0,3')}`,
    ),
  );
  const pictures = new Set();
  async function expectNewPicture() {
    await whenDrawn(page);
    const picture = () =>
      page.locator('.map-result canvas').evaluate((each) => each.width && each.toDataURL());
    await expect.poll(async () => [0, ...pictures].includes(await picture())).toBe(false);
    pictures.add(await picture());
  }
  await expectNewPicture();
  await expect(page.locator('.map-tile-colour')).not.toHaveCount(0);
  await page.getByLabel('Add set.tsx').setInputFiles({
    name: 'set.tsx',
    mimeType: 'text/xml',
    buffer: Buffer.from('<tileset name="set"><tile id="0" type="grass"/><tile id="1" type="sea"/></tileset>'),
  });
  await expectNewPicture();
  await page.getByRole('combobox', { name: 'Terrain of set 2' }).selectOption('Mountain');
  await expectNewPicture();
  await page.getByRole('switch', { name: 'High' }).uncheck();
  await expectNewPicture();
  await page.getByRole('combobox', { name: 'Settlement of grass' }).selectOption('Town');
  await whenDrawn(page);
  await expectSound(page);
  await press(page, 'Import this map');
  await expect(mapView(page)).toBeFocused();
  const map = await savedMap(page);
  expect(hexesWith(map, 'terrain', 'plain')).toHaveLength(6);
  expect(hexesWith(map, 'settlement', 'town')).toHaveLength(6);
});

test('a Worldographer map, a KML file and a shapefile in its parts are read in the page', async ({
  page,
}) => {
  await page.goto('maps');
  await upload(page, 'farm.wxx', wxx(worldXml([[0, 1]])));
  await whenDrawn(page);
  await press(page, 'Import this map');
  await expect(mapView(page)).toBeFocused();
  expect(hexesWith(await savedMap(page), 'terrain', 'plain')).toEqual(['0001']);

  await press(page, 'Back');
  await press(page, 'New map');
  await fill(page, { Columns: 3, Rows: 3, Longitude: 9.95, Latitude: 48.39, 'Km a hex': 20 });
  await page.getByText('Use your own geography').click();
  const choose = (label, files) =>
    page.getByLabel(label).setInputFiles(
      Object.entries(files).map(([name, content]) => ({
        name,
        mimeType: 'text/plain',
        buffer: Buffer.from(content),
      })),
    );
  await choose(/^Mountains/, { 'a.kml': kml(placemark('Peak', 'Point', '9.95,48.39')) });
  await choose(/^Places/, {
    'b.dbf': dbf([['Günzburg']]),
    'b.shp': shp(1, [[570_000, 5_360_000]]),
    'b.prj': UTM_32,
    'b.cpg': '1252',
  });
  await whenDrawn(page);
  await press(page, 'Create this map');
  await expect(mapView(page)).toBeFocused();
  const map = await savedMap(page);
  expect([hexesWith(map, 'terrain', 'mountain'), hexesWith(map, 'name', 'Günzburg')]).toEqual([
    ['0101'],
    ['0101'],
  ]);
});

test('an import offers its table and lists what it skipped, and every export is saved', async ({ page }) => {
  await page.goto('maps');
  await upload(page, 'cut.tmx', '<?xml version="1.0"?><map orientation="hexagonal"');
  await expect(page.getByRole('alert')).toContainText(/Could not open cut\.tmx.*cut off/);
  await press(page, 'Dismiss');
  await upload(
    page,
    'vale.txt',
    '0101 water\n0102 blorp "=Ham"\n0201 blorp\ninclude https://example.org/more.txt\n',
  );
  await expect(page.getByRole('dialog')).toContainText('example.org');
  await page.getByRole('combobox', { name: 'Terrain of blorp' }).selectOption('Hills');
  await whenDrawn(page);
  await expectSound(page);
  await press(page, 'Import this map');
  await expect(mapView(page)).toBeFocused();
  expect(hexesWith(await savedMap(page), 'terrain', 'hills')).toHaveLength(2);

  const expected = {
    pdf: /^%PDF/,
    png: /^.PNG/,
    svg: />=Ham</,
    tmx: /orientation="hexagonal"/,
    json: /"=Ham"/,
    csv: /^hex,column,row,terrain[^]*'=Ham/,
  };
  for (const [format, content] of Object.entries(expected)) {
    await press(page, 'Export');
    await page.getByRole('combobox', { name: 'As', exact: true }).selectOption(format);
    expect(readFileSync(await downloadOf(page, button(page, 'Save the file')), 'latin1')).toMatch(content);
  }
});

test('maps are copied and deleted, and travel in the export of all data without doubling', async ({
  page,
}) => {
  const at = await openSea(page);
  await press(page, 'Brush');
  await drag(page, at('0303'));
  await press(page, 'Back');
  await press(page, 'Copy Isle');
  await expect(cards(page)).toHaveText([/^Isle copy/, /^Isle 10×8/, /^Europe/]);
  await page.goto('settings');
  const everything = readFileSync(await downloadOf(page, button(page, 'Export')), 'utf8');
  await page.goto('maps');
  await press(page, 'Delete Isle');
  await press(page, 'Delete it');
  await expect(cards(page)).toHaveCount(2);

  await page.goto('settings');
  await upload(page, 'all.json', everything.replace(/.{8}"\}\]\}\n$/, '"}]}'));
  await expect(page.getByRole('alert')).toContainText(/map 2.*cut off/);
  await upload(page, 'all.json', everything);
  await expect(page.getByRole('alert')).toContainText('Imported your settings, 1 map and');
  await page.goto('maps');
  await expect(cards(page)).toHaveCount(3);
  await link(page, 'Isle 10').click();
  await expect(mapView(page)).toBeFocused();
  expect(hexesWith(await savedMap(page), 'terrain', 'plain')).toEqual(['0303']);
});
