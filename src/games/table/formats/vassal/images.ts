// A module's pictures. Most are kept as they are. The rest wait for a canvas, which the reader does not have.
import { BadInput } from '../../../../core/bad-input.ts';
import { digest } from '../../../../core/digest.ts';
import { decodeText } from '../../../../core/files/text.ts';
import { phrase, t } from '../../../../core/language.ts';
import { MAX_PICTURE_BYTES, MAX_PICTURES_BYTES, MOST_PICTURES } from '../../../../core/pictures/ids.ts';
import { headOf, type Picture, readPicture } from '../../../../core/pictures/picture.ts';
import type { Rect } from '../../../../kits/hex/index.ts';
import type { Archive } from '../../../../maps/formats/common/zip.ts';
import type { Size } from '../../rules/table.ts';
import type { LeftOut } from './left-out.ts';

export type Art = Size & { readonly name: string; readonly type: string; readonly bytes: Uint8Array };
/** A picture, and where it lies about the middle of its piece. */
export type Layer = Rect & { readonly art: Art };

/** Layers to draw one over another. `box` is the part to keep, and `scale` the pixels for each of its units. */
export type Collage = { readonly box: Rect; readonly scale: number; readonly layers: readonly Layer[] };

const SVG = 'image/svg+xml';
/** In pixels. A drawing in lines is drawn finely enough to print, and nothing larger than a phone can draw. */
const [FINE_SIDE, LARGEST_DRAWN] = [300, 16_000_000];

export class ModuleImages {
  readonly pictures = new Map<string, Picture>();
  /** By an id that stands for each in the table until it is drawn. */
  readonly collages = new Map<string, Collage>();
  readonly #archive: Archive;
  readonly #leftOut: LeftOut;
  readonly #found = new Map<string, Art | undefined>();
  readonly #ids = new Map<string, string | undefined>();
  #bytes = 0;

  constructor(archive: Archive, leftOut: LeftOut) {
    this.#archive = archive;
    this.#leftOut = leftOut;
  }

  find(name: string | undefined): Art | undefined {
    if (!name?.trim()) return undefined;
    if (!this.#found.has(name)) this.#found.set(name, this.#open(name));
    return this.#found.get(name);
  }

  /** The id of the picture that these layers make within the box. Undefined if there is none, or no room for it. */
  idOf(all: readonly Layer[], box: Rect): string | undefined {
    const layers = all.slice(
      Math.max(
        0,
        all.findLastIndex((layer) => isOpaque(layer.art) && isSame(layer, box)),
      ),
    );
    if (layers.length === 0) return undefined;
    const key = JSON.stringify([box, layers.map(({ art, ...place }) => [art.name, place])]);
    if (!this.#ids.has(key)) this.#ids.set(key, this.#keep(layers, box, key));
    return this.#ids.get(key);
  }

  /** The id of a picture on its own. */
  whole(art: Art | undefined): string | undefined {
    return art && this.idOf([layerOf(art)], boxOf(art));
  }

  #keep(layers: readonly Layer[], box: Rect, key: string): string | undefined {
    const { art } = layers.at(-1)!;
    const isReady =
      layers.length === 1 &&
      isSame(layers[0]!, box) &&
      !/svg|bmp/.test(art.type) &&
      art.bytes.length <= MAX_PICTURE_BYTES;
    const bytes = Math.min(
      MAX_PICTURE_BYTES,
      layers.reduce((sum, each) => sum + each.art.bytes.length, 0),
    );
    // A tenth is left over, as a collage's size is not known until it is drawn.
    if (
      this.#bytes + bytes > 0.9 * MAX_PICTURES_BYTES ||
      this.pictures.size + this.collages.size >= MOST_PICTURES
    ) {
      this.#leftOut.add(t('Pictures past the most that a table holds were left out'), art.name);
      return undefined;
    }
    this.#bytes += bytes;
    if (isReady) {
      const picture = readPicture(art.bytes);
      this.pictures.set(picture.id, picture);
      return picture.id;
    }
    const fine = layers.some((each) => each.art.type === SVG)
      ? Math.max(1.5, FINE_SIDE / Math.min(box.width, box.height))
      : 1;
    const scale = Math.min(
      fine,
      Math.sqrt(LARGEST_DRAWN / (box.width * box.height)),
      16_000 / Math.max(box.width, box.height),
    );
    const id = `sha256-${digest(key)}`;
    this.collages.set(id, { box, scale, layers });
    return id;
  }

  #open(name: string): Art | undefined {
    const path = name.startsWith('/') ? name.slice(1) : `images/${name}`;
    // Old modules leave the ending off.
    const bytes = this.#archive.read(path) ?? this.#archive.read(`${path}.gif`);
    if (!bytes) {
      this.#leftOut.add(t('These pictures are not in the module'), name);
      return undefined;
    }
    try {
      const head = /\.svg$/i.test(name)
        ? svgHead(bytes)
        : (bmpHead(bytes) ?? headOf(bytes.subarray(0, MAX_PICTURE_BYTES)));
      if (!(Math.min(head.width, head.height) >= 1 && head.width * head.height < 1e9))
        throw new BadInput(phrase('it gives no size'));
      return { ...head, name, bytes };
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.#leftOut.add(t('A picture was left out, as {fault}', { fault: error.message }), name);
      return undefined;
    }
  }
}

/** About its own middle. VASSAL rounds down. */
export function boxOf({ width, height }: Size): Rect {
  return { x: -Math.floor(width / 2), y: -Math.floor(height / 2), width, height };
}

export function layerOf(art: Art, across = 0, down = 0, scale = 1): Layer {
  const box = boxOf({ width: art.width * scale, height: art.height * scale });
  return { ...box, x: box.x + across, y: box.y + down, art };
}

function isSame(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** As far as its header tells. A PNG of plain colours may still name one as clear, before its pixels begin. */
function isOpaque({ type, bytes }: Art): boolean {
  if (type !== 'image/png') return type === 'image/jpeg';
  const start = String.fromCharCode(...bytes.subarray(0, 4096));
  return bytes[25]! < 4 && start.includes('IDAT') && !start.includes('tRNS');
}

function bmpHead(bytes: Uint8Array): (Size & { type: string }) | undefined {
  if (bytes[0] !== 0x42 || bytes[1] !== 0x4d || bytes.length < 26) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const [width, height] = [view.getInt32(18, true), Math.abs(view.getInt32(22, true))];
  return width * height <= 8 * LARGEST_DRAWN ? { type: 'image/bmp', width, height } : undefined;
}

const PIXELS_IN: Readonly<Record<string, number>> = {
  '': 1,
  px: 1,
  pt: 4 / 3,
  mm: 96 / 25.4,
  cm: 96 / 2.54,
  in: 96,
};

function svgHead(bytes: Uint8Array): Size & { type: string } {
  const root = /<svg\s[^<>]*>/.exec(decodeText(bytes.subarray(0, 16_384)))?.[0] ?? '';
  const value = (name: string): string =>
    new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(root)?.[1]?.trim() ?? '';
  const view = value('viewBox')
    .split(/[\s,]+/)
    .map(Number);
  const length = (name: string, fallback = 0): number =>
    Math.round(
      Number.parseFloat(value(name)) * (PIXELS_IN[value(name).replace(/^[\d.]+/, '')] ?? NaN) || fallback,
    );
  return { type: SVG, width: length('width', view[2]), height: length('height', view[3]) };
}
