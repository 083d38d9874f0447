// Reaches the wargame's hexes in a real page, for tests, benchmarks and pictures.
import type { Locator, Page } from '@playwright/test';
import { lookupOf } from '../../src/maps/frozen/lookup.ts';
import type { FrozenMap, HexId } from '../../src/maps/frozen/portable/frozen-map.ts';
import { Camera, type Point } from '../../src/ui/viewport/camera.ts';

export function warMap(page: Page): Locator {
  return page.getByRole('application').last();
}

/** Zooms to the whole map, and returns where on the page each hex then is. */
export async function surveyMap(page: Page, map: FrozenMap): Promise<(hex: HexId) => Point> {
  await warMap(page).press('0');
  await page.evaluate('new Promise((done) => requestAnimationFrame(done))');
  const box = (await warMap(page).boundingBox())!;
  const lookup = lookupOf(map);
  const camera = new Camera(lookup.paper);
  camera.resize(box, await page.evaluate(() => devicePixelRatio));
  camera.settle();
  const { x, y, scale } = camera.framing;
  return (hex) => ({
    x: box.x + x + (lookup.pointOf(hex).x - lookup.paper.x) * scale,
    y: box.y + y + (lookup.pointOf(hex).y - lookup.paper.y) * scale,
  });
}
