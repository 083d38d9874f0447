declare module 'shpjs' {
  /** A GeoJSON geometry for each record. With `prj`, they are in WGS 84. */
  export function parseShp(
    shp: Uint8Array,
    prj?: string,
  ): ({ readonly type: string; readonly coordinates: readonly unknown[] } | null)[];
}
