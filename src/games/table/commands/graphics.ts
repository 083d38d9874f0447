// Drawing outside a browser. The library is large and is not built for every system, so it loads only when needed.
import type { Image } from '@napi-rs/canvas';
import { decodeText } from '../../../core/files/text.ts';
import type { Graphics } from '../formats/vassal/finish.ts';
import type { Size } from '../rules/table.ts';

export async function loadGraphics(): Promise<Graphics<Image>> {
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  return {
    decode: ({ bytes, type, ...own }, width, height) =>
      loadImage(
        type === 'image/svg+xml' ? Buffer.from(enlarged(decodeText(bytes), own, width, height)) : bytes,
      ),
    canvas(width, height) {
      const canvas = createCanvas(width, height);
      return {
        context: canvas.getContext('2d'),
        encode: (type) => (type === 'png' ? canvas.encode('png') : canvas.encode('jpeg', 90)),
      };
    },
  };
}

/** The library makes pixels of an SVG at the size that it states, so it is given the size that is wanted. */
function enlarged(svg: string, own: Size, width: number, height: number): string {
  return svg.replace(/<svg\s[^<>]*>/, (root) => {
    const view = root.includes('viewBox') ? '' : ` viewBox="0 0 ${own.width} ${own.height}"`;
    return `<svg width="${width}" height="${height}"${view}${root.slice(4).replaceAll(/\s(?:width|height)\s*=\s*(?:"[^"]*"|'[^']*')/g, '')}`;
  });
}
