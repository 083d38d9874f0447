// The second half of opening a module, for a thread that has a canvas: a worker cannot decode an SVG.
import { quote } from '../../../../core/bad-input.ts';
import { t } from '../../../../core/language.ts';
import { checkPictures } from '../../../../core/pictures/files.ts';
import { picturesIn } from '../../../../core/pictures/ids.ts';
import { type Picture, readPicture } from '../../../../core/pictures/picture.ts';
import { parseTable } from '../../rules/parse/index.ts';
import { byId, type Table } from '../../rules/table.ts';
import type { Art, Collage } from './images.ts';
import type { ReadModule } from './read.ts';

/** What a browser and the command each have. */
export interface Graphics<Image> {
  decode(art: Art, width: number, height: number): Promise<Image>;
  /** A clear canvas. `encode` gives its file. */
  canvas(
    width: number,
    height: number,
  ): {
    readonly context: { drawImage(image: Image, x: number, y: number, width: number, height: number): void };
    readonly encode: (type: 'png' | 'jpeg') => Promise<Uint8Array>;
  };
}

export type OpenedModule = {
  readonly level: Table;
  readonly pictures: readonly Picture[];
  readonly warnings: readonly string[];
};

/** Throws `BadInput`. */
export async function finishModule<Image>(
  read: ReadModule,
  loadGraphics: () => Promise<Graphics<Image>>,
  progress?: (share: number) => void,
): Promise<OpenedModule> {
  const pictures = byId(read.pictures);
  const drawn = new Map<string, string | undefined>();
  const spoilt: string[] = [];
  for (const [key, collage] of read.collages) {
    const picture = await loadGraphics()
      .then((graphics) => draw(collage, graphics))
      .then(readPicture)
      .catch(() => void spoilt.push(collage.layers.at(-1)!.art.name));
    if (picture) pictures.set(picture.id, picture);
    drawn.set(key, picture?.id);
    progress?.(drawn.size / read.collages.size);
  }
  const charts = read.table.charts.filter(({ picture }) => !drawn.has(picture!.id) || drawn.get(picture!.id));
  const json = JSON.stringify({ ...read.table, charts }, (_, value: unknown) =>
    typeof value === 'string' && drawn.has(value) ? drawn.get(value) : value,
  );
  const table = parseTable(JSON.parse(json));
  const used = picturesIn(table).flatMap((id) => pictures.get(id) ?? []);
  checkPictures(
    used.length,
    used.reduce((sum, { bytes }) => sum + bytes.length, 0),
  );
  const lost =
    spoilt.length > 0
      ? [
          t('Pictures that could not be drawn were left out: {count}, such as {name}.', {
            count: spoilt.length,
            name: quote(spoilt[0]!),
          }),
        ]
      : [];
  return { level: table, pictures: used, warnings: [...read.warnings, ...lost] };
}

async function draw<Image>({ box, scale, layers }: Collage, graphics: Graphics<Image>): Promise<Uint8Array> {
  const pixels = (length: number): number => Math.max(1, Math.round(length * scale));
  const { context, encode } = graphics.canvas(pixels(box.width), pixels(box.height));
  for (const { art, x, y, ...size } of layers) {
    const [width, height] = [pixels(size.width), pixels(size.height)];
    context.drawImage(
      await graphics.decode(art, width, height),
      (x - box.x) * scale,
      (y - box.y) * scale,
      width,
      height,
    );
  }
  // A photograph or a scan of a whole board would make a PNG of many times the size.
  return encode(
    layers[0]!.art.type !== 'image/svg+xml' && pixels(box.width) * pixels(box.height) > 4e6 ? 'jpeg' : 'png',
  );
}
