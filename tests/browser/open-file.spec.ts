import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { designWith, peg } from '../support/peg-boards.ts';
import { button, expectFaces, items, link, STILL, test, upload } from './fixtures.ts';
import { mapView } from './maps.ts';
import { expectSound } from './screens.ts';

test.use({ ...STILL, viewport: { width: 800, height: 600 } });

const released = (name) => readFileSync(`tests/releases/0.1.0/${name}`);
const levelFile = (level) => JSON.stringify({ kind: 'pastimery-level', format: 1, game: 'pegs', level });

/** Fails if the browser would have left the page to show the file. */
async function drop(page, name, content) {
  const isLeftToBrowser = await page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return ['dragover', 'drop'].map((type) =>
        document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true })),
      );
    },
    { name, bytes: [...Buffer.from(content)] },
  );
  expect(isLeftToBrowser).toEqual([false, false]);
}

test('any file of ours opens from the home page and the lists, where it belongs', async ({ page }) => {
  const home = async () => {
    await page.goBack();
    await expect(link(page, 'Settings')).toBeVisible();
  };
  await page.goto('./');
  await upload(page, 'letter.txt', 'Dear Ann');
  await expect(page.getByRole('dialog')).toContainText('letter.txt is not a level');
  await expectSound(page);
  await button(page, 'Close').click();

  await drop(page, 'game.json', released('mines.recording.json'));
  await expect(page.getByRole('slider')).toBeVisible();
  await home();
  await drop(page, 'board.txt', '*.\n..');
  await expectFaces(page, ['##', '##']);
  await home();

  await upload(page, 'drop.json', levelFile(designWith([peg('orange', 410, 300)], { name: 'Drop' })));
  await expect(button(page, 'Level: Drop')).toBeVisible();
  await drop(page, 'empty.json', levelFile(designWith([], { name: 'Empty' })));
  await expect(button(page, 'Open it')).toBeVisible();
  await button(page, 'Level: Drop').click();
  await expect(items(page, 'Levels').filter({ hasText: 'YOURS' })).toHaveText([/Drop/]);
  await drop(page, 'empty.json', levelFile(designWith([], { name: 'Empty' })));
  await expect(page.getByRole('textbox', { name: 'Level name' })).toHaveValue('Empty');

  await page.goto('maps');
  await upload(page, 'all.json', readFileSync('tests/stored/export-1.json'));
  await button(page, 'Import it').click();
  await expect(page.getByRole('alert')).toContainText('4 games');
  await drop(page, 'isle.hexmap', released('map.hexmap'));
  await expect(mapView(page)).toBeFocused();
});
