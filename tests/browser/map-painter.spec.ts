import { expect } from '@playwright/test';
import { withPainter } from '../drivers/with-painter.ts';
import { countCalls, test } from './fixtures.ts';

test.use({ viewport: { width: 640, height: 480 } });

/** A curve is smoothed a little differently where a tile's edge cuts it. */
const SPECKS = 3;

/** Runs in the page: how many pixels differ from those of a new painter with the same map and view. */
async function strayPixels(variant) {
  await rig.finish();
  const fresh = new maps.Rig(rig.map, variant);
  while (fresh.painter.draw(rig.camera));
  const [ours, right] = [rig.pixels(), fresh.pixels()];
  return ours.filter((value, index) => Math.abs(value - right[index]) > 70).length;
}

test('names and hatching follow a stroke that paints a new realm, and then a change of style', async ({
  page,
}) => {
  await withPainter(page, async () => {
    await page.evaluate(async () => {
      globalThis.rig = new maps.Rig(maps.kingdoms(24, 40, 'ink'));
      await rig.finish();
      await rig.run(6, (frame) => rig.map.apply(rig.claim({ x: 8 + frame, y: 9 }, 2, 'Arden')));
    });
    expect(await page.evaluate(strayPixels, 0)).toBeLessThanOrEqual(SPECKS);
    const isGrey = () => rig.pixels().every((value, at, all) => at % 4 > 0 || value === all[at + 2]);
    expect(await page.evaluate(isGrey)).toBe(true);
    await page.evaluate(() => {
      rig.map.apply([{ part: 'meta', key: 'style', value: 'painted' }]);
      return rig.flip(0);
    });
    expect(await page.evaluate(isGrey)).toBe(false);
    expect(await page.evaluate(strayPixels, 0)).toBeLessThanOrEqual(SPECKS);
  });
});

test('the painter follows edits, variants and the camera, and rests when nothing changes', async ({
  page,
}) => {
  await countCalls(page, 'CanvasRenderingContext2D.prototype', 'drawImage');
  await withPainter(page, async () => {
    const colours = await page.evaluate(async () => {
      globalThis.rig = new maps.Rig(maps.landscape(40));
      await rig.run(20, () => rig.camera.zoomBy(1.06));
      await rig.finish();
      return new Set(new Uint32Array(rig.pixels().buffer)).size;
    });
    expect(colours).toBeGreaterThan(1000);
    expect(await page.evaluate(strayPixels, 0)).toBeLessThanOrEqual(SPECKS);

    await page.evaluate(async () => {
      await rig.flip(1);
      await rig.flip(0);
      await rig.run(12, (frame) => {
        rig.map.apply(rig.brush({ x: 14 + frame, y: 19 }, 1, frame % 3 ? 'mountain' : 'sea'));
        rig.map.apply([
          { part: 'variant-1', key: `${14 + frame},21:name`, value: 'Somewhere' },
          { part: 'variant-1', key: `${14 + frame},17:road@1`, value: true },
          { part: 'base', key: `${14 + frame},22:river@${frame % 3}`, value: true },
        ]);
        rig.camera.panBy({ x: 7, y: -3 });
      });
    });
    expect(await page.evaluate(strayPixels, 0)).toBeLessThanOrEqual(SPECKS);
    // While it is idle it prepares the other variant, which takes memory.
    const bytes = await page.evaluate(() => {
      document.body.replaceChildren(rig.canvas);
      rig.painter.expect([rig.map.sheet('variant-2')]);
      return rig.painter.bytes;
    });
    await expect.poll(() => page.evaluate(() => rig.painter.bytes)).toBeGreaterThan(bytes);
    await page.evaluate(() => rig.flip(1));
    expect(await page.evaluate(strayPixels, 1)).toBeLessThanOrEqual(SPECKS);
    expect(await page.evaluate(strayPixels, 0)).toBeGreaterThan(100);

    const calls = await page.evaluate('calls');
    await page.evaluate(() => {
      rig.map.apply([{ part: 'meta', key: 'title', value: 'Renamed' }]);
      return rig.flip(1);
    });
    expect(await page.evaluate(() => rig.painter.draw(rig.camera))).toBe(false);
    expect(await page.evaluate('calls')).toBe(calls);

    const clearPixels = await page.evaluate(async () => {
      const clear = () => rig.pixels().filter((value, index) => index % 4 === 3 && value === 0).length;
      rig.map.apply(rig.brush({ x: 18, y: 20 }, 5, null));
      await rig.finish();
      const onPaper = clear();
      rig.painter.setOptions({ seeThrough: true });
      await rig.finish();
      return [onPaper, clear()];
    });
    expect(clearPixels[0]).toBe(0);
    expect(clearPixels[1]).toBeGreaterThan(30_000);
  });
});

test('a worker makes all three pictures, and the page an overview and swatches', async ({ page }) => {
  await withPainter(page, async () => {
    const made = await page.evaluate(async () => {
      const picture = async (format) =>
        (await maps.pictureInWorker({ size: 12, format, options: { hexPixels: 50, legend: false } })).blob;
      const pixelOf = (image, x, y) => {
        const copy = new OffscreenCanvas(1, 1).getContext('2d');
        copy.drawImage(image, -x, -y);
        return [...copy.getImageData(0, 0, 1, 1).data];
      };
      const png = await createImageBitmap(await picture('png'));
      const svg = new Image();
      svg.src = URL.createObjectURL(await picture('svg'));
      await svg.decode();
      const [a, b] = [png, svg].map((image) => {
        const copy = new OffscreenCanvas(png.width, png.height).getContext('2d');
        copy.drawImage(image, 0, 0);
        return copy.getImageData(0, 0, png.width, png.height).data;
      });
      const swatch = Object.assign(document.createElement('canvas'), { width: 40, height: 40 });
      maps.paintSwatch(swatch, {
        terrain: { id: 'x', name: '', colour: '#102030', symbol: 'none', water: false },
      });
      const sheet = maps.landscape(40).sheet();
      return {
        sizes: [png.width, png.height, svg.width, svg.height],
        unlike: a.filter((value, index) => Math.abs(value - b[index]) > 60).length / a.length,
        pdf: (await (await picture('pdf')).text()).slice(0, 8),
        swatch: [pixelOf(swatch, 20, 20), pixelOf(swatch, 0, 0)],
        overviews: [40, 200]
          .map((side) => maps.overview(sheet, side, side))
          .map((image) => [image.height, pixelOf(image, 15, 15)[3]]),
      };
    });
    expect(made).toMatchObject({
      sizes: [569, 660, 569, 660],
      pdf: '%PDF-1.7',
      swatch: [
        [16, 32, 48, 255],
        [0, 0, 0, 0],
      ],
      overviews: [
        [40, 255],
        [200, 255],
      ],
    });
    expect(made.unlike).toBeLessThan(0.02);
  });
});
