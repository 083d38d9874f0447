// The formats that hold a sheet as data.
import type { Sheet } from '../document/sheet.ts';
import { leftOutOfCsv, writeCsv } from './csv.ts';
import { writeGeoJson } from './geojson.ts';
import { writePlainJson } from './plain-json.ts';
import { writeTmj, writeTmx } from './tiled/write.ts';

export type Exported = {
  readonly content: string | Uint8Array;
  /** Files that the content names, to be saved in the same folder. */
  readonly beside?: readonly { readonly name: string; readonly content: Uint8Array }[];
  /** What could not be written as it should be. */
  readonly warnings?: readonly string[];
};

/** `stem` is the name that the file will have, without its folder or extension. */
export type Writer = (sheet: Sheet, stem: string) => Exported;

/** By extension. */
export const WRITERS = {
  tmx: (sheet) => ({ content: writeTmx(sheet) }),
  tmj: (sheet, stem) => {
    const name = `${stem}.tiles.png`;
    const { text, picture } = writeTmj(sheet, name);
    return { content: text, beside: [{ name, content: picture }] };
  },
  json: (sheet) => ({ content: writePlainJson(sheet) }),
  csv: (sheet) => ({ content: writeCsv(sheet), warnings: leftOutOfCsv(sheet) }),
  geojson: (sheet) => ({ content: writeGeoJson(sheet) }),
} as const satisfies Record<string, Writer>;
