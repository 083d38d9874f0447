import { describe, expect, test } from 'vitest';
import { at, playOn, tableWith, TRAY } from '../../../../../tests/support/table-play.ts';
import { parseTable } from '../../rules/parse/index.ts';
import { pointName, pointNamed } from '../../rules/places.ts';
import { kindOf, piecesOf } from '../../rules/scene.ts';
import { TABLES } from '../../tables/index.ts';
import { placesAfter, placesInTray, restingPoint, stepFrom } from './landing.ts';
import { shownOf } from './looks.ts';
import { cellsBetween, distanceWords } from './measure.ts';
import { Stacks } from './stacks.ts';

const [FIELD, RESERVE] = parseTable(tableWith([])).boards;
const [RHOMBUS] = TABLES.hex.boards;

function shownIn(play) {
  const scene = play.scene(0);
  return piecesOf(scene).map((piece) => shownOf(piece, kindOf(scene, piece.kind), scene.table));
}

function laid(play) {
  const stacks = new Stacks();
  stacks.lay(shownIn(play), () => undefined);
  return stacks;
}

const kinds = (stack) => stack?.pieces.map(({ piece }) => piece.kind);
const idOf = (play, kind) => piecesOf(play.scene(0)).find((piece) => piece.kind === kind).id;
const holds = (box, { x, y }) => x > box.x && y > box.y && x < box.x + box.width && y < box.y + box.height;

describe('stacks', () => {
  test('a move repaints where it began, its trail and where it ended, and nothing else', () => {
    const play = playOn(tableWith(['Guards A1', 'Hussars A1', 'Lancers H8', 'Rifles D1']));
    const stacks = laid(play);
    expect(stacks.lay(shownIn(play), () => undefined)).toEqual([]);
    play.send(0, { type: 'move', pieces: [idOf(play, 'Guards')], to: [at('A5')] });
    const repainted = (selected) => {
      const boxes = stacks.lay(shownIn(play), (id) => (id === selected ? 'selected' : undefined));
      return ['A1', 'A3', 'A5', 'D1', 'H8'].filter((name) => boxes.some((box) => holds(box, at(name))));
    };
    expect(repainted()).toEqual(['A1', 'A3', 'A5']);
    expect(repainted(idOf(play, 'Rifles'))).toEqual(['D1']);
  });

  test('a press finds the highest piece, by its turned shape', () => {
    const play = playOn(tableWith(['Guards B2', 'Ace B2', 'Lancers C2']));
    expect(kinds(laid(play).at({ x: 30, y: 48 }))).toEqual(['Guards', 'Ace']);
    expect(kinds(laid(play).at({ x: 44, y: 30 }))).toEqual(['Lancers']);
    play.send(0, { type: 'turn', pieces: [idOf(play, 'Ace')], by: 90 });
    expect(laid(play).at({ x: 30, y: 48 })).toBeUndefined();
    expect(kinds(laid(play).at({ x: 30, y: 48 }, 4))).toEqual(['Guards', 'Ace']);
  });
});

describe('landing', () => {
  test('where nothing snaps, a piece joins a stack that it nearly covers, unless that is what is carried', () => {
    const play = playOn(tableWith(['Guards A1']));
    play.send(0, { type: 'move', pieces: [idOf(play, 'Guards')], to: [TRAY] });
    const rest = (x, carried = []) => restingPoint(RESERVE, laid(play), { x, y: 21 }, new Set(carried));
    expect([rest(24), rest(31), rest(24, [idOf(play, 'Guards')])]).toEqual([
      { x: 20, y: 20 },
      { x: 31, y: 21 },
      { x: 24, y: 21 },
    ]);
  });

  test('several keep their formation on hexes, from an odd row to an even one', () => {
    const pieces = ['a1', 'b1', 'a2', 'c4'].map((name) => ({
      board: RHOMBUS.id,
      ...pointNamed(RHOMBUS, name),
    }));
    const places = placesAfter(RHOMBUS, pieces, pieces[0], pointNamed(RHOMBUS, 'd6'));
    expect(places.map((place) => pointName(RHOMBUS, place))).toEqual(['d6', 'e6', 'd7', 'f9']);
  });

  test('a tray fills its gaps row by row, and stacks what has no room', () => {
    const play = playOn(tableWith(['Guards A1']));
    play.send(0, { type: 'move', pieces: [idOf(play, 'Guards')], to: [{ ...TRAY, x: 28, y: 10 }] });
    const [guards] = shownIn(play);
    const places = placesInTray(RESERVE, [guards], Array(9).fill({ ...guards.look, width: 16, height: 16 }));
    expect(places.map(({ x, y }) => `${x},${y}`).join(' ')).toBe(
      '10,10 46,10 64,10 10,28 28,28 46,28 64,28 40,20 40,20',
    );
  });

  test('the cursor goes a cell at a time, and stops at the edge', () => {
    expect(pointName(FIELD, stepFrom(FIELD, at('B2'), { x: 1, y: 0 }))).toBe(pointName(FIELD, at('C2')));
    expect(stepFrom(FIELD, at('A1'), { x: -1, y: 0 })).toEqual({ x: 10, y: 10 });
  });
});

describe('measuring', () => {
  const sight = (board, from, to) =>
    cellsBetween(board, from, to).map(
      ({ centre, grazed }) => `${grazed ? '~' : ''}${pointName(board, centre)}`,
    );
  const onHexes = (from, to) => sight(RHOMBUS, pointNamed(RHOMBUS, from), pointNamed(RHOMBUS, to));

  test('a ruler counts cells, or gives a true length', () => {
    expect(distanceWords(RHOMBUS, pointNamed(RHOMBUS, 'a1'), pointNamed(RHOMBUS, 'k11'))).toBe('20 hexes');
    expect(distanceWords(RHOMBUS, pointNamed(RHOMBUS, 'k1'), pointNamed(RHOMBUS, 'a11'))).toBe('10 hexes');
    expect(distanceWords(FIELD, at('A1'), at('D2'))).toBe('3 squares');
    expect(distanceWords(RESERVE, { x: 0, y: 0 }, { x: 40, y: 30 })).toBe('5.0 cm, 2.0 in');
  });

  test('a line of sight tells the hexes that it crosses from those that it runs between', () => {
    expect(onHexes('b2', 'e2')).toEqual(['c2', 'd2']);
    expect(onHexes('b2', 'c3').toSorted()).toEqual(['~b3', '~c2']);
    expect(onHexes('b2', 'd3')).toEqual(['c2', 'c3']);
    expect(onHexes('b2', 'b2')).toEqual([]);
  });

  test('on squares, a corner that is only touched is not crossed', () => {
    const names = (...squares) => squares.map((square) => pointName(FIELD, at(square)));
    expect(sight(FIELD, at('A1'), at('D4'))).toEqual(names('B2', 'C3'));
    expect(sight(FIELD, at('A1'), at('C2'))).toEqual(names('B1', 'B2'));
  });
});
