import { describe, expect, test } from 'vitest';
import {
  boardWith,
  designWith,
  fire,
  land,
  launch,
  pictureOf,
  shoot,
  wait,
} from '../../../../tests/support/bubbles.ts';
import { Play } from '../../../core/play.ts';
import { game } from '../game.ts';
import { settle } from '../solver/timing.ts';
import { sawX } from './flight.ts';
import { refuseFiring } from './refuse.ts';
import { parseDesign } from './design.ts';
import { trace } from './trace.ts';

const playWith = (drawn, more) => new Play(game, { seed: 0, ...designWith(drawn, more) });
const near = (figures) =>
  Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, expect.closeTo(figure, 6)]));

describe('the field', () => {
  test.each([
    [{ rows: ['r'.repeat(12)] }, 'a level 12 cells wide has 9 rows, but this has 1'],
    [{ rows: designWith([]).rows.with(0, 'rrr') }, 'row 1 has 3 cells, not 12'],
    [{ grid: 'staggered' }, 'row 2 has 12 cells, not 11'],
    [{ rows: designWith(['', '..^']).rows }, 'row 2, cell 3: "^" is no kind of bubble'],
    [{ cannons: 3 }, 'the number of cannons should be 1 or 2'],
    [{ rows: designWith([]).rows.with(3, 7) }, 'row 4 should be text'],
    [{ seconds: 201 }, 'from 20 to 200'],
  ])('a level has 9 rows of the right lengths, one or two cannons and a time: %j', (fault, message) => {
    expect(() => parseDesign({ ...designWith(['r']), ...fault })).toThrow(message);
  });

  test.each([
    ['rectangular', [90, 90], [1, 12, 14, 25], 720],
    ['staggered', [120, 82], [1, 2, 12, 14, 25, 26], 632],
  ])('a %s grid has its own spacing, neighbours and line', (pattern, place, neighbours, line) => {
    const { grid } = boardWith(['r'], { grid: pattern });
    expect([grid.x(13), grid.y(13)]).toEqual(place);
    expect(grid.neighbours(13)).toEqual(neighbours);
    expect(grid.line).toBe(line);
  });

  test('the ends of rows are not neighbours', () => {
    expect(boardWith(['r']).grid.neighbours(11)).toEqual([10, 23]);
    expect(boardWith(['r'], { grid: 'staggered' }).grid.neighbours(24)).toEqual([12, 25, 36]);
  });

  test('the walls and the chainsaw move in for an imported level', () => {
    const board = boardWith(['r'], { grid: 'staggered', columns: 8 });
    expect([0, 210, 420].map((tick) => sawX(board.grid, tick))).toEqual([150, 570, 150]);
    expect(wait(fire(board, 'r', 0), 12).shots).toMatchObject([near({ x: 540, vx: -1200 })]);
  });

  test('magnet is an ordinary colour, which attracts nothing', () => {
    expect(pictureOf(shoot(boardWith(['r...m..m']), 'm', 900))).toEqual(['r...mm.m']);
    expect(pictureOf(land(boardWith(['rmm']), 'm', 1, 1))).toEqual(['r']);
  });
});

