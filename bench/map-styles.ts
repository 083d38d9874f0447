// Each style of map, with realms and 2,000 symbols, in real Chromium with no graphics card.
import type { Page } from '@playwright/test';
import { type MapStyle, STYLES } from '../src/maps/document/meta.ts';
import { launchChromium } from '../tests/drivers/browser.ts';
import { withPainter } from '../tests/drivers/with-painter.ts';
import type { Figure } from './figure.ts';
import { panning, rateOf, withCpu, zooming, zoomTo } from './painted-page.ts';

export async function measure(): Promise<Figure[]> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    return await withPainter(page, async () => {
      const figures: Figure[] = [];
      for (const style of STYLES) figures.push(...(await inStyle(page, style)));
      return figures;
    });
  } finally {
    await browser.close();
  }
}

async function inStyle(page: Page, style: MapStyle): Promise<Figure[]> {
  await page.evaluate((id) => (globalThis.rig = new maps.Rig(maps.kingdoms(100, 2000, id))).finish(), style);
  const map = `100×100 with 67 realms and 2,000 symbols, ${style}`;
  const figures = [await panning(page, map, 20), await panning(page, map, 64), await zooming(page, map)];
  await zoomTo(page, 32);
  const frames = await withCpu(page, () =>
    page.evaluate(() =>
      rig.run(120, (frame) => {
        const centre = { x: 35 + (frame % 30), y: 41 + 5 * Math.floor(frame / 30) };
        rig.map.apply(rig.claim(centre, 1, 'Duchy 1'));
      }),
    ),
  );
  return [...figures, rateOf(`Painting a realm on it with a brush of 7 hexes, ${style}`, frames)];
}
