import { expect, test } from 'vitest';
import type { MapPen, PenPath } from '../drawing/pen.ts';
import { SYMBOL_SET } from '../drawing/symbols/set.ts';
import { widthOf } from '../drawing/text.ts';
import { drawFace, type FaceOptions } from './draw-face.ts';
import { CHESS_SYMBOLS, type CounterFace, MARKER_SYMBOLS, SHAPES, UNIT_SYMBOLS } from './portable/face.ts';

const BOX = { x: 10, y: 20, width: 15, height: 15 };

/** The words that are written, and the ends of every line and of every text. */
function drawn(face: CounterFace, box = BOX, options: FaceOptions = {}) {
  const [words, points]: [string[], number[][]] = [[], []];
  const note = (x: number, y: number) => void points.push([x, y]);
  const trace = (path: PenPath) =>
    path.trace({
      moveTo: note,
      lineTo: note,
      quadraticCurveTo: (_x, _y, x, y) => note(x, y),
      closePath() {},
    });
  const pen: MapPen = {
    fill: trace,
    stroke: trace,
    wipe: trace,
    stamp() {},
    picture() {},
    write(text, x, y, { size }) {
      words.push(text);
      note(x - (widthOf(text) * size) / 2, y);
      note(x + (widthOf(text) * size) / 2, y - 0.7 * size);
    },
  };
  drawFace(pen, face, box, options);
  return { words, points };
}

test('no two symbols look alike', () => {
  const symbols = [
    ...UNIT_SYMBOLS,
    ...CHESS_SYMBOLS,
    ...MARKER_SYMBOLS,
    ...SYMBOL_SET.map(({ id }) => `map:${id}` as const),
  ];
  const looks = [{}, ...symbols.map((symbol) => ({ symbol }))].map((face) => String(drawn(face).points));
  expect(new Set(looks).size).toBe(symbols.length + 1);
});

test.each(SHAPES)('the fullest %s face keeps within its box, and loses no word', (shape) => {
  const text = Array.from({ length: 120 }, (_, index) => `w${index}`).join(' ');
  const face = { shape, name: 'W'.repeat(25), figures: '10-10-10-10', left: 'XVIII', right: '1815', text };
  for (const box of [BOX, { ...BOX, width: 63, height: 88 }, { ...BOX, width: 40 }]) {
    const { words, points } = drawn(
      { ...face, symbol: 'armour', unitSize: 'army-group', reduced: true },
      box,
    );
    const isOutside = ([x, y]: number[]) =>
      !(Math.abs(x - box.x - box.width / 2) <= box.width / 2 + 1e-9) ||
      !(Math.abs(y - box.y - box.height / 2) <= box.height / 2 + 1e-9);
    expect(points.filter(isOutside)).toEqual([]);
    for (const part of [face.name, face.figures, face.left, face.right, text])
      expect(words.join(' ')).toContain(part);
  }
});

test('a picture takes the place of the name, which shows while the picture is missing', () => {
  const face = { picture: `sha256-${'0'.repeat(64)}`, name: 'Guard', figures: '6-4' };
  expect(drawn(face, BOX, { picture: () => true }).words).toEqual(['6-4']);
  expect(drawn(face, BOX, { picture: () => false }).words).toEqual(['6-4', 'Guard']);
});
