// A maker's own heights.
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { readHeightFiles } from '../../../src/maps/geography/heights/read.ts';

export const HEIGHTS = [
  {
    name: 'GeoTIFF',
    samples: ['lzw', 'float-tiles', 'big-zstd', 'utm'].map((name) =>
      readFileSync(`tests/heights/${name}.tif`),
    ),
    read: (bytes) => readHeightFiles([{ name: 'a.tif', bytes }]),
    use: ({ at: heightAt, bounds }) => heightAt(bounds.west + 0.01, bounds.north - 0.01),
  },
  {
    name: 'HGT',
    samples: [Buffer.alloc(18, 1), zipSync({ 'N50E005.hgt': Buffer.alloc(50, 2) })],
    read: (bytes) => readHeightFiles([{ name: 'N50E005.hgt', bytes }]),
  },
];
