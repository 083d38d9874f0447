import { computed, effect } from '@preact/signals';
import { t } from '../../../../core/language.ts';
import type { Rect } from '../../../../kits/hex/index.ts';
import { addElement } from '../../../../ui/element.ts';
import type { Framing } from '../../../../ui/viewport/camera.ts';
import type { Editor } from '../state/editor.ts';

/** A larger scan is shown reduced, since phones refuse a larger canvas. The map keeps the file as it came. */
const LONGEST_SIDE = 4096;

export function decodeImage(bytes: Uint8Array): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([new Uint8Array(bytes)]));
}

/** The guide image is drawn once, and then only placed. Returns what places it for a frame. */
export function addGuideLayer(
  host: HTMLElement,
  editor: Editor,
  ended: AbortSignal,
): (framing: Framing, paper: Rect) => void {
  const canvas = addElement(host, 'canvas', {
    class: 'map-guide',
    'aria-hidden': 'true',
    width: 0,
    height: 0,
  });
  const bytes = computed(() =>
    editor.revision.value >= 0 ? editor.map.images.get(editor.guide.value?.image ?? '') : undefined,
  );

  async function show(file: Uint8Array): Promise<void> {
    const image = await decodeImage(file);
    const share = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    if (file === bytes.peek()) {
      Object.assign(canvas, {
        width: Math.ceil(image.width * share),
        height: Math.ceil(image.height * share),
      });
      canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
    }
    image.close();
  }

  ended.addEventListener(
    'abort',
    effect(() => {
      canvas.hidden = !bytes.value;
      if (bytes.value)
        show(bytes.value).catch(() => editor.notifier.notify(t('This browser cannot show the guide image.')));
    }),
  );

  return ({ x, y, scale }, paper) => {
    const guide = editor.guide.peek();
    if (!guide) return;
    const { place, opacity, over } = guide;
    const [left, top] = [x + (place.x - paper.x) * scale, y + (place.y - paper.y) * scale];
    // Its width in the page is 1000 pixels.
    const size = (place.width * scale) / 1000;
    Object.assign(canvas.style, {
      opacity,
      zIndex: over ? 0 : -1,
      transform: `translate(${left}px, ${top}px) rotate(${place.degrees}deg) scale(${size}) translate(-50%, -50%)`,
    });
  };
}
