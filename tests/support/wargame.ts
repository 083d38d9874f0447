import { Play } from '../../src/core/play.ts';
import { boundsOfSize, DEFAULT_LAYOUT, parseHexId, sideBetween } from '../../src/kits/hex/index.ts';
import { game } from '../../src/games/wargame/game.ts';
import { submission } from '../../src/games/wargame/planning/index.ts';
import { roster } from '../../src/games/wargame/scenarios/tables.ts';

export const KEY = '0123456789abcdef0123456789abcdef';
const SIDES = ['blue', 'red', 'green', 'gold', 'grey', 'pink'];
const LETTERS = { plain: '-', hills: 'n', mountain: 'M', sea: '~', lake: 'o', desert: 'd' };

/**
 * A scenario on an open plain. Each army is text such as `0101 infantry; turn 2: 0102 cavalry`, and its ids count from
 * 101, 201 and so on. `hexes` holds words such as `hills forest town` by hex, and a feature is a list of chains of hexes.
 */
export function scenarioWith(armies, { hexes = {}, size = 12, ...rest } = {}) {
  const { rivers = [], straits = [], roads = [], railways = [], ...fields } = rest;
  const bounds = boundsOfSize(size, size);
  const grid = (letterOf) =>
    Array.from({ length: size }, (_, y) => Array.from({ length: size }, (__, x) => letterOf(x, y)).join(''));
  const word = (x, y, choices) => hexes[idAt(x, y)]?.split(' ').find((each) => choices.includes(each));
  const hexsides = (chains) => {
    const sides = chains.flatMap((chain) => {
      const links = chain.split(' ').map((id) => parseHexId(bounds, id));
      return links.slice(1).map((hex, at) => sideBetween(DEFAULT_LAYOUT, links[at], hex));
    });
    return grid((x, y) =>
      sides.reduce((bits, side) => (side.x === x && side.y === y ? bits | (1 << side.direction) : bits), 0),
    );
  };
  return {
    name: 'Test',
    turns: 9,
    sides: armies.map((_, seat) => ({ id: SIDES[seat], name: SIDES[seat], colour: '#123456' })),
    objectives: [],
    units: roster(...armies.map((army) => army.replaceAll(/\d{4} [a-z]+/g, '$& Unit'))),
    ...fields,
    map: {
      layout: DEFAULT_LAYOUT,
      columns: size,
      rows: size,
      terrains: Object.entries(LETTERS).map(([id, letter]) => ({
        letter,
        id,
        name: id,
        colour: '#abcdef',
        water: /sea|lake/.test(id),
      })),
      terrain: grid((x, y) => LETTERS[word(x, y, Object.keys(LETTERS)) ?? 'plain']),
      cover: grid((x, y) => word(x, y, ['forest', 'marsh'])?.[0] ?? '.'),
      rivers: hexsides(rivers),
      straits: hexsides(straits),
      roads: hexsides(roads),
      railways: hexsides(railways),
      places: Object.keys(hexes)
        .filter((hex) => hexes[hex].includes('town'))
        .map((hex) => ({ hex, settlement: 'town' })),
    },
  };
}

const idAt = (x, y) => String(100 * x + y).padStart(4, '0');

/** Hexes down one column, with both ends. */
export const column = (x, from, to) =>
  Array.from({ length: to - from + 1 }, (_, step) => idAt(x, from + step));

export const warWith = (armies, options) =>
  new Play(game, { key: KEY, scenario: scenarioWith(armies, options) });

/** A combat table with one result. */
export const always = (result) => ({ combat: { columns: ['1:1'], results: [result] } });

/**
 * `101 0102 0103 x0104` marches through two hexes and attacks a third. More `x` hexes join the attack, `@0102` is a
 * place, and `rail`, `exit` and `restore` may be among the words.
 */
export function order(text) {
  const [unit, ...words] = text.split(' ');
  const marked = (mark) => words.filter((each) => each.startsWith(mark)).map((each) => each.slice(1));
  const [attack, ...also] = marked('x');
  return {
    unit: Number(unit),
    path: words.filter((each) => /^\d/.test(each)),
    rail: words.includes('rail'),
    attack,
    ...(also.length > 0 && { also }),
    ...(marked('@').length > 0 && { place: marked('@')[0] }),
    ...(words.includes('exit') && { exit: true }),
    ...(words.includes('restore') && { restore: true }),
  };
}

/** Why the first side could not give these orders. */
export const refusalOf = (play, ...orders) => play.refusal(0, submission(play.scene(0), orders.map(order)));

/** Plays a phase. Each awaited side gives the orders that are for its units. */
export function playPhase(play, ...texts) {
  for (const seat of game.turn(play.scene(null)).awaited) {
    const orders = texts.map(order).filter(({ unit }) => Math.floor(unit / 100) === seat + 1);
    const refusal = play.send(seat, submission(play.scene(seat), orders));
    if (refusal) throw new Error(refusal);
  }
  return play;
}

/** A unit as its own side sees it. */
export const unitOf = (play, id) => play.scene(Math.floor(id / 100) - 1).units.find((unit) => unit.id === id);
export const hexesOf = (play, ...ids) => ids.map((id) => unitOf(play, id)?.hex);
export const reportOf = (play, seat = 0) => play.scene(seat).reports.at(-1);

/** The units in sight after these reports, worked out with none of the game's own code. */
export function unitsAfter(reports) {
  const units = new Map(reports[0].before.map((unit) => [unit.id, { ...unit }]));
  for (const { rounds, combat, retreats, advances, arrivals } of reports)
    for (const { moves, losses, appeared, vanished } of [...rounds, combat, retreats, advances, arrivals]) {
      for (const { unit, to } of moves) units.get(unit).hex = to;
      for (const { unit, steps } of losses) units.get(unit).steps = steps;
      for (const unit of appeared) units.set(unit.id, { ...unit });
      for (const unit of vanished) units.delete(unit);
    }
  return [...units.values()].filter(({ steps }) => steps > 0).toSorted((a, b) => a.id - b.id);
}

/** Three sides on a little of everything, with every kind of rule in use. */
export function meleeWith(rules = {}, options = {}) {
  const armies = [
    '0101 infantry; 0102 cavalry; 0202 artillery; 0302 infantry; turn 2: 0101 infantry',
    '0601 infantry; 0602 cavalry; 0502 artillery; 0503 infantry; turn 3: 0303 cavalry',
    '0306 infantry; 0406 cavalry; 0305 artillery; 0405 infantry',
  ];
  return scenarioWith(armies, {
    size: 8,
    turns: 4,
    hexes: {
      '0303': 'hills town',
      '0404': 'forest',
      '0204': 'hills forest',
      '0401': 'marsh',
      '0505': 'mountain',
      '0007': 'sea',
      '0104': 'lake',
    },
    rivers: ['0303 0304', '0403 0503'],
    straits: ['0205 0305'],
    roads: ['0302 0303 0304 0305'],
    railways: [column(1, 0, 3).join(' '), column(6, 0, 7).join(' ')],
    objectives: [
      { hex: '0303', points: 3 },
      { hex: '0101', points: 2, owner: 0 },
      { hex: '0601', points: 2, owner: 1 },
      { hex: '0306', points: 2, owner: 2 },
    ],
    rules: { advance: 'always', ...rules },
    ...options,
  });
}
