import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { block, designWith, peg } from '../../../../tests/support/peg-boards.ts';
import { boardOf, drop, faraway, first, story, until } from '../../../../tests/support/peg-levels.ts';
import { Play } from '../../../core/play.ts';
import { seededRandom } from '../../../core/random.ts';
import { replay } from '../../../core/replay.ts';
import { compareRanks } from '../../../core/result.ts';
import { game } from '../game.ts';
import { bucketAt } from './field.ts';
import { fitsAmong, shapeOf } from './objects.ts';

describe('flight', () => {
  test('the ball leaves the cannon at 700 a second, and gravity adds 900 a second', () => {
    const board = boardOf([faraway('blue')]);
    board.launch(300);
    until(board, ({ ticks }) => ticks === 30);
    const down = 350 * Math.sqrt(3);
    // Gravity acts before each of the 30 moves: 15 × (1 + 2 + … + 30) / 60.
    const expected = { x: 400 + 175, y: 40 + down / 2 + 116.25, vx: 350, vy: down + 450 };
    for (const [name, figure] of Object.entries(expected)) expect(board.flight[name]).toBeCloseTo(figure, 9);
  });

  test.each([
    ['left', { x: 12, y: 500, vx: -600 }, { vx: 480 }],
    ['right', { x: 788, y: 500, vx: 600 }, { vx: -480 }],
    ['top', { x: 100, y: 12, vy: -615 }, { vy: 480 }],
  ])('the field is 800 wide, and closed at the %s', (_side, ball, after) => {
    const board = drop(boardOf([faraway('blue')]), ball);
    board.tick();
    expect(board.flight).toMatchObject(after);
  });

  test('a turned peg plays the same', () => {
    const [plain, turned] = [0, 137].map((angle) => boardOf([{ ...first('blue'), angle }, faraway('blue')]));
    for (const board of [plain, turned]) board.launch(0);
    for (const board of [plain, turned]) until(board, ({ ticks }) => ticks === 40);
    expect([turned.score, turned.flight]).toEqual([100, plain.flight]);
  });

  test('its speed is capped at 1500', () => {
    const board = drop(boardOf([faraway('blue')]), { x: 100, y: 200, vx: 900, vy: 1200 });
    board.tick();
    expect(Math.hypot(board.flight.vx, board.flight.vy)).toBeCloseTo(1500, 9);
  });

  test('a shot ends when the ball is wholly below the field', () => {
    const [above, below] = [1009.7, 1009.8].map((y) => drop(boardOf([faraway('blue')]), { x: 100, y }));
    for (const board of [above, below]) board.tick();
    expect([above.status, below.status]).toEqual(['flying', 'aiming']);
  });

  test('aim runs 90° either way in tenths of a degree', () => {
    const play = new Play(game, designWith([faraway('blue')]));
    for (const aim of [901, -901, 0.5]) expect(() => play.send(0, { aim })).toThrow('from -900 to 900');
    play.send(0, { aim: -900 });
    expect(play.scene(0).flight).toMatchObject({ vx: -700, vy: 0 });
  });

  test('every shot ends, on any level', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const below = seededRandom(seed);
        const objects = [];
        for (let tries = 0; tries < 250; tries++) {
          const [x, y] = [below(800), 100 + below(900)];
          const object = below(3)
            ? peg(['blue', 'green'][below(2)], x, y, 16 + below(80))
            : block(x, y, 10 + below(390), 10, below(360));
          if (fitsAmong(shapeOf(object), objects.map(shapeOf))) objects.push(object);
        }
        const board = boardOf(objects);
        board.launch(below(1801) - 900);
        expect(until(board, ({ ticks }) => ticks > 3600).ticks).toBeLessThanOrEqual(3600);
      }),
      { numRuns: 40 },
    );
  });
});

