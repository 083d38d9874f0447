import { signal } from '@preact/signals';
import { messageOf } from '../../../../core/bad-input.ts';
import { loadFonts } from '../../../../maps/ui/fonts.ts';
import { FONT } from '../../../../maps/ui/table/lettering.ts';
import type { Pictures } from '../../../../ui/pictures.ts';

export type Image = ImageBitmap | OffscreenCanvas;

/** Pictures that come within this time of each other cause one repainting. */
const GATHER_MS = 60;

/** A table's pictures, ready to paint. Each is fetched when it is first asked for. */
export class Images {
  /** Rises when pictures or the fonts have come. */
  readonly version = signal(0);
  /** Why a picture could not be had. */
  readonly trouble = signal<string | undefined>(undefined);
  hasFonts = false;
  readonly #pictures: Pictures;
  /** Each picture, and then halves of it as they are needed. The list is empty until it has come. */
  readonly #sizes = new Map<string, Image[]>();
  readonly #failed = new Set<string>();
  readonly #coming = new Set<Promise<unknown>>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(pictures: Pictures) {
    this.#pictures = pictures;
    this.#await(
      Promise.allSettled([loadFonts(), document.fonts.load(FONT)]).then(() => (this.hasFonts = true)),
    );
  }

  /** Undefined until it has come. For painting `width` pixels wide it may give a smaller copy, which is smoother. */
  get(id: string, width = Infinity): Image | undefined {
    const sizes = this.#sizes.get(id) ?? this.#fetch(id);
    let image = sizes[0];
    for (let halved = 1; image && image.width >= 2 * Math.max(width, 16) && image.height > 1; halved++)
      image = sizes[halved] ??= half(image);
    return image;
  }

  /** Resolves when all that has been asked for has come or failed. */
  async settled(): Promise<void> {
    await Promise.all(this.#coming);
  }

  tryAgain(): void {
    for (const id of this.#failed) this.#fetch(id);
    this.#failed.clear();
    this.trouble.value = undefined;
  }

  #fetch(id: string): Image[] {
    const sizes: Image[] = [];
    this.#sizes.set(id, sizes);
    const decoded = this.#pictures.get(id).then((file) => createImageBitmap(file));
    this.#await(
      decoded.then(
        (image) => sizes.push(image),
        (error: unknown) => {
          this.#failed.add(id);
          this.trouble.value = this.trouble.peek() ?? messageOf(error);
        },
      ),
    );
    return sizes;
  }

  #await(coming: Promise<unknown>): void {
    this.#coming.add(coming);
    void coming.finally(() => {
      this.#coming.delete(coming);
      if (this.#timer !== undefined) return;
      this.#timer = setTimeout(
        () => {
          this.#timer = undefined;
          this.version.value++;
        },
        this.#coming.size > 0 ? GATHER_MS : 0,
      );
    });
  }
}

function half(image: Image): OffscreenCanvas {
  const canvas = new OffscreenCanvas(Math.ceil(image.width / 2), Math.ceil(image.height / 2));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
