import { type Layout, sizeOf } from '../../kits/hex/index.ts';
import type { HexMap } from '../document/hex-map.ts';
import { filledHexes } from '../document/sheet.ts';
import { openMap } from './files.ts';
import { jsonLine, print, printable } from '../../terminal/report.ts';

type MapInfo = {
  readonly title: string;
  readonly columns: number;
  readonly rows: number;
  readonly orientation: Layout['orientation'];
  readonly hexes: number;
  readonly variants: readonly string[];
};

export async function mapInfo(name: string, json: boolean): Promise<void> {
  const info = infoOf(await openMap(name));
  await print(json ? jsonLine(info) : describeInfo(info));
}

/** The JSON fields of every command that reports a map. */
export function infoOf(map: HexMap): MapInfo {
  const { title, bounds, layout } = map.meta;
  return {
    title,
    ...sizeOf(bounds),
    orientation: layout.orientation,
    hexes: filledHexes(map.sheet()).length,
    variants: map.variants.map(({ name }) => name),
  };
}

export function describeInfo({ title, columns, rows, orientation, hexes, variants }: MapInfo): string {
  return [
    title || 'Untitled',
    `${columns}×${rows} ${orientation}-topped hexes, ${hexes} with terrain`,
    `Variants: ${variants.join(', ') || 'none'}`,
  ]
    .map(printable)
    .join('\n');
}
