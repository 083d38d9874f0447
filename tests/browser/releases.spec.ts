import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { readHexmap } from '../../src/maps/document/hexmap-file.ts';
import { writePlainJson } from '../../src/maps/formats/plain-json.ts';
import { RELEASES } from '../support/releases.ts';
import { button, downloadOf, STILL, test, upload } from './fixtures.ts';

test.use(STILL);

const inOrder = (things) => things.toSorted((a, b) => (a.id < b.id ? -1 : 1));

/** A map's bytes may differ while it holds the same. */
function contentOf({ settings, plays, levels, maps }) {
  const sheets = inOrder(maps).map(({ file }) => {
    const map = readHexmap(Buffer.from(file, 'base64'));
    return [[...map.images.keys()], map.variants.map(({ id }) => writePlainJson(map.sheet(id)))];
  });
  return { settings, plays: inOrder(plays), levels: inOrder(levels), sheets };
}

async function heldBy(page) {
  return contentOf(JSON.parse(readFileSync(await downloadOf(page, button(page, 'Export')), 'utf8')));
}

for (const { version, bytes, json } of RELEASES) {
  test(`what release ${version} left in a browser, and what it exported, open whole`, async ({
    page,
    anotherDevice,
    baseURL,
  }) => {
    const expected = contentOf(json('export.json'));
    const origins = [{ ...json('browser.json'), origin: new URL(baseURL).origin }];
    const old = await anotherDevice({ storageState: { cookies: [], origins } });
    await old.goto('settings');
    expect(await heldBy(old)).toMatchObject(expected);
    await old.goto('play/mines#play=mines-begun');
    await expect(old.getByRole('grid').or(button(old, 'Resume')).first()).toBeVisible();

    await page.goto('settings');
    await upload(page, 'export.json', bytes('export.json'));
    await expect(page.getByRole('alert')).toContainText('Imported');
    expect(await heldBy(page)).toMatchObject(expected);
  });
}
