import { expect, test } from 'vitest';
import { everythingWith } from '../../../../../../tests/support/classic-wargame.ts';
import { meleeWith } from '../../../../../../tests/support/wargame.ts';
import { seededRandom } from '../../../../../core/random.ts';
import { game } from '../../../game.ts';
import { usedOutcomes } from '../../../rule-book/charts.ts';
import { parseScenario } from '../../../rules/reading/parse.ts';
import { SCENARIOS } from '../../../scenarios/index.ts';
import { PLAYERS, playOut } from '../../../solver/play-out.ts';
import { blankOn } from './edits.ts';
import { idleRules } from './idle-rules.ts';
import { PRESETS, withPreset } from './presets.ts';

const melee = parseScenario(meleeWith());
const named = PRESETS.map((preset) => [preset.name, preset]);
const use = (scenario, preset) => parseScenario(withPreset(scenario, preset));
const [counting, pushing, mud, locked, stacks] = PRESETS.map((preset) => use(melee, preset));
const phasesOf = ({ rules }, seat) =>
  rules.phases
    .filter(({ side }) => side === seat)
    .map(({ activity }) => activity)
    .join(' ');

test.each(named)('“%s” fits any scenario, and keeps its units and objectives', (_, preset) => {
  const blank = parseScenario(blankOn(SCENARIOS.tutorial.map));
  const others = PRESETS.map((other) => use(melee, other));
  for (const scenario of [blank, parseScenario(everythingWith()), ...Object.values(SCENARIOS), ...others]) {
    const { units, objectives } = use(scenario, preset);
    expect(units.map(({ id }) => id)).toEqual(expect.arrayContaining(scenario.units.map(({ id }) => id)));
    expect(objectives).toEqual(scenario.objectives);
  }
  expect(idleRules(use(blank, preset))).toEqual([]);
});

test.each(named)('“%s” is played to the end, with battles, by the computer and at random', (_, preset) => {
  const scenario = use(melee, preset);
  for (const player of [PLAYERS.bot, PLAYERS.random]) {
    const { reports } = playOut(game, scenario, [player, player, PLAYERS.rush], seededRandom(1)).scene(null);
    expect(reports.flatMap(({ battles }) => battles).length).toBeGreaterThan(0);
  }
});

test('between them the presets have each mechanic of the introductory games', () => {
  expect([counting, pushing, mud, locked].map(({ rules }) => rules.combat.by)).toEqual([
    'attackers',
    'difference',
    undefined,
    undefined,
  ]);
  expect(counting.rules).toMatchObject({
    zones: { stop: true, lock: true },
    advance: 'choice',
    victory: { perStep: 0 },
  });
  expect(counting.rules.kinds.map(({ steps }) => steps)).toEqual([1, 1, 1]);

  expect([phasesOf(pushing, 0), phasesOf(pushing, 1)]).toEqual([
    'deploy move fight score',
    'move fight score',
  ]);
  expect(pushing.rules).toMatchObject({
    zones: { hold: true },
    stacking: { pass: true },
    retreat: { by: 'owner' },
    exits: [{ side: 0 }],
  });
  expect(
    usedOutcomes(pushing.rules).filter(({ attacker, defender }) => attacker.loses || defender.loses),
  ).toEqual([]);

  expect([phasesOf(mud, 0), phasesOf(mud, 1)]).toEqual([
    'deploy replace move fight move',
    'deploy replace rail fight move',
  ]);
  expect(mud.rules).toMatchObject({
    zones: { stop: true, lock: false },
    shifts: { terrain: { hills: 1, mountain: 2 }, add: true },
    retreat: { by: 'attacker' },
    supply: { attack: 1, defence: 1, movement: 1 },
    weather: [{ turns: [2], movement: 0 }],
  });
  expect(mud.rules.kinds[0].reduced).toEqual([{ attack: 2, defence: 3 }]);

  expect(locked.rules).toMatchObject({
    combat: { compulsory: true, severalHexes: true },
    exits: [{ wins: 3 }],
  });
  expect(locked.rules.kinds.map(({ range }) => range)).toEqual([undefined, undefined, 2]);
  expect(locked.rules.victory.breaks.map(({ steps }) => steps)).toEqual([3, 3, 2]);

  expect(stacks.rules).toMatchObject({
    stacking: { limit: 3 },
    command: { sides: [0, 1, 2] },
    supply: { attack: 0.5 },
  });
});
