import type { Easel } from '../formats/vassal/finish.ts';

/** An SVG goes through an image element, in which none of its scripts run and it can fetch nothing. */
export const pageEasel: Easel<CanvasImageSource> = {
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
