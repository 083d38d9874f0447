import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { boundsOfSize, centreOf, hexesIn, hexId } from '../../src/kits/hex/index.ts';
import { readHexmap, writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { paperOf } from '../../src/maps/drawing/packed-sheet.ts';
import { items, upload } from './fixtures.ts';

export const mapView = (page) => page.getByRole('application');
export const cards = (page) => items(page, 'Maps');

const bounds = boundsOfSize(10, 8);
const SEA = createMap({
  title: 'Isle',
  bounds,
  base: { hexes: Array.from(hexesIn(bounds), (hex) => [hex, { terrain: 'sea' }]) },
});

/** Opens a small sea from a file. Returns what finds a hex's centre on the page, while the whole map is in sight. */
export async function openSea(page) {
  await page.goto('maps');
  await upload(page, 'isle.hexmap', writeHexmap(SEA));
  await expect(mapView(page)).toBeFocused();
  const [box, paper] = [await mapView(page).boundingBox(), paperOf(SEA.sheet())];
  const scale = Math.floor(Math.min((box.width - 24) / paper.width, (box.height - 24) / paper.height, 64));
  return (id) => {
    const { x, y } = centreOf(SEA.meta.layout, { x: Number(id.slice(0, 2)), y: Number(id.slice(2)) });
    return {
      x: box.x + box.width / 2 + (x - paper.x - paper.width / 2) * scale,
      y: box.y + box.height / 2 + (y - paper.y - paper.height / 2) * scale,
    };
  };
}

export async function drag(page, from, to = from) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

/** The map as the editor saves it to a file. */
export async function savedMap(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Control+s')]);
  return readHexmap(readFileSync(await download.path()));
}

export function hexesWith(map, field, value, variant = 0) {
  const sheet = map.sheet(map.variants[variant].id);
  return [...hexesIn(sheet.bounds)]
    .filter((hex) => sheet.hex(hex)[field] === value)
    .map((hex) => hexId(sheet.bounds, hex));
}
