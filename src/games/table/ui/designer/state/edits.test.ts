import { expect, test } from 'vitest';
import { parseTable } from '../../../rules/parse/index.ts';
import { placeName, pointNamed } from '../../../rules/places.ts';
import { TABLES } from '../../../tables/index.ts';
import { withBoard, withBoardScaled } from './board-edits.ts';
import { draftOf, patchBetween, tableOf } from './draft.ts';
import { blankTable, hexBoard, withItem, withKinds, without, withPieces } from './edits.ts';
import { faultWords, findingsOf } from './findings.ts';

const board = hexBoard('board', 'Board');
const track = {
  type: 'track',
  id: 'track',
  name: 'Turns',
  boxes: ['1', '2', '3', '4'],
  boxSize: 20,
  columns: 4,
  colour: '#ffffff',
};
const TABLE = parseTable({
  ...blankTable(),
  boards: [board, track],
  kinds: [
    { id: 'spy', name: 'Spy', side: 'red', faces: [{}, {}] },
    { id: 'card', name: 'Card', faces: [{ shape: 'card' }] },
  ],
  markers: [{ id: 'hit', name: 'Hit', face: {} }],
  piles: [{ id: 'deck', name: 'Deck', type: 'deck', contents: [{ kind: 'card' }] }],
  setups: [
    {
      id: 'start',
      name: 'Start',
      pieces: [
        {
          kind: 'spy',
          place: { board: 'board', ...pointNamed(board, '0907') },
          face: 1,
          cover: 'hidden',
          markers: ['hit'],
        },
        { kind: 'card', place: { board: 'track', x: 70, y: 10 }, cover: 'masked', keeper: 'blue' },
        { kind: 'card', place: { hand: 'red' } },
      ],
      piles: [{ pile: 'deck', contents: [{ kind: 'spy' }] }],
    },
    { id: 'other', name: 'Other' },
  ],
  setup: 'start',
});
const places = (table) =>
  parseTable(table).setups[0].pieces.flatMap(({ place }) =>
    place.board ? placeName(table.boards, place) : [],
  );

test.each(Object.entries(TABLES))('%s opens and builds unchanged, with nothing to mend', (_, level) => {
  const table = parseTable(level);
  expect(JSON.stringify(tableOf(draftOf(table), table.name))).toBe(JSON.stringify(table));
  expect(findingsOf(table).map(({ tone }) => tone)).toEqual(['good']);
});

test('whatever is deleted, the table stays sound, and no secret piece comes into view', () => {
  for (const list of ['sides', 'boards', 'kinds', 'markers', 'dice', 'piles', 'setups']) {
    for (const { id } of TABLE[list]) {
      const table = parseTable(without(TABLE, list, [id]));
      expect(table[list]).toHaveLength(TABLE[list].length - 1);
      expect(table.setups[0].pieces.filter(({ place, cover }) => place.board && !cover)).toEqual([]);
    }
  }
  const [spy] = parseTable(withKinds(TABLE, [{ ...TABLE.kinds[0], faces: [{}] }])).setups[0].pieces;
  expect(spy.face).toBeUndefined();
});

test('pieces keep their cells and boxes as a board changes, and go with a box that has gone', () => {
  expect(places(withBoardScaled(TABLE, board, 2.37))).toEqual(['0907', '4 on Turns']);
  expect(places(withBoard(TABLE, { ...track, columns: 3, boxSize: 31 }))).toEqual(['0907', '4 on Turns']);
  expect(places(withBoard(TABLE, { ...track, boxes: ['1', '2'] }))).toEqual(['0907']);
});

test('a piece that was put between the cells stays there as its board changes', () => {
  const table = parseTable(withPieces(TABLE, [{ kind: 'spy', place: { board: 'board', x: 50, y: 40 } }]));
  const placeOn = (changed) => changed.setups[0].pieces[0].place;
  const recoloured = { ...board, grid: { ...board.grid, lines: '#000000' } };
  expect(placeOn(withBoard(table, recoloured))).toMatchObject({ x: 50, y: 40 });
  expect(placeOn(withBoardScaled(table, board, 2))).toMatchObject({ x: 100, y: 80 });
});

test.each([0, -1, NaN])('a length of %d is refused by name, on a board that has pieces', (typed) => {
  const [map] = TABLES.marengo.boards;
  const tables = {
    columns: withBoard(TABLE, { ...track, columns: typed }),
    boxSize: withBoard(TABLE, { ...track, boxSize: typed }),
    dx: withBoard(TABLE, { ...board, grid: { ...board.grid, dx: typed } }),
    width: withBoardScaled(TABLE, board, typed),
    hexSize: withBoard(TABLES.marengo, { ...map, hexSize: typed }),
  };
  for (const [field, table] of Object.entries(tables))
    expect(() => parseTable(table)).toThrow(`.${field}" should`);
});

test('an edit’s patch holds only what changed, and shares the rest', () => {
  const patch = patchBetween(TABLE, parseTable(withItem(TABLE, 'boards', { ...track, name: 'Rounds' })));
  expect(Object.keys(patch)).toEqual(['boards']);
  expect(patch.boards[0]).toBe(TABLE.boards[0]);
  expect(patch.boards[1].boxes).toBe(TABLE.boards[1].boxes);
});

test('problems and refusals name the thing at fault', () => {
  const lost = withItem(TABLE, 'kinds', { ...TABLE.kinds[0], id: 'lost', name: 'Lost' });
  expect(findingsOf(lost).map(({ text }) => text)).toEqual([
    '“Lost” is in no set-up, deck or supply, so nobody can get one.',
  ]);
  const wrong = withItem(TABLE, 'boards', { ...track, boxSize: 2 });
  let words;
  try {
    parseTable(wrong);
  } catch (error) {
    words = faultWords(wrong, error);
  }
  expect(words).toBe('The size of a box of “Turns” should be a number from 5 to 200.');
});
