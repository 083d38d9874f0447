import { describe, expect, test } from 'vitest';
import { block, peg, portal } from '../../../../../tests/support/peg-boards.ts';
import { editing } from '../../../../../tests/support/peg-editing.ts';
import { seededRandom } from '../../../../core/random.ts';
import { cut, mirror, paste, sprinkle } from './actions.ts';

const from400500 = ({ x, y }) => Math.round(Math.hypot(x - 400, y - 500));

describe('bricks', () => {
  test('in a ring are all bent round its middle, and leave gaps of under 2', () => {
    const { editor, drag, all } = editing();
    editor.choose('brick');
    editor.makeOf({ colour: 'orange' });
    drag('ring', [400, 500], [400, 350]);
    expect(all()).toHaveLength(20);
    for (const brick of all()) {
      const turn = (brick.angle * Math.PI) / 180;
      const centre = { x: brick.x - 150 * Math.sin(turn), y: brick.y + 150 * Math.cos(turn) };
      // A twentieth of the way round is 47.1.
      expect(brick).toMatchObject({ kind: 'brick', colour: 'orange', radius: 150, width: 46 });
      expect([from400500(brick), from400500(centre)]).toEqual([150, 0]);
    }
  });

  test('bend by degrees, as far as the rules allow, and straighten again', () => {
    const { tap, slide, all } = editing();
    tap('brick', 400, 500);
    const [straight] = all();
    tap('reshape', 400, 500);
    slide('bend', 45);
    expect(all()[0].radius).toBeCloseTo(44 / (Math.PI / 4), 1);
    slide('bend', 180);
    expect(Math.floor(all()[0].radius)).toBe(30);
    slide('bend', 0);
    expect(all()).toEqual([straight]);
  });
});

describe('the curve pen', () => {
  const tapAll = (editor, ...points) => points.forEach(([x, y]) => editor.tap({ at: { x, y }, reach: 4 }));

  test('passes through the points that are tapped, and ends when the last is tapped again', () => {
    const { editor, all, history } = editing();
    editor.choose('pen');
    tapAll(editor, [100, 600], [400, 300], [90, 900]);
    editor.dropAnchor();
    tapAll(editor, [700, 600]);
    expect(all()).toEqual([]);
    tapAll(editor, [702, 600]);
    const pegs = all();
    expect([pegs[0], pegs.at(-1)]).toEqual([peg('blue', 100, 600), peg('blue', 700, 600)]);
    expect(Math.min(...pegs.map(({ x, y }) => Math.hypot(x - 400, y - 300)))).toBeLessThan(20);
    const gaps = pegs.slice(1).map(({ x, y }, index) => Math.hypot(x - pegs[index].x, y - pegs[index].y));
    expect(gaps.filter((gap) => gap < 34 || gap > 39)).toEqual([]);
    history.undo();
    expect(all()).toEqual([]);
  });

  test('closes a loop at its first point, and four points make nearly a circle', () => {
    const { editor, all } = editing();
    editor.choose('pen');
    tapAll(editor, [400, 300], [600, 500], [400, 700], [200, 500], [405, 305]);
    expect(all()).toHaveLength(34);
    expect(all().filter((one) => Math.abs(from400500(one) - 200) > 5)).toEqual([]);
  });

  test('smooths a shaky wave into an unbroken run of bricks', () => {
    const { editor, drag, all } = editing();
    const wave = (x) => 500 + 90 * Math.sin(x / 80);
    editor.choose('brick');
    drag(
      'pen',
      ...Array.from({ length: 61 }, (_, step) => [100 + 10 * step, wave(100 + 10 * step) + (step % 2) * 4]),
    );
    const bricks = all();
    expect(bricks.length).toBeGreaterThan(15);
    expect(bricks.filter(({ x, y }) => Math.abs(y - wave(x)) > 10)).toEqual([]);
    const gaps = bricks.slice(1).map((brick, index) => {
      const last = bricks[index];
      return Math.hypot(brick.x - last.x, brick.y - last.y) - (brick.width + last.width) / 2;
    });
    expect(Math.max(...gaps)).toBeLessThan(4);
  });
});

test('a cut erases only what it copies, so a portal goes only with its partner', () => {
  const portals = [portal(100, 300), portal(300, 300)];
  const { editor, all, said } = editing(...portals, peg('blue', 700, 900));
  const cutting = (...keys) => {
    editor.select(keys);
    cut(editor);
    return all().map(({ kind }) => kind);
  };
  expect(cutting('0')).toEqual(['portal', 'portal', 'blue']);
  expect(said).toEqual(['Portals are copied in pairs. Select both.']);
  expect(cutting('0', '2')).toEqual(['portal', 'portal']);
  expect(cutting('0', '1')).toEqual([]);
  paste(editor);
  expect(all()).toEqual(portals);
});

test('portals come and go in pairs, four at most', () => {
  const { editor, drag, tap, all, said } = editing(peg('blue', 700, 900));
  const pairs = () => all().flatMap(({ pair }) => pair ?? []);
  drag('portal', [100, 900], [700, 890]);
  expect(pairs()).toEqual([]);
  for (const y of [200, 300, 400, 500, 600]) drag('portal', [100, y], [300, y]);
  expect(said).toEqual([expect.stringContaining('need room'), 'A level holds at most 4 pairs of portals.']);
  tap('erase', 300, 300);
  expect(pairs()).toEqual([0, 0, 2, 2, 3, 3]);
  mirror(editor);
  expect(pairs()).toEqual([0, 0, 2, 2, 3, 3, 1, 1]);
});

test('paint colours pegs and bricks only, and a sprinkle makes one in five orange and two green', () => {
  const { editor, drag, all } = editing(block(400, 300, 80, 20), peg('blue', 300, 300));
  editor.makeOf({ colour: 'green' });
  drag('paint', [250, 300], [500, 300]);
  expect(all()).toEqual([block(400, 300, 80, 20), peg('green', 300, 300)]);
  drag('line', [40, 600], [700, 600]);
  sprinkle(editor, seededRandom(1));
  const counts = ['block', 'orange', 'green', 'blue'].map(
    (kind) => all().filter((one) => one.kind === kind).length,
  );
  expect(counts).toEqual([1, 4, 2, 14]);
});
