// The atlas as it is committed, with no build.
import { readFile } from 'node:fs/promises';
import { Atlas } from '../../src/maps/geography/atlas/atlas.ts';

export const readPieceFile = ({ name }: { name: string }): Promise<Uint8Array> =>
  readFile(new URL(`../../public/atlas/${name}`, import.meta.url));

export const atlas = new Atlas(readPieceFile);