describe('the cannons', () => {
  test('aim spans 0 to 180 degrees, in tenths', () => {
    for (const aim of [0, 1, 1800]) expect(playWith(['r']).send(0, { aim })).toBeUndefined();
    for (const aim of [-1, 0.5, 1801]) expect(() => playWith(['r']).send(0, { aim })).toThrow('0 to 1800');
  });

  test('one stands in the middle, and two share the board and the score', () => {
    expect(fire(boardWith(['r']), 'r', 900).shots).toMatchObject([{ x: 360, y: 1020 }]);
    const play = playWith(['r'], { cannons: 2 });
    expect([0, 1, 2].map((seat) => play.send(seat, { aim: 900 }))).toEqual([
      undefined,
      undefined,
      'no-such-seat',
    ]);
    expect(play.scene(0)).toMatchObject({ score: -600, shots: [{ x: 180 }, { x: 540 }] });
    expect(play.scene(1)).toEqual(Object.assign(play.scene(0), { seat: 1 }));
  });

  function sharesOfLoads(drawn) {
    const board = boardWith(drawn);
    const shares = {};
    for (let shot = 0; shot < 5000; shot++) {
      board.fire(0, 900);
      shares[board.cannons[0].next] = (shares[board.cannons[0].next] ?? 0) + 1 / 5000;
    }
    return shares;
  }

  test.each([
    ['those on the board, however few', ['rrrrrrrrrm#B'], { r: 0.45, m: 0.45 }],
    ['the first four if there are none', ['B#'], { r: 0.225, b: 0.225, o: 0.225, g: 0.225 }],
  ])('one load in ten is a rocket, and the colours are drawn evenly from %s', (_from, drawn, colours) => {
    const wanted = Object.entries({ ...colours, '^': 0.1 });
    expect(sharesOfLoads(drawn)).toEqual(
      Object.fromEntries(wanted.map(([load, share]) => [load, expect.closeTo(share, 1.4)])),
    );
  });

  test('the bubble that flies is the one shown, even once its colour has left the board', () => {
    const board = boardWith(['rrb']);
    Object.assign(board.cannons[0], { loaded: 'r', next: 'r' });
    expect(pictureOf(land(board, 'r', 1, 0))).toEqual(['..b']);
    board.fire(0, 900);
    expect(board.scene(0)).toMatchObject({ shots: [{ load: 'r' }], cannons: [{ loaded: 'r' }] });
  });

  test('reloading takes 15 ticks, which is a quarter of a second', () => {
    const play = playWith(['r']);
    play.send(0, { aim: 900 });
    play.advance(249);
    expect(play.send(0, { aim: 900 })).toBe('reloading');
    play.advance(250);
    expect(play.send(0, { aim: 900 })).toBeUndefined();
  });

  test('a cannon will not fire while a flying bubble overlaps it', () => {
    const board = fire(boardWith(['r'], { cannons: 2 }), 'r', 0);
    expect(refuseFiring(wait(board, 15), 1)).toBeUndefined();
    expect(refuseFiring(wait(board, 1), 1)).toBe('blocked');
  });
});

