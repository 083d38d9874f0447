// Tables with pictures, secrets or very many counters, for tests and benchmarks of the platform.
import { createCanvas } from '@napi-rs/canvas';
import { type Picture, readPicture } from '../../src/core/pictures/picture.ts';
import { type Below, seededRandom } from '../../src/core/random.ts';
import type { Input } from '../../src/games/table/rules/input.ts';
import { parseTable } from '../../src/games/table/rules/parse/index.ts';
import type { Table } from '../../src/games/table/rules/table.ts';

const SIDES = [
  { id: 'red', name: 'Red', colour: '#c0392b' },
  { id: 'blue', name: 'Blue', colour: '#2c6fbb' },
];

/** A PNG of one colour. With `noise` it packs badly, and is about three bytes a pixel. */
export function pngOf(colour: string, width = 40, height = width, noise = false): Picture {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = colour;
  pen.fillRect(0, 0, width, height);
  if (noise) {
    const [pixels, below] = [pen.getImageData(0, 0, width, height), seededRandom(colour)];
    for (let at = 0; at < pixels.data.length; at++) if (at % 4 < 3) pixels.data[at] = below(256);
    pen.putImageData(pixels, 0, 0);
  }
  return readPicture(canvas.toBuffer('image/png'));
}

export const PICTURES = {
  board: pngOf('#d9e8c4', 300, 200),
  scout: pngOf('#ff00ff'),
  /** Red keeps it hidden. */
  spy: pngOf('#00ffff'),
  /** In Red's hand. */
  plan: pngOf('#ffff00'),
} as const;

/** Red and Blue, and a referee. Only the scout is in the open. */
export function picturedTable(name = 'Outpost', board: Picture = PICTURES.board): Table {
  return parseTable({
    name,
    sides: SIDES,
    referee: true,
    boards: [{ type: 'plain', id: 'field', name: 'Field', width: 150, height: 100, picture: board.id }],
    kinds: (['scout', 'spy', 'plan'] as const).map((id) => ({
      id,
      name: id,
      side: 'red',
      faces: [{ picture: PICTURES[id].id }],
    })),
    setups: [
      {
        id: 'only',
        name: 'Only',
        pieces: [
          { kind: 'scout', place: { board: 'field', x: 30, y: 30 } },
          { kind: 'spy', place: { board: 'field', x: 60, y: 30 }, cover: 'hidden' },
          { kind: 'plan', place: { hand: 'red' } },
        ],
      },
    ],
  });
}

/** Counters of 500 kinds on a numbered grid of hexes, for six sides. Their ids in a scene run from 1. */
export function crowdedTable(counters: number): Table {
  const sides = Array.from({ length: 6 }, (_, at) => ({
    ...SIDES[at % 2],
    id: `s${at}`,
    name: `Side ${at + 1}`,
  }));
  const grid = { type: 'hex', x: 10, y: 10, dx: 16.5, dy: 19, lines: '#000000', numbering: {} };
  const kinds = Array.from({ length: 500 }, (_, at) => ({
    id: `k${at}`,
    name: `Regiment ${at + 1}`,
    side: `s${at % 6}`,
    faces: [false, true].map((reduced) => ({
      symbol: 'infantry',
      name: `${at + 1}`,
      figures: '4-3-6',
      reduced,
    })),
  }));
  const pieces = Array.from({ length: counters }, (_, at) => ({
    kind: `k${at % 500}`,
    place: { board: 'field', x: 10 + 33 * (at % 40), y: 10 + 19 * Math.floor(at / 40) },
  }));
  return parseTable({
    name: 'Crowded',
    sides,
    boards: [{ type: 'plain', id: 'field', name: 'Field', width: 1400, height: 1000, grid }],
    kinds,
    setups: [{ id: 'only', name: 'Only', pieces }],
  });
}

export function crowdedMove(counters: number, below: Below): Input {
  return {
    type: 'move',
    pieces: [1 + below(counters)],
    to: [{ board: 'field', x: below(1400), y: below(1000) }],
  };
}