describe('a stuck ball', () => {
  const TRAPS = {
    'a wall and a peg': [[peg('blue', 50, 500, 80)], 15],
    'a wall and a block': [[block(50, 500, 120, 10, 135)], 20],
    'two blocks': [[block(350, 500, 120, 10, 45), block(450, 500, 120, 10, 135)], 405],
    'two pegs': [[peg('blue', 350, 500, 96), peg('blue', 450, 500, 96)], 402],
  };

  test.each(Object.keys(TRAPS))(
    'between %s is removed after ten seconds, and the shot ends as usual',
    (trap) => {
      const [objects, x] = TRAPS[trap];
      const board = drop(boardOf([...objects, faraway('blue')]), { x, y: 465 });
      const { flight } = board;
      until(board, () => false);
      expect([board.happenings.at(-1).kind, board.status, flight.lingered]).toEqual(['stuck', 'aiming', 600]);
      expect(board.ticks).toBeLessThan(720);
      expect(board.scene().fates).toBe(
        objects.map(({ kind }) => (kind === 'block' ? '.' : ' ')).join('') + '.',
      );
    },
  );

  test.each([
    [39, 'stuck'],
    [41, ''],
  ])(
    'in version 1 is one that stays within 40 of a marker, which jumps to a ball that gets further: %i',
    (away, end) => {
      const board = drop(boardOf([faraway('blue')], {}, 1), {
        x: 100,
        y: 500,
        markX: 100 + away,
        lingered: 599,
      });
      const { flight } = board;
      board.tick();
      expect([story(board), flight.markX]).toEqual([end, end ? 139 : 100]);
    },
  );

  test.each([
    [19, 'stuck'],
    [21, ''],
  ])('is now one that gets no more than 20 below its marker, however far aside: %i', (lower, end) => {
    const board = drop(boardOf([faraway('blue')]), {
      x: 100,
      y: 500,
      markX: 700,
      markY: 500 - lower,
      lingered: 599,
    });
    board.tick();
    expect(story(board)).toBe(end);
  });

  test('gets ten seconds more for lighting a peg', () => {
    const board = drop(boardOf([peg('blue', 100, 522), faraway('blue')]), {
      x: 100,
      y: 499,
      vy: 90,
      lingered: 599,
    });
    board.tick();
    expect([story(board), board.flight.lingered]).toEqual(['lit 0', 1]);
  });

  const floor = [block(200, 900, 400, 20), block(600, 900, 400, 20), faraway('blue')];

  test.each([
    [1, 3600],
    [2, 600],
  ])('that slides on a flat floor stays, in version %i, for %i ticks', (version, ticks) => {
    const board = drop(boardOf(floor, {}, version), { x: 400, y: 880, vx: 30 });
    expect([until(board, () => false).ticks, story(board)]).toEqual([ticks, 'stuck']);
  });

  test('is gone from a flat floor within 12 seconds of any launch', () => {
    const start = boardOf(floor);
    for (let aim = -900; aim <= 900; aim += 50) {
      const board = start.copy();
      board.shoot(aim);
      expect(board.ticks / 60).toSatisfy((seconds) => seconds > 10 && seconds < 12);
    }
  });

  test.each([
    [1, 'flying', 3600],
    [2, 'aiming', 600],
  ])('is replayed, foreseen and coached under version %i', (version, status, ticks) => {
    const swinging = { groups: [{ motion: 'slide', period: 2, dx: 10, dy: 0 }] };
    const play = new Play(
      game,
      designWith([...floor, { ...peg('blue', 400, 120), group: 0 }], swinging),
      version,
    );
    play.send(0, { aim: 600 });
    const foresight = game.foresee(play.scene(0));
    // A hint is for three seconds after the ball has gone. Its fall and a wait for the group add a little.
    const wait = game.coach(play.recording(), { ask: 'hint' }).tick - ticks - 180;
    expect(wait).toSatisfy((more) => more >= 0 && more < 200);
    for (let tick = 0; tick < 1200; tick++) foresight.step();
    play.advance(20_000);
    expect(play.scene(0).status).toBe(status);
    expect([foresight.scene(), replay(game, play.recording()).scene(0)]).toEqual([
      play.scene(0),
      play.scene(0),
    ]);
  });

  test('loses the return that it holds', () => {
    const board = drop(boardOf([...TRAPS['two blocks'][0], faraway('blue')]), {
      x: 400,
      y: 465,
      ghost: true,
    });
    expect(story(until(board, () => false))).toBe('stuck');
    board.launch(900);
    expect(board.flight.ghost).toBe(false);
  });
});

