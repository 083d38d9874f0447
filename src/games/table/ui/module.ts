import type { OpenedModule } from '../../../ui/designer.ts';
import { type Graphics, finishModule } from '../formats/vassal/finish.ts';
import type { ReadModule } from '../formats/vassal/read.ts';
import type { Table } from '../rules/table.ts';

/** An SVG goes through an image element, in which none of its scripts run and it can fetch nothing. */
const graphics: Graphics<CanvasImageSource> = {
  async decode({ bytes, type }) {
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type }));
    await image.decode().finally(() => URL.revokeObjectURL(image.src));
    return image;
  },
  canvas(width, height) {
    const canvas = new OffscreenCanvas(width, height);
    return {
      context: canvas.getContext('2d', { willReadFrequently: true })!,
      encode: async (type) =>
        new Uint8Array(
          await (await canvas.convertToBlob({ type: `image/${type}`, quality: 0.9 })).arrayBuffer(),
        ),
    };
  },
};

export function finishInPage(read: ReadModule, cancelled: AbortSignal): Promise<OpenedModule<Table>> {
  return finishModule(
    read,
    () => Promise.resolve(graphics),
    () => cancelled.throwIfAborted(),
  );
}
