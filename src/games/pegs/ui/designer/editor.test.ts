import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { block, designWith, peg } from '../../../../../tests/support/peg-boards.ts';
import { editing } from '../../../../../tests/support/peg-editing.ts';
import { seededRandom } from '../../../../core/random.ts';
import { LEVELS } from '../../levels/index.ts';
import { parseDesign } from '../../rules/setup.ts';
import { animate, copy, mirror, nudge, paste, sprinkle, turn } from './actions.ts';
import { designOf, draftOf } from './draft/draft.ts';
import { problems } from './findings.ts';
import { TOOL_KEYS } from './draft/tools.ts';

test('a tap adds a peg of diameter 24 or a block of 80 by 20 there, and an illegal one does nothing', () => {
  const { tap, all, history } = editing();
  for (const [tool, x, y] of [
    ['orange', 100.2, 200],
    ['block', 400, 500],
    ['blue', 110, 210],
    ['blue', 400, 105],
    ['block', 30, 700],
    ['green', 124, 200],
  ])
    tap(tool, x, y);
  expect(all()).toEqual([peg('orange', 100, 200), block(400, 500, 80, 20), peg('green', 124, 200)]);
  for (let step = 0; step < 3; step++) history.undo();
  expect([all(), history.canUndo.value]).toEqual([[], false]);
});

test('a level holds at most 500 objects', () => {
  const { tap, all, said } = editing(
    ...Array.from({ length: 500 }, (_, index) =>
      peg('blue', 20 + 30 * (index % 25), 120 + 30 * Math.floor(index / 25)),
    ),
  );
  tap('blue', 400, 900);
  expect([all().length, said]).toEqual([500, ['A level holds at most 500 objects.']]);
});

test('erasing takes a tap, a fast stroke, or a long press with any tool, and undo restores the order', () => {
  const pegs = [100, 200, 300, 400, 500].map((x) => peg('blue', x, 300));
  const { editor, tap, drag, all, history } = editing(...pegs);
  tap('erase', 105, 305);
  drag('erase', [150, 300], [350, 300]);
  editor.choose('block');
  editor.eraseAt({ at: { x: 500, y: 300 }, reach: 4 });
  expect(all()).toEqual([pegs[3]]);
  for (let step = 0; step < 3; step++) history.undo();
  expect(all()).toEqual(pegs);
});

test('a drag holds at its last legal place, and is one step to undo', () => {
  const { drag, all, history } = editing(peg('blue', 100, 300), peg('blue', 300, 300));
  drag('green', [105, 300], [205, 300], [275, 300], [305, 300]);
  expect(all()[0]).toEqual(peg('blue', 270, 300));
  history.undo();
  expect(all()[0]).toEqual(peg('blue', 100, 300));
});

describe('the panel', () => {
  test('resizes about the centre, and its sliders stop at the last legal value', () => {
    const { tap, slide, all } = editing(
      block(400, 500, 80, 20, 90),
      peg('blue', 400, 700),
      peg('blue', 30, 300),
    );
    tap('reshape', 400, 500);
    slide('width', 400);
    slide('height', 50);
    tap('reshape', 30, 300);
    slide('size', 96);
    slide('angle', 360);
    expect([all()[0], all()[2]]).toEqual([
      block(400, 500, 376, 50, 90),
      { ...peg('blue', 30, 300, 60), angle: 360 },
    ]);
  });

  test('does not turn a block through an edge to a legal angle beyond', () => {
    const { tap, slide, all } = editing(block(400, 945, 200, 10));
    tap('reshape', 400, 945);
    slide('angle', 180);
    // 100 sin 30° + 5 cos 30° is 54.3, and at 31° it is 55.8.
    expect(all()[0].angle).toBe(30);
  });

  test('stays open under another tool, switches on a tap, and closes on empty space without placing', () => {
    const { editor, tap, all } = editing(peg('blue', 100, 300), peg('blue', 300, 300));
    const opened = [
      ['reshape', 100, 300],
      ['orange', 300, 300],
      ['orange', 500, 500],
    ].map(([tool, x, y]) => {
      tap(tool, x, y);
      return editor.inspected.value;
    });
    expect([opened, all().length]).toEqual([['0', '1', undefined], 2]);
    tap('orange', 500, 500);
    expect(all()).toHaveLength(3);
  });
});