describe('scoring', () => {
  test.each([
    ['blue', 100],
    ['green', 100],
    ['orange', 200],
  ])('a %s peg scores %i as it lights', (kind, points) => {
    const board = boardOf([first(kind), faraway('blue'), faraway('blue', 1)]);
    board.launch(0);
    expect(until(board, ({ score }) => score > 0).scene()).toMatchObject({
      status: 'flying',
      score: points,
      target: 300,
      fates: '*..',
    });
  });

  test('a lit peg stays solid and scores once, and vanishes when the shot ends; a block does none of that', () => {
    const board = boardOf([peg('blue', 400, 300), block(400, 600, 80, 20, 20), faraway('blue')]);
    board.shoot(0);
    expect(board.scene()).toMatchObject({ score: 100, fates: ' ..' });
    expect(board.knocks).toBeGreaterThan(5);
    board.shoot(0);
    expect([story(board), board.scene().fates, board.knocks > 0]).toEqual(['fell', ' ..', true]);
  });

  test('launching takes a shot at once, and is refused while the ball is in play and after the end', () => {
    const play = new Play(game, designWith([faraway('blue')], { shots: 2 }));
    expect([play.send(0, { aim: 0 }), play.scene(0).shotsLeft, play.send(0, { aim: 0 })]).toEqual([
      undefined,
      1,
      'ball-in-play',
    ]);
    play.advance(5000);
    play.send(0, { aim: 0 });
    play.advance(10_000);
    expect([play.outcome, play.send(0, { aim: 0 })]).toEqual([{ winners: [], score: 0 }, 'game-over']);
  });

  test('the target is 100 for each peg at the start, whatever its colour, and nothing for a block', () => {
    const board = boardOf([first('orange'), faraway('green'), faraway('blue', 1), block(700, 500, 80, 20)]);
    board.shoot(0);
    expect(board.scene()).toMatchObject({ fates: ' ...', target: 300 });
  });

  test('a last shot that ends below the target loses, and one that reaches it wins', () => {
    const boards = ['blue', 'orange'].map((kind) => boardOf([first(kind), faraway('blue')], { shots: 1 }));
    for (const board of boards) board.shoot(0);
    expect(boards.map(({ status }) => status)).toEqual(['lost', 'won']);
  });

  test('a level gives the shots that its maker set, from 1 to 30', () => {
    expect([1, 30].map((shots) => boardOf([first('blue')], { shots }).shotsLeft)).toEqual([1, 30]);
    expect(() => boardOf([first('blue')], { shots: 0 })).toThrow('from 1 to 30');
  });

  test('reaching the target wins once the shot has played out, and the pegs left stay', () => {
    const board = boardOf([first('orange'), faraway('blue')]);
    board.launch(0);
    expect(until(board, ({ score }) => score === 200).status).toBe('flying');
    expect(until(board, () => false).scene()).toMatchObject({ status: 'won', fates: ' .' });
  });

  test.each([
    [[], 'score'],
    [[block(400, 500, 80, 20)], 'score'],
    [[first('blue')], 'orange'],
  ])('a level with nothing to hit cannot be played, and is no win: %#', (objects, goal) => {
    const play = new Play(game, designWith(objects, { goal }));
    expect([play.send(0, { aim: 0 }), play.outcome]).toEqual(['nothing-to-hit', undefined]);
  });

  test('wins rank by fewest shots, then by score', () => {
    const rank = (shots, score) => game.rank({ winners: [0], score }, { log: Array.from({ length: shots }) });
    expect([rank(3, 900), rank(2, 500), rank(2, 700)].toSorted(compareRanks)).toEqual([
      rank(2, 700),
      rank(2, 500),
      rank(3, 900),
    ]);
    expect(game.rank({ winners: [], score: 900 }, { log: [] })).toBeUndefined();
  });
});

describe('clearing the orange pegs', () => {
  test('wins, whatever the score', () => {
    const board = boardOf([first('orange'), ...[0, 1, 2].map((row) => faraway('blue', row))], {
      goal: 'orange',
    });
    board.shoot(0);
    expect(board.scene()).toMatchObject({ status: 'won', score: 200, progress: 1, target: 1 });
  });

  test.each([
    ['orange', 69, 'caught', 'aiming'],
    ['orange', 71, 'fell', 'lost'],
    ['score', 0, 'fell', 'lost'],
  ])('with the %s goal, a last ball %i from the middle of the bucket is %s', (goal, off, end, status) => {
    const board = drop(boardOf([first('orange')], { goal, shots: 1 }), {
      x: bucketAt(1) + off,
      y: 970,
      vy: 600,
    });
    expect([story(until(board, () => false)), board.status]).toEqual([end, status]);
  });

  test('the bucket swings from wall to wall while the player aims', () => {
    const play = new Play(game, designWith([first('orange')], { goal: 'orange' }));
    const places = [1500, 3000, 4500].map((time) => {
      play.advance(time);
      return bucketAt(play.scene(0).ticks);
    });
    expect(places).toEqual([730, 400, 70]);
  });
});
