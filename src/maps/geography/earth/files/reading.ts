import { t } from '../../../../core/language.ts';
import type { GeoFile } from '../geojson.ts';

/** What the reader of one format gives. */
export type Reading = GeoFile & {
  /** Throws `BadInput` if the file's encoding has lost letters of any of these. */
  readonly refuseGarbled: (names: readonly (string | undefined)[]) => void;
};

/** Gives the file that has the shapefile's name and this ending, if there is one. */
export type Beside = (
  ending: 'dbf' | 'prj' | 'cpg',
) => Uint8Array | undefined | Promise<Uint8Array | undefined>;

/** No sentence for none. */
export function tallied(what: string, count: number): string[] {
  return count > 0 ? [t('{what}: {count}.', { what, count })] : [];
}