describe('a selection', () => {
  const ODD = [{ ...peg('green', 100.25, 300, 37.5), angle: 77 }, block(200, 400, 133, 17, 23)];

  test('is made by a box or by adding taps, and moves and nudges as one', () => {
    const { editor, tap, drag, all } = editing(...[100, 200, 300, 400].map((x) => peg('blue', x, 300)));
    drag('select', [50, 250], [250, 350]);
    tap('select', 400, 300, true);
    tap('select', 100, 300, true);
    drag('select', [200, 300], [200, 400]);
    nudge(editor, { x: 1, y: 0 });
    nudge(editor, { x: 0, y: 600 });
    expect(all().map(({ x, y }) => [x, y])).toEqual([
      [100, 300],
      [201, 400],
      [300, 300],
      [401, 400],
    ]);
  });

  test('is pasted exactly as it was: in place if there is room, and else as near as can be', () => {
    const { editor, all } = editing(...ODD);
    editor.select(['1', '0']);
    copy(editor);
    editor.erase();
    paste(editor);
    expect(all()).toEqual(ODD);
    paste(editor);
    const [dx, dy] = [all()[2].x - ODD[0].x, all()[2].y - ODD[0].y];
    expect(all().slice(2)).toEqual(ODD.map((object) => ({ ...object, x: object.x + dx, y: object.y + dy })));
    expect(Math.hypot(dx, dy)).toBe(40);
  });

  test('is mirrored in the middle line, with blocks turned to match', () => {
    const { editor, all } = editing(...ODD, peg('blue', 400, 800));
    mirror(editor);
    expect(all().slice(3)).toEqual([{ ...ODD[0], x: 699.75 }, block(600, 400, 133, 17, 337)]);
  });
});

test('with the grid on, objects are placed and dragged to it', () => {
  const { editor, tap, drag, all } = editing(peg('blue', 103, 303));
  editor.snapping.value = true;
  tap('blue', 509, 511);
  drag('blue', [105, 305], [211, 305]);
  expect(all()).toEqual([peg('blue', 200, 300), peg('blue', 500, 520)]);
});

test('a line, an arc and a ring are evenly spaced, of the kind last chosen, by a drag or by two taps', () => {
  const { editor, tap, drag, all, history } = editing();
  const drawn = () => {
    const objects = all();
    history.undo();
    return objects;
  };
  editor.choose('orange');
  drag('line', [100, 300], [220, 300]);
  expect(drawn()).toEqual([100, 140, 180, 220].map((x) => peg('orange', x, 300)));

  const radii = (objects) =>
    new Set(objects.map(({ x, y }) => Math.round(Math.hypot(x - 400, y - 500) / 2) * 2));
  drag('arc', [300, 500], [400, 400], [500, 500]);
  const arc = drawn();
  expect([radii(arc), arc.length, arc[4]]).toEqual([new Set([100]), 9, peg('orange', 400, 400)]);

  editor.choose('block');
  tap('ring', 400, 500);
  editor.tap({ at: { x: 600, y: 500 }, reach: 4 });
  const ring = drawn();
  expect([radii(ring), ring.length, ring[0], ring[3]]).toEqual([
    new Set([200]),
    12,
    block(400, 300, 80, 20),
    block(600, 500, 80, 20, 90),
  ]);
});

test('every built-in level opens and builds as it was', () => {
  for (const level of Object.values(LEVELS)) expect(designOf(draftOf(level), level.name)).toEqual(level);
});

test('whatever is done the level stays legal, and undo and redo retrace it exactly', () => {
  const TOOLS = Object.keys(TOOL_KEYS);
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const below = seededRandom(seed);
      const { editor, history, tap, drag, slide, all, level } = editing();
      const pick = (choices) => choices[below(choices.length)];
      const somewhere = () => {
        const object = all()[below(all().length * 2 + 1)];
        return object ? [object.x, object.y] : [below(800) + 0.3, below(1000)];
      };
      const ACTS = [
        () => tap(pick(TOOLS), ...somewhere()),
        () => drag(pick(TOOLS), somewhere(), somewhere(), somewhere()),
        () => drag(pick(['line', 'arc', 'ring', 'pen', 'portal']), somewhere(), somewhere(), somewhere()),
        () => editor.makeOf({ form: 'brick' }),
        () => {
          tap('reshape', ...somewhere());
          const isBrick = editor.plan.value.objects.get(editor.inspected.value)?.kind === 'brick';
          if (isBrick) slide(pick(['bend', 'width']), 16 + below(165));
          else if (editor.inspected.value) slide('angle', below(361));
        },
        () => {
          tap('motion', ...somewhere());
          animate(editor, pick(['orbit', 'swing', 'slide', undefined]));
        },
        () => turn(editor, 15),
        () => sprinkle(editor, below),
        () => pick([mirror, copy, paste])(editor),
      ];
      const stages = [level()];
      for (let step = 0; step < 30; step++) {
        const before = history.draft.value;
        pick(ACTS)();
        if (history.draft.value !== before) stages.push(level());
      }
      for (const stage of stages) expect(parseDesign(stage)).toEqual(stage);
      for (const way of ['undo', 'redo']) {
        stages.reverse();
        for (const stage of stages) {
          expect(level()).toEqual(stage);
          history[way]();
        }
      }
    }),
    { numRuns: 15 },
  );
});

test.each([
  [[], 'score', 'no pegs'],
  [[peg('blue', 400, 500)], 'score', 'With no orange peg, every peg must be hit'],
  [[peg('blue', 400, 500)], 'orange', 'no orange peg to clear'],
])('the problem list warns of a level with no orange peg: %#', (objects, goal, text) => {
  expect(problems(draftOf(designWith(objects, { goal })))).toMatchObject([
    { text: expect.stringContaining(text) },
  ]);
  expect(problems(draftOf(designWith([peg('orange', 100, 500), ...objects], { goal })))).toEqual([]);
});
