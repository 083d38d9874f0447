// The map painter and the pictures on a bare page, for the browser tests and the benchmarks.
import { disc, type Hex } from '../../src/kits/hex/index.ts';
import { BASE } from '../../src/maps/document/fields.ts';
import type { HexMap } from '../../src/maps/document/hex-map.ts';
import { readHexmap } from '../../src/maps/document/hexmap-file.ts';
import { type MapEdit, setField } from '../../src/maps/document/patch.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import type { PictureFormat, PictureOptions } from '../../src/maps/pictures/picture.ts';
import { loadFonts } from '../../src/maps/ui/fonts.ts';
import { MapPainter } from '../../src/maps/ui/painter.ts';
import { makePicture } from '../../src/maps/ui/pictures.ts';
import { overview, paintSwatch } from '../../src/maps/ui/previews.ts';
import { Camera } from '../../src/ui/viewport/camera.ts';
import { kingdoms } from './kingdoms.ts';
import { landscape } from './landscape.ts';

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

export class Rig {
  readonly map: HexMap;
  readonly canvas = document.createElement('canvas');
  readonly painter: MapPainter;
  readonly camera: Camera;

  constructor(map: HexMap, variant = 0) {
    this.map = map;
    this.painter = new MapPainter(this.canvas, map.sheet(map.variants.at(variant)!.id), () => {});
    this.camera = new Camera(this.painter.paper);
    this.camera.resize({ width: innerWidth, height: innerHeight }, devicePixelRatio);
    this.camera.settle();
    this.canvas.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
    document.body.replaceChildren(this.canvas);
    map.observe(({ hexes }) => this.painter.invalidate([...hexes.values()].flat()));
  }

  /** 0 shows the whole map. */
  async zoom(scale: number): Promise<void> {
    this.camera.zoomTo(scale);
    this.camera.settle();
    await this.finish();
  }

  async finish(): Promise<void> {
    while (this.painter.draw(this.camera)) await nextFrame();
  }

  /** For each frame, the milliseconds that the change and the drawing took, and that passed until the next. */
  async run(frames: number, change: (frame: number) => void): Promise<{ work: number[]; gaps: number[] }> {
    const [work, gaps]: [number[], number[]] = [[], []];
    for (let frame = 0, last = await nextFrame(); frame < frames; frame++) {
      const began = performance.now();
      change(frame);
      this.camera.settle();
      this.painter.draw(this.camera);
      work.push(performance.now() - began);
      const now = await nextFrame();
      gaps.push(now - last);
      last = now;
    }
    return { work, gaps };
  }

  /** Milliseconds until all of it is drawn. */
  async flip(variant: number): Promise<number> {
    await nextFrame();
    const began = performance.now();
    this.painter.setSheet(this.map.sheet(this.map.variants[variant]!.id));
    while (this.painter.draw(this.camera));
    return performance.now() - began;
  }

  brush(centre: Hex, radius: number, terrain: string): MapEdit {
    return disc(this.map.meta.layout, centre, radius).map((hex) => setField(BASE, hex, 'terrain', terrain));
  }

  claim(centre: Hex, radius: number, realm: string): MapEdit {
    return disc(this.map.meta.layout, centre, radius).map((hex) =>
      setField('variant-1', hex, 'realm', realm),
    );
  }

  pixels(): Uint8ClampedArray {
    return this.canvas.getContext('2d')!.getImageData(0, 0, this.canvas.width, this.canvas.height).data;
  }
}

type Order = { size: number; format: PictureFormat; options?: PictureOptions };
type Made = Awaited<ReturnType<typeof makePicture>>;

const lent = {
  Rig,
  overview,
  paintSwatch,
  loadFonts,
  kingdoms,
  landscape: (size: number) => createMap(landscape(size)),
  open: (bytes: number[]) => readHexmap(Uint8Array.from(bytes)),
  pictureInWorker: (order: Order) =>
    new Promise<Made>((resolve) => {
      const worker = new Worker(import.meta.url, { type: 'module' });
      worker.addEventListener('message', ({ data }) => resolve(data));
      worker.postMessage(order);
    }),
};

declare global {
  var maps: typeof lent;
  var rig: Rig;
}

globalThis.maps = lent;

if (typeof document === 'undefined') {
  addEventListener('message', ({ data: { size, format, options } }: MessageEvent<Order>) => {
    const map = lent.landscape(size);
    void makePicture(map.sheet(map.variants[0]!.id), format, options).then((made) => postMessage(made));
  });
}
