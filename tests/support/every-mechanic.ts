import { column, scenarioWith } from './wargame.ts';

const kind = (id, attack, defence, movement, more = {}) => {
  return {
    id,
    name: id,
    emblem: 'infantry',
    attack,
    defence,
    movement,
    sight: 2,
    steps: 2,
    zone: true,
    ...more,
  };
};
const fate = (loses, retreats = 0) => ({ loses, retreats });

/** Every classic mechanic at once, for two sides. The scenario must have the areas `home-0` and `home-1`. */
export function everyMechanic() {
  const half = { attack: 0.5, defence: 1, movement: 0.5 };
  return {
    kinds: [
      kind('infantry', 4, 4, 4),
      kind('cavalry', 3, 2, 6),
      kind('artillery', 6, 2, 3, { range: 2 }),
      kind('leader', 0, 1, 6, { steps: 1, size: 0, zone: false, leader: { range: 4, shift: 1 } }),
    ],
    phases: [0, 1].flatMap((side) => [
      { side, activity: 'deploy', turns: [1] },
      { side, activity: 'replace' },
      { side, activity: 'rail' },
      { side, activity: 'move' },
      { side, activity: 'fight' },
      { side, activity: 'move', kinds: ['cavalry'] },
      { side, activity: 'score' },
    ]),
    stacking: { limit: 2, pass: true },
    shifts: { forest: 1, town: 1, river: 1, add: true },
    zones: { stop: true, lock: true, blockRetreat: true, hold: true },
    combat: {
      columns: ['1:2', '1:1', '2:1', '3:1', '4:1'],
      results: ['ABBXR', 'ABRRL', 'BNRRL', 'BRXLL', 'NRLLE', 'RXLEE'],
      outcomes: [
        { letter: 'B', name: 'Thrown back', attacker: fate(0, 1), defender: fate(0), exchange: false },
        { letter: 'X', name: 'Exchange', attacker: fate(0), defender: fate(1, 2), exchange: true },
      ],
      compulsory: true,
      severalHexes: true,
    },
    losses: 'owner',
    retreat: { by: 'owner', blocked: 'all' },
    advance: 'choice',
    supply: { ...half, sources: [0, 1].map((side) => ({ side, area: `home-${side}` })), range: null },
    command: { ...half, sides: [0, 1] },
    weather: [{ ...half, name: 'Mud', turns: [3] }],
    replacements: [0, 1].map((side) => ({ side, steps: [2], area: `home-${side}` })),
    exits: [{ side: 0, area: 'home-1', points: 2, wins: null }],
  };
}

/** A small battle with every mechanic, but for those that `rules` replace. */
export function classicWith(rules = {}, options = {}) {
  const scenario = scenarioWith(
    [
      '0002 infantry; 0103 infantry; 0104 infantry; 0105 cavalry; 0106 cavalry; 0004 artillery; 0004 leader',
      '0902 infantry; 0803 infantry; 0804 infantry; 0805 cavalry; 0806 cavalry; 0904 artillery; 0904 leader',
    ],
    {
      size: 10,
      turns: 6,
      hexes: { '0404': 'town', '0506': 'town', '0502': 'forest', '0407': 'hills' },
      rivers: ['0403 0503'],
      railways: ['0104 0204 0304 0404'],
      objectives: [
        { hex: '0404', points: 3 },
        { hex: '0506', points: 3 },
      ],
      rules: {
        ...everyMechanic(),
        areas: [0, 9].map((x, side) => ({ id: `home-${side}`, name: 'Home', hexes: column(x, 0, 9) })),
        victory: { perStep: 1, suddenDeath: null, breaks: [0, 1].map((side) => ({ side, steps: 9 })) },
        ...rules,
      },
      ...options,
    },
  );
  const deploys = ({ id }) =>
    id % 100 === 1 && (rules.phases ?? everyMechanic().phases).some(({ activity }) => activity === 'deploy');
  const units = scenario.units.map((unit) => (deploys(unit) ? { ...unit, area: `home-${unit.side}` } : unit));
  return { ...scenario, units };
}
