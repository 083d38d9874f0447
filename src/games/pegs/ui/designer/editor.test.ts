import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { block, designWith, peg } from '../../../../../tests/support/peg-boards.ts';
import { seededRandom } from '../../../../core/random.ts';
import { History } from '../../../../web/designer/history.ts';
import { LEVELS } from '../../levels/index.ts';
import { parseDesign } from '../../rules/setup.ts';
import { clashesOf } from './clashes.ts';
import { designOf, draftOf, planOf } from './draft.ts';
import { Editor } from './editor.ts';
import { problems } from './findings.ts';
import { TOOL_KEYS } from './tools.ts';

/** An editor on the shell's real history. */
function editing(...objects) {
  return editingDesign(designWith(objects));
}

function editingDesign(design) {
  const history = new History();
  const said = [];
  const editor = new Editor({
    commit: (patch) => history.commit(patch),
    announce() {},
    notify: (text) => said.push(text),
  });
  history.open(draftOf(design));
  history.draft.subscribe((draft) => editor.show(draft, []));
  const tap = (tool, x, y, adds = false) => {
    editor.choose(tool);
    editor.tap({ at: { x, y }, reach: 4, adds });
  };
  const drag = (tool, ...points) => {
    editor.choose(tool);
    const [from, ...rest] = points.map(([x, y]) => ({ x, y }));
    editor.beginStroke({ at: from, reach: 4 });
    for (const to of rest) editor.reach(to);
    editor.finish();
  };
  const slide = (measure, value) => {
    editor.reshape(editor.inspected.value, measure, value);
    editor.finish();
  };
  return {
    editor,
    history,
    said,
    tap,
    drag,
    slide,
    level: () => designOf(history.draft.value, design.name),
    all: () => designOf(history.draft.value, 'Test').objects,
  };
}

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
    editor.nudge({ x: 1, y: 0 });
    editor.nudge({ x: 0, y: 600 });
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
    editor.copy();
    editor.erase();
    editor.paste();
    expect(all()).toEqual(ODD);
    editor.paste();
    const [dx, dy] = [all()[2].x - ODD[0].x, all()[2].y - ODD[0].y];
    expect(all().slice(2)).toEqual(ODD.map((object) => ({ ...object, x: object.x + dx, y: object.y + dy })));
    expect(Math.hypot(dx, dy)).toBe(40);
  });

  test('is mirrored in the middle line, with blocks turned to match', () => {
    const { editor, all } = editing(...ODD, peg('blue', 400, 800));
    editor.mirror();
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

test('portals come and go in pairs, four at most', () => {
  const { editor, drag, tap, all, said } = editing(peg('blue', 700, 900));
  const pairs = () => all().flatMap(({ pair }) => pair ?? []);
  drag('portal', [100, 900], [700, 890]);
  expect(pairs()).toEqual([]);
  for (const y of [200, 300, 400, 500, 600]) drag('portal', [100, y], [300, y]);
  expect(said).toEqual([expect.stringContaining('need room'), 'A level holds at most 4 pairs of portals.']);
  tap('erase', 300, 300);
  expect(pairs()).toEqual([0, 0, 2, 2, 3, 3]);
  editor.mirror();
  expect(pairs()).toEqual([0, 0, 2, 2, 3, 3, 1, 1]);
});

test('paint colours pegs and bricks only, and a sprinkle makes one in five orange and two green', () => {
  const { editor, drag, all } = editing(block(400, 300, 80, 20), peg('blue', 300, 300));
  editor.makeOf({ colour: 'green' });
  drag('paint', [250, 300], [500, 300]);
  expect(all()).toEqual([block(400, 300, 80, 20), peg('green', 300, 300)]);
  drag('line', [40, 600], [700, 600]);
  editor.sprinkle(seededRandom(1));
  const counts = ['block', 'orange', 'green', 'blue'].map(
    (kind) => all().filter((one) => one.kind === kind).length,
  );
  expect(counts).toEqual([1, 4, 2, 14]);
});

describe('a group', () => {
  function wheel() {
    const made = editing(peg('orange', 700, 900));
    made.drag('ring', [200, 500], [200, 400]);
    made.tap('motion', 200, 400);
    made.editor.animate('orbit');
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
    editor.mirror();
    const image = { ...ORBIT, x: 600, clockwise: false };
    expect(level().groups).toEqual([ORBIT, image]);
    tap('motion', 200, 400);
    editor.erase();
    expect([level().groups, level().objects[1].group]).toEqual([[image], 0]);
    tap('motion', 600, 400);
    editor.animate(undefined);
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
          editor.animate(pick(['orbit', 'swing', 'slide', undefined]));
        },
        () => editor.turn(15),
        () => editor.sprinkle(below),
        () => editor[['mirror', 'copy', 'paste'][below(3)]](),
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
