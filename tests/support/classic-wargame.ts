// Scenarios with the classic mechanics, and a player that tries anything.
import { Play } from '../../src/core/play.ts';
import { oneOf } from '../../src/core/random.ts';
import { game } from '../../src/games/wargame/game.ts';
import { reachOf, submission } from '../../src/games/wargame/planning/index.ts';
import { faultsOf } from '../../src/games/wargame/rules/referee/refuse.ts';
import { column, KEY, meleeWith, scenarioWith } from './wargame.ts';

const kind = (id, attack, defence, more) => ({
  id,
  name: id,
  attack,
  defence,
  movement: 4,
  sight: 2,
  ...more,
});

/** A `militia` has one step, a `gun` reaches two hexes, and a `general` takes no room and commands within two. */
export const KINDS = [
  kind('infantry', 4, 4),
  kind('cavalry', 3, 2, { movement: 6, sight: 3 }),
  kind('militia', 2, 2, { steps: 1 }),
  kind('artillery', 6, 2, { movement: 3, range: 2 }),
];
export const GENERAL = kind('general', 0, 1, {
  steps: 1,
  zone: false,
  size: 0,
  leader: { range: 2, shift: 1 },
});

/** `move 0, fight 0, score` gives phases: an activity, and a seat unless it is every side's. */
export const phases = (text) =>
  text
    .split(', ')
    .map((words) => words.split(' '))
    .map(([activity, side]) => ({ activity, side: side === undefined ? null : Number(side) }));

export const areas = (hexesById) =>
  Object.entries(hexesById).map(([id, hexes]) => ({ id, name: id, hexes: hexes.split(' ') }));

/** A combat table whose one result is this outcome. */
export const onlyOutcome = (outcome, more) => ({
  combat: { columns: ['1:1'], results: ['Z'], outcomes: [{ letter: 'Z', name: 'Zed', ...outcome }], ...more },
});

/** `changes` are further fields of units, by id. */
export function classicScenario(armies, rules = {}, { changes = {}, ...options } = {}) {
  const scenario = scenarioWith(armies, { ...options, rules: { kinds: KINDS, fog: false, ...rules } });
  return { ...scenario, units: scenario.units.map((unit) => ({ ...unit, ...changes[unit.id] })) };
}

export const classicWar = (...parts) => new Play(game, { key: KEY, scenario: classicScenario(...parts) });

/** Sends an input, and throws if it is refused. */
export function must(play, seat, input) {
  const refusal = play.send(seat, input);
  if (refusal) throw new Error(refusal);
  return play;
}

export const answerOf = ({ game: id, phase }, option) => ({ type: 'answer', game: id, phase, ...option });
export const answer = (play, seat, option) => must(play, seat, answerOf(play.scene(seat), option));

/** Three sides with every mechanic at once. */
export function everythingWith(rules = {}) {
  const scenario = meleeWith(
    {
      kinds: [...KINDS.with(0, { ...KINDS[0], reduced: [{ attack: 1, defence: 3 }] }), GENERAL],
      phases: [
        { side: null, activity: 'deploy' },
        ...phases('replace 0, rail 0, move 0, fight 0'),
        { side: 0, activity: 'move', kinds: ['cavalry'], turns: [1, 3] },
        ...phases('move 1, fight 1, score 1, orders'),
      ],
      areas: areas({
        north: '0101 0102 0202 0302 0201 0301 0303',
        east: '0601 0602 0502 0503 0303',
        south: column(3, 5, 7).join(' '),
      }),
      stacking: { limit: 2, pass: true },
      shifts: { terrain: { hills: 1 }, forest: 1, town: 1, river: 1, add: true },
      losses: 'owner',
      retreat: { by: 'attacker' },
      advance: 'choice',
      supply: {
        sources: [
          { side: 0, area: 'north' },
          { side: 1, area: 'east' },
        ],
        range: 3,
        attack: 0.5,
        movement: 0.5,
      },
      command: { sides: [0], attack: 0.75, defence: 0.75 },
      weather: [{ name: 'Mud', turns: [2], movement: 0, attack: 0.5 }],
      replacements: [{ side: 0, steps: [1, 2], area: 'north' }],
      exits: [{ side: 1, area: 'south', points: 2 }],
      victory: { perStep: 1, suddenDeath: null, breaks: [{ side: 2, steps: 6 }] },
      combat: {
        columns: ['1:2', '1:1', '2:1'],
        results: ['BAR', 'AXF', 'NRL', 'ZZE'],
        outcomes: [
          { letter: 'B', name: 'Back', attacker: { retreats: 1 } },
          { letter: 'F', name: 'Flight', defender: { retreats: 2 } },
          { letter: 'Z', name: 'Exchange', defender: { loses: 1 }, exchange: true },
        ],
        compulsory: true,
        severalHexes: true,
      },
      ...rules,
    },
    { turns: 4 },
  );
  const areaOf = ({ side }) => (side < 2 ? { area: ['north', 'east'][side] } : {});
  const general = { id: 199, side: 0, kind: 'general', hex: '0302' };
  const units = scenario.units.map((unit) => ({
    ...unit,
    ...areaOf(unit),
    ...(unit.id === 201 && { own: { attack: 7, movement: 2 } }),
  }));
  return { ...scenario, units: [...units, general] };
}

/** Any legal input for an awaited side, from its scene alone. */
export function anyInput(scene, below) {
  if (scene.standing && below(4) === 0)
    return { type: 'standing', ask: below(4) > 0, losses: oneOf(['weakest', 'strongest'], below) };
  if (scene.choice)
    return below(8) === 0 ? { type: 'timeout' } : answerOf(scene, oneOf(scene.choice.options, below));
  const anyHex = () => `0${below(8)}0${below(8)}`;
  const target = () =>
    oneOf([anyHex(), ...scene.units.filter(({ side }) => side !== scene.seat).map(({ hex }) => hex)], below);
  const orders = [];
  for (const { id: unit } of [
    ...scene.units.filter(({ side }) => side === scene.seat),
    ...(scene.fallen ?? []),
  ]) {
    const routes = [...reachOf(scene, unit, orders).values()];
    const tries = Array.from({ length: 6 }, () => {
      const { path, rail } = routes[below(routes.length + 1)] ?? {};
      const march = path ? { path, rail } : {};
      const place = oneOf(scene.rules.areas?.flatMap(({ hexes }) => hexes) ?? [anyHex()], below);
      const deeds = [
        { ...march, attack: target() },
        { attack: target(), also: [target()] },
        { ...march, exit: true },
        march,
        { place },
        { restore: true },
      ];
      return { unit, ...oneOf(deeds, below) };
    });
    const order = tries.find(
      (each) => Object.keys(each).length > 1 && faultsOf(scene, [...orders, each]).length === 0,
    );
    if (order) orders.push(order);
  }
  return submission(scene, orders);
}