describe('flight', () => {
  test('a shot flies straight at 1200 a second, and reflects off a wall', () => {
    // At 30°, half a second takes it 300 up and 519.6 across, of which 330 are before the wall.
    const board = launch(boardWith(['r']), 'r', 360, 700, 600 * Math.sqrt(3), -600);
    expect(wait(board, 30).shots).toMatchObject([near({ x: 1020 - 300 * Math.sqrt(3), y: 400 })]);
    expect(fire(boardWith(['r']), 'r', 300).shots).toMatchObject([
      near({ vx: 600 * Math.sqrt(3), vy: -600 }),
    ]);
  });

  test('flying bubbles bounce off each other elastically', () => {
    const board = boardWith(['r'], { cannons: 2 });
    wait(fire(fire(board, 'r', 0, 0), 'b', 1800, 1), 10);
    expect(board.shots).toMatchObject([near({ x: 280, vx: -1200 }), near({ x: 440, vx: 1200 })]);
  });

  test('one that leaves the bottom disappears, and so does one still flying after 10 seconds', () => {
    expect(pictureOf(settle(launch(boardWith(['r']), 'b', 360, 1000, 0, 1200)))).toEqual(['r']);
    const board = shoot(boardWith(['r']), 'b', 0);
    expect([board.ticks, pictureOf(board)]).toEqual([600, ['r']]);
  });

  test('a shot snaps to the nearest empty cell, and a tie goes up, then left', () => {
    expect(pictureOf(shoot(boardWith(['r']), 'b', 900))).toEqual(['r....b']);
    expect(pictureOf(shoot(boardWith(['r']), 'b', 899))).toEqual(['r.....b']);
    const { grid, contents } = boardWith(['r']);
    expect(grid.nearestOpen(contents, 60, 60)).toBe(1);
  });

  test('contact means centres within 50', () => {
    const passing = (x) => pictureOf(settle(launch(boardWith(['r', 'r', 'r']), 'b', x, 400)));
    expect(passing(79.9)).toEqual(['r', 'r', 'rb']);
    expect(passing(80.1)).toEqual(['rb', 'r', 'r']);
  });

  test('a shot that finds a bubble newly settled beside it has touched it, even if it is leaving', () => {
    expect(pictureOf(settle(launch(boardWith(['r']), 'b', 30, 75, 0, 1200)))).toEqual(['r', 'b']);
  });

  test('landings in one tick resolve in firing order', () => {
    const board = boardWith(['........r']);
    // The second arrives sooner in the tick.
    settle(launch(launch(board, 'g', 90, 45), 'o', 210, 31));
    expect(board.bursts.slice(1).map(({ cell, tick }) => [cell, tick])).toEqual([
      [1, 1],
      [3, 1],
    ]);
  });

  test('a shot flies on if what it touched was popped in the same tick', () => {
    const board = boardWith(['rrr........b']);
    expect(pictureOf(settle(launch(launch(board, 'r', 30, 85), 'g', 150, 85)))).toEqual(['..g........b']);
  });

  test('the aim guide ends where the real shot does', () => {
    for (let aim = 100; aim <= 1700; aim += 37) {
      const board = boardWith(['rbrbrbrbrbrb', 'o..o....o'], { grid: 'staggered' });
      board.cannons[0].loaded = 'g';
      const { end, cell, path } = trace(board, 0, aim);
      shoot(board, 'g', aim);
      expect([end === 'sawn', cell ?? -1, path.length - 1]).toEqual([
        board.status === 'sawn',
        board.contents.indexOf('g'),
        board.ticks,
      ]);
    }
  });
});

describe('the bubble every 20 seconds', () => {
  test('has a colour of the board, settles where a shot could, and triggers nothing', () => {
    const pictures = Array.from({ length: 40 }, (_, seed) => {
      const board = wait(boardWith(['rrB#########'], { seed }), 1199);
      expect(pictureOf(board)).toHaveLength(1);
      expect(wait(board, 1).score).toBe(0);
      return pictureOf(board).join(' ');
    });
    for (const picture of pictures) expect(picture).toMatch(/^rrB#{9} \.*r$/);
    expect(new Set(pictures).size).toBeGreaterThan(9);
  });

  test('keeps above the line and clear of shots, and is skipped if there is no room', () => {
    const crowded = () => {
      const board = wait(boardWith(['r']), 1199);
      board.contents.fill('r', 0, 143);
      return board;
    };
    expect(wait(crowded(), 1).contents.lastIndexOf('r')).toBe(143);
    expect(wait(launch(crowded(), 'b', 690, 740, 0, 0), 1).contents.lastIndexOf('r')).toBe(142);
  });
});

describe('the chainsaw', () => {
  test('shuttles between the walls at 120 a second, starting at the left', () => {
    const { grid } = boardWith(['r']);
    expect([0, 60, 330, 390, 660].map((tick) => sawX(grid, tick))).toEqual([30, 150, 690, 570, 30]);
  });

  test.each(['r', '^'])('ends the game if a shot touches it: %s', (load) => {
    expect(shoot(wait(boardWith(['r']), 156), load, 900).status).toBe('sawn');
    expect(shoot(wait(boardWith(['r']), 100), load, 900).status).toBe('playing');
  });

  test('has a radius of 30', () => {
    const beside = (y) => wait(launch(boardWith(['r']), 'r', 100, y, 0, 0), 60).status;
    expect([779.9, 780.1, 899.9, 900.1].map(beside)).toEqual(['playing', 'sawn', 'sawn', 'playing']);
  });
});
