import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { placeName } from '../../src/games/table/rules/places.ts';
import { fordModule } from '../support/vassal.ts';
import {
  button,
  downloadOf,
  link,
  PHONE,
  press,
  problems,
  STILL,
  storedDraft,
  test,
  upload,
} from './fixtures.ts';
import { expectSound } from './screens.ts';

test.use(STILL);

const tab = (page, name) => page.getByRole('tab', { name }).click();
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const choose = (page, label, ...files) => page.getByLabel(label, { exact: true }).setInputFiles(files);

/** If its script ran, the test would fail on the error. */
function svg(name, width, height, shapes) {
  const text = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><script>console.error('ran')</script>${shapes}</svg>`;
  return { name, mimeType: 'image/svg+xml', buffer: Buffer.from(text) };
}
const square = (fill, x = 0) =>
  `<path d="M${x} 0h300v300h-300z" fill="${fill}"/><path d="M${x + 90} 90h99v99h-99z"/>`;

/** Ten columns and eight rows of 60 pixels, within a margin of 20. */
const LINES = Array.from(
  { length: 11 },
  (_, line) => `M${20 + 60 * line} 20V500M20 ${20 + 60 * Math.min(8, line)}H620`,
);
const FIELD = svg(
  'field.svg',
  640,
  520,
  `<path d="M0 0h640v520H0z" fill="#cdb"/><path d="${LINES.join('')}" stroke="#333"/>`,
);

async function laidOut(page) {
  const { setups, boards } = await storedDraft(page);
  return setups[0].pieces.map(
    ({ kind, place, face }) => `${kind} ${placeName(boards, place)}${face ? ' flipped' : ''}`,
  );
}

test('a table is made of a picture, a spreadsheet and pictures of counters, and goes by file to another device @long', async ({
  page,
  anotherDevice,
}) => {
  test.slow();
  await page.goto('design/table');
  await choose(page, 'A picture', FIELD);
  // The pins start 15% in from the corners.
  await field(page, 'Number at pin 1').fill('B8');
  await field(page, 'Number at pin 2').fill('I1');
  await press(page, 'Use this grid');
  await expect(field(page, 'Cell, mm')).toHaveValue('19');
  expect(Number(await field(page, 'Width, mm').inputValue())).toBeCloseTo((640 * 19) / 60, -0.5);

  await tab(page, 'Counters');
  await press(page, 'From a spreadsheet');
  const cells =
    'Name\tSide\tSymbol\tFigures\tReduced\tPlace\nGuard\tFrench\tguard\t6-4\t3-4\t\nHorse\tAllied\tcavalry\t2-7\t\tA1\n';
  await page.getByRole('textbox', { name: /^Copy the cells/ }).fill(cells.replace('2-7', '02-Jul'));
  await expect(page.getByRole('alert')).toContainText('Row 3, column D (Figures): "02-Jul" is a date');
  await page.getByRole('textbox', { name: /^Copy the cells/ }).fill(cells);
  await press(page, 'Add these 2');

  const notes = { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Dear Ann') };
  await choose(
    page,
    'From pictures',
    svg('fort.svg', 300, 300, square('red')),
    svg('fort-back.svg', 300, 300, square('pink')),
    notes,
  );
  await expect(page.getByRole('alert')).toContainText('Could not use notes.txt: it is not a picture');
  await page.getByLabel('Put them').selectOption('supply');
  await press(page, 'Add it');

  await press(page, 'Cut up a sheet');
  await choose(
    page,
    'Choose the sheet',
    svg('chits.svg', 1200, 300, square('blue') + square('gold', 300) + square('blue', 900)),
  );
  await field(page, 'Rows').fill('1');
  await press(page, 'Cut');
  await page.getByLabel('Put them').selectOption('cup');
  await press(page, 'Add these 2');

  await tab(page, 'Set-up');
  await button(page, /^Guard 1 in a tray/).press('Enter');
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => laidOut(page)).toEqual(['horse A1', expect.stringMatching(/^guard [FG][45]$/)]);
  await expect(page.getByRole('application')).toBeFocused();
  await page.getByRole('application').press('Control+a');
  await press(page, 'Guard');
  await field(page, 'Send to a cell, town or box').fill('j8');
  await press(page, 'Send');
  await page.getByRole('application').press('f');

  await expect.poll(() => laidOut(page)).toEqual(['horse A1', 'guard J8 flipped']);
  await expectSound(page);
  await press(page, 'Undo');
  await field(page, 'Table name').fill('Field day');
  await expect.poll(async () => (await storedDraft(page)).name).toBe('Field day');

  await page.reload();
  await expect(problems(page)).toContainText('Ready to play: 5 kinds of counter, and 2 pieces');
  await press(page, 'Menu');
  const file = readFileSync(await downloadOf(page, button(page, 'Export a file')));
  const { level, pictures } = JSON.parse(file);
  expect(level).toMatchObject({
    sides: [{ name: 'French' }, { name: 'Allied' }],
    piles: [{ type: 'cup', contents: [{ count: 2 }, { count: 1 }] }],
  });
  expect(level.kinds[2]).toMatchObject({ name: 'fort', endless: true, faces: [{}, {}] });
  expect(Object.values(pictures).map((text) => Buffer.from(text, 'base64').toString('latin1', 1, 4))).toEqual(
    Array(5).fill('PNG'),
  );

  const other = await anotherDevice({ baseURL: new URL(page.url()).origin, serviceWorkers: 'block' });
  await other.goto('');
  await upload(other, 'field-day.table.json', file);
  await expect(other.getByText('You are French')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a map becomes a board, a counter is made and tried, and modules open or name their fault', async ({
    page,
  }) => {
    test.slow();
    await page.goto('design/table#map=europe');
    for (const name of ['Columns', 'Rows']) await page.getByRole('spinbutton', { name }).fill('6');
    await press(page, 'Use this area');
    await field(page, 'Hex, mm').fill('3');
    await tab(page, 'Counters');
    await expect(
      page.getByText(/The size of a hex of “Europe.*” should be a number from 5 to 100/),
    ).toBeVisible();
    await press(page, 'Counter');
    await field(page, 'Figures').fill('7-5');
    await press(page, 'Reduced side');
    await expect(field(page, 'Figures')).toHaveValue('4-5');
    await expectSound(page);
    await tab(page, 'Set-up');
    await press(page, 'Infantry');
    await page.getByRole('application').tap();
    await expect(problems(page)).toContainText('1 piece in');
    expect((await storedDraft(page)).boards).toMatchObject([{ type: 'map', map: { columns: 6, rows: 6 } }]);
    await press(page, 'Start');
    await expect(button(page, 'End turn')).toBeVisible();
    await page.goBack();

    await press(page, 'Menu');
    const module = { name: 'ford.vmod', mimeType: 'application/zip', buffer: Buffer.from(fordModule()) };
    await choose(page, 'Open a VASSAL module', { ...module, buffer: Buffer.from('Dear Ann') });
    await expect(page.getByRole('alert')).toContainText('it is not a VASSAL module');

    await page.goto('');
    await upload(page, 'ford.zip', module.buffer);
    await expect(page.getByRole('list', { name: 'Left out' })).toContainText('ford.Weather');
    await link(page, 'Open it in the designer').click();
    await expect(field(page, 'Table name')).toHaveValue('Ford');
  });
});
