import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playOn } from '../../../../tests/support/table-play.ts';
import { worded } from '../../../core/language.ts';
import { readHexmap } from '../../../maps/document/hexmap-file.ts';
import { EUROPE_URL } from '../../../maps/europe/file.ts';
import { freezeMap } from '../../../maps/frozen/freeze.ts';
import { cellAt, cellDistance, placeName, pointNamed, snap } from '../rules/places.ts';
import { piecesOf } from '../rules/scene.ts';
import { AREA } from './area.ts';
import { TABLES } from './index.ts';

function neighbours({ boards: [board] }, name) {
  const here = cellAt(board.grid, pointNamed(board, name));
  return board.grid.cells.filter(
    ({ column, row }) => cellDistance(board.grid, here, { x: column, y: row }) === 1,
  );
}
const namesOf = (cells) =>
  cells
    .map(({ name }) => name)
    .toSorted()
    .join(' ');

test.each(Object.entries(TABLES))(
  '%s has its rules as a chart, and every piece starts where it would snap',
  (_, table) => {
    expect(table.charts[0]).toMatchObject({ name: 'Rules', text: expect.any(String) });
    for (const { id } of table.setups)
      for (const { board, x, y } of piecesOf(playOn({ ...table, setup: id }).scene(0)))
        expect(
          snap(
            table.boards.find((each) => each.id === board),
            { x, y },
          ),
        ).toEqual({ x, y });
  },
);

test('Hex has 121 cells, whose acute corners are a1 and k11', () => {
  expect(TABLES.hex.boards[0].grid.cells).toHaveLength(121);
  expect(['a1', 'k1', 'k11', 'f6'].map((name) => namesOf(neighbours(TABLES.hex, name)))).toEqual([
    'a2 b1',
    'j1 j2 k2',
    'j11 k10',
    'e6 e7 f5 f7 g5 g6',
  ]);
});

test('hexagonal chess has Gliński’s 91 cells in three colours, and his set-up', () => {
  const table = TABLES['hexagonal-chess'];
  const { cells } = table.boards[0].grid;
  expect([cells.length, namesOf(neighbours(table, 'f6'))]).toEqual([91, 'e5 e6 f5 f7 g5 g6']);
  expect(
    cells.filter(({ name, colour }) => neighbours(table, name).some((next) => next.colour === colour)),
  ).toEqual([]);
  const pieces = piecesOf(playOn(table).scene(0));
  const cellsOf = (kind) =>
    namesOf(
      pieces
        .filter((piece) => piece.kind === kind)
        .map((piece) => ({ name: placeName(table.boards, piece) })),
    );
  const army = (side) =>
    ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'].map((kind) => cellsOf(`${side}-${kind}`));
  expect(army('white')).toEqual(['g1', 'e1', 'c1 i1', 'f1 f2 f3', 'd1 h1', 'b1 c2 d3 e4 f5 g4 h3 i2 k1']);
  expect(army('black')).toEqual(['g10', 'e10', 'c8 i8', 'f10 f11 f9', 'd9 h9', 'b7 c7 d7 e7 f7 g7 h7 i7 k7']);
});

test('the skirmish’s map is as Europe has it, and its log names the towns', () => {
  const { variant, ...area } = AREA;
  const europe = readHexmap(readFileSync(new URL(EUROPE_URL)));
  const [board] = TABLES.marengo.boards;
  const sheet = europe.sheet(europe.variants.find(({ name }) => name === variant).id);
  const political = { realms: undefined, realm: undefined, lines: undefined, caption: undefined };
  expect(board.map).toEqual({ ...freezeMap(sheet, area), ...political });
  const play = playOn(TABLES.marengo);
  const { id } = piecesOf(play.scene(0)).find(({ kind }) => kind === 'lannes');
  play.send(0, { type: 'move', pieces: [id], to: [{ board: 'map', ...pointNamed(board, 'Turin') }] });
  expect(worded(play.lines(0, 0, 1)[0].told)).toBe('France moves Lannes from 0105 to Turin (0307).');
});
