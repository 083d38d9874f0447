// Builds the built-in map and its picture. They are committed, so that every installation has the very same ones.
import { writeFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { writeHexmap } from '../src/maps/document/hexmap-file.ts';
import { drawOverview, PREVIEW, scaleToFit } from '../src/maps/drawing/overview.ts';
import { PackedSheet } from '../src/maps/drawing/packed-sheet.ts';
import { EUROPE_URL } from '../src/maps/europe/file.ts';
import { buildEurope } from '../src/maps/europe/plan.ts';

const map = await buildEurope();
writeFileSync(new URL(EUROPE_URL), writeHexmap(map));

const packed = new PackedSheet(map.sheet(map.variants[0]!.id));
const { canvas } = drawOverview(packed, scaleToFit(packed, PREVIEW.width, PREVIEW.height), (width, height) =>
  createCanvas(width, height).getContext('2d'),
);
writeFileSync(new URL('preview.jpg', EUROPE_URL), await canvas.encode('jpeg', 80));
