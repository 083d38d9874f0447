import { describe, expect, test } from 'vitest';
import { block, designWith, peg } from '../../../../../tests/support/peg-boards.ts';
import { editing, editingDesign } from '../../../../../tests/support/peg-editing.ts';
import { animate, mirror } from './actions.ts';
import { clashesOf } from './draft/clashes.ts';
import { draftOf, planOf } from './draft/draft.ts';

describe('a group', () => {
  function wheel() {
    const made = editing(peg('orange', 700, 900));
    made.drag('ring', [200, 500], [200, 400]);
    made.tap('motion', 200, 400);
    animate(made.editor, 'orbit');
    return made;
  }
  const ORBIT = { motion: 'orbit', period: 10, x: 200, y: 500, clockwise: true };

  test('is made of the whole ring that is tapped, and turns about its middle', () => {
    const { level } = wheel();
    expect(level().groups).toEqual([ORBIT]);
    expect(level().objects.map(({ group }) => group)).toEqual([undefined, ...Array(16).fill(0)]);
  });

  test('takes its pivot along, and slows down when a far pivot would make it too fast', () => {
    const { editor, drag, level } = wheel();
    drag('motion', [200, 400], [220, 430]);
    expect(level().groups).toEqual([{ ...ORBIT, x: 220, y: 530 }]);
    editor.steer(0, { ...ORBIT, x: 220, y: 530, period: 2 });
    editor.finish();
    drag('motion', [220, 530], [620, 530]);
    // Its far edge is 512 from the pivot, and goes 3,217 at 600 a second.
    expect(level().groups).toEqual([{ ...ORBIT, x: 620, y: 530, period: 6 }]);
  });

  test('has a mirror image that turns the other way, and goes with its last member', () => {
    const { editor, tap, level } = wheel();
    mirror(editor);
    const image = { ...ORBIT, x: 600, clockwise: false };
    expect(level().groups).toEqual([ORBIT, image]);
    tap('motion', 200, 400);
    editor.erase();
    expect([level().groups, level().objects[1].group]).toEqual([[image], 0]);
    tap('motion', 600, 400);
    animate(editor, undefined);
    expect(JSON.stringify(level())).not.toContain('group');
  });

  test('can be caught where it has moved to', () => {
    const groups = [{ motion: 'slide', period: 4, dx: 200, dy: 0 }];
    const { editor, tap, all } = editingDesign(
      designWith([{ ...peg('blue', 300, 500), group: 0 }], { groups }),
    );
    editor.ticks = 60;
    tap('erase', 500, 500);
    expect(all()).toEqual([]);
  });
});

describe('problems over time', () => {
  const clashes = (groups, ...objects) => clashesOf(planOf(draftOf(designWith(objects, { groups }))));
  const moving = (x, y, group = 0) => ({ ...peg('orange', x, y), group });
  const orbit = (x, period, clockwise = true) => ({ motion: 'orbit', period, x, y: 500, clockwise });

  test('a peg that circles meets one on its path, but none just off it', () => {
    const found = clashes([orbit(400, 8)], moving(400, 300), peg('blue', 600, 500), peg('blue', 400, 725));
    // They touch 6.9° before the quarter turn, at 1.85 s.
    expect(found).toEqual({ overlaps: { keys: ['1', '0'], seconds: 1.9 }, exits: undefined });
  });

  test('two paths may cross if the timing keeps their pegs apart', () => {
    const pegs = [moving(330, 400), moving(470, 400, 1)];
    expect(clashes([orbit(330, 8), orbit(470, 8)], ...pegs).overlaps).toBeUndefined();
    expect(clashes([orbit(330, 8), orbit(470, 9)], ...pegs).overlaps.keys).toEqual(['1', '0']);
  });

  test('a level with too many near misses to follow says so', () => {
    const groups = [2, 59].map((period) => ({ motion: 'slide', period, dx: 4, dy: 0 }));
    const planks = Array.from({ length: 200 }, (_, index) => ({
      ...block(100 + 200 * Math.floor(index / 50), 200 + 16 * (index % 50), 190, 10),
      group: index % 2,
    }));
    expect(clashes(groups, ...planks)).toMatchObject({ overlaps: undefined, isUnsure: true });
  });

  test('a slide leaves the field on its way back', () => {
    const slide = (dx) => clashes([{ motion: 'slide', period: 12, dx, dy: 0 }], moving(112, 500)).exits;
    // 200 sin 210° is −100.
    expect([slide(100), slide(200)]).toEqual([undefined, { keys: ['0'], seconds: 7 }]);
  });
});
