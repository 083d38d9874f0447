import { expect, test } from 'vitest';
import { everythingWith } from '../../../../../../tests/support/classic-wargame.ts';
import { meleeWith, scenarioWith } from '../../../../../../tests/support/wargame.ts';
import { oneOf, seededRandom } from '../../../../../core/random.ts';
import { parseScenario } from '../../../rules/reading/parse.ts';
import { SCENARIOS } from '../../../scenarios/index.ts';
import { withEdge, withoutArea } from './areas.ts';
import {
  withColumnRule,
  withExit,
  withFreeSetUp,
  withoutReplacements,
  withReplacements,
  withSupply,
} from './classic.ts';
import { draftOf, scenarioOf } from './draft.ts';
import { Editor } from './editor.ts';
import { emptied, onMap, withoutKind, withoutSide, withSide } from './edits.ts';
import { problems } from './findings.ts';
import { withField } from './follow-ups.ts';
import { mended } from './mending.ts';
import { turnsText, typedCounts, typedTurns } from './number-lists.ts';

const everything = parseScenario(everythingWith());
const melee = parseScenario(meleeWith());
const keysOf = (path) => path.split('.').map((key) => (/^\d/.test(key) ? Number(key) : key));

/** An editor on a bench that applies its patches. `said` has the notices. */
function editorOf(scenario) {
  const said = [];
  const commit = (patch) =>
    (editor.draft.value = Object.fromEntries(
      Object.entries({ ...editor.draft.value, ...patch }).filter(([, value]) => value !== null),
    ));
  const editor = new Editor(
    { commit, notify: (text) => said.push(text), announce: () => {} },
    draftOf(scenario),
  );
  return Object.assign(editor, { said, type: (path, value) => editor.set(keysOf(path), value, 'The field') });
}

/** On a plain of that size, with the old top left hex at `x`, `y`. */
const recut = (scenario, size, x, y) =>
  onMap(scenario, {
    map: parseScenario(scenarioWith(['0000 infantry', '0101 infantry'], { size })).map,
    shift: { x, y },
  }).scenario;

test.each([['everything', everything], ...Object.entries(SCENARIOS)])(
  '%s is the same after it is opened, mended, and changed and changed back',
  (_, scenario) => {
    const editor = editorOf(scenario);
    expect(editor.type('turns', scenario.turns + 1) && editor.type('turns', scenario.turns)).toBe(true);
    expect(editor.change(onMap(editor.scenario.value, { ...scenario, shift: { x: 0, y: 0 } }).scenario)).toBe(
      true,
    );
    const after = mended(scenarioOf(editor.draft.value, scenario.name));
    const sorted = ({ rules, ...rest }) => ({
      ...rest,
      rules: { ...rules, terrain: rules.terrain.toSorted((a, b) => a.id.localeCompare(b.id)) },
    });
    expect(sorted(after)).toStrictEqual(sorted(scenario));
    expect(JSON.stringify(mended(scenarioOf(draftOf(scenario), scenario.name)))).toBe(
      JSON.stringify(scenario),
    );
    expect(editor.said).toEqual([]);
  },
);

test('any run of removals, additions and recuttings leaves a sound scenario, which the designer keeps whole', () => {
  const below = seededRandom(24);
  const edits = [
    (it) => (it.sides.length > 2 ? withoutSide(it, below(it.sides.length)) : withSide(it)),
    (it) => (it.rules.kinds.length > 1 ? withoutKind(it, oneOf(it.rules.kinds, below).id) : emptied(it)),
    (it) => (it.rules.areas ? withoutArea(it, oneOf(it.rules.areas, below).id) : withSupply(it)),
    (it) =>
      withField({ ...it, units: it.units.filter(({ turn = 1 }) => turn === 1) }, ['turns'], 1 + below(4)),
    (it) => recut(it, 4 + below(6), below(5) - 2, below(5) - 2),
    (it) => withField(it, ['rules', 'kinds', below(it.rules.kinds.length), 'steps'], 1 + below(6)),
    (it) => withoutReplacements(it, 0),
    (it) => withReplacements(withoutReplacements(it, 1), 1),
  ];
  for (let run = 0; run < 40; run++) {
    let scenario = everything;
    for (let step = 0; step < 6; step++) {
      scenario = parseScenario(oneOf(edits, below)(scenario));
      expect(JSON.stringify(scenarioOf(draftOf(scenario), scenario.name))).toBe(JSON.stringify(scenario));
    }
  }
});

test('a side takes its rules with it, and those after it keep theirs', () => {
  const { rules } = parseScenario(withoutSide(everything, 0));
  expect(rules.phases.map(({ activity, side }) => `${activity} ${side}`)).toEqual([
    'deploy null',
    'move 0',
    'fight 0',
    'score 0',
    'orders null',
  ]);
  expect(rules.supply.sources).toEqual([{ side: 0, area: 'east' }]);
  expect(rules.exits).toMatchObject([{ side: 0, area: 'south' }]);
  expect(rules.victory.breaks).toEqual([{ side: 1, steps: 6 }]);
  expect([rules.command, rules.replacements]).toEqual([undefined, undefined]);
});

test('whatever goes with a kind, an area or a turn is told', () => {
  const editor = editorOf({ ...everything, units: everything.units.filter(({ turn }) => !turn) });
  editor.cut(withoutKind(editor.scenario.value, 'general'));
  editor.cut(withoutArea(editor.scenario.value, 'north'));
  editor.type('turns', 1);
  expect(editor.scenario.value.rules.phases[5]).toMatchObject({ kinds: ['cavalry'], turns: [1] });
  editor.cut(withoutKind(editor.scenario.value, 'cavalry'));
  expect(editor.said.map((text) => /away (.*)\. You/.exec(text)[1])).toEqual([
    'command for blue',
    'supply for blue, the return of units for blue and the set-up area of 4 units',
    'the weather “Mud”',
    'a phase',
  ]);
});

test('areas keep their ground when the map is recut, and a rule goes when its area has none left', () => {
  const { rules, units } = parseScenario(recut(everything, 5, -1, -1));
  expect(rules.areas.map(({ hexes }) => hexes.join(' '))).toEqual([
    '0000 0001 0101 0201 0100 0200 0202',
    '0401 0402 0202',
    '0204',
  ]);
  expect(units.find(({ id }) => id === 101)).toMatchObject({ hex: '0000', area: 'north' });
  expect(parseScenario(recut(everything, 5, 0, 0)).rules.exits).toBeUndefined();
});

test.each([
  ['rules.areas.2.hexes', [], '“south” must keep a hex, since it is an exit for red.', 'rules.exits.0.area'],
  ['rules.areas.0.hexes', [], 'it is a source of supply for blue.', 'rules.supply.sources.0.area'],
  ['rules.phases.1', undefined, 'The replacements for blue need a phase.', 'rules.replacements.0'],
  ['rules.phases.0.activity', 'score', 'Phase 1 would begin the game with scoring.', undefined],
  ['rules.phases.5.turns', [9], 'Phase 6 cannot be in turn 9, since the game ends with turn 4.', undefined],
  ['rules.phases.1.side', 1, 'The replacements for blue need a phase.', 'rules.replacements.0'],
  ['rules.kinds.4.leader', undefined, 'Command for blue needs a unit of that side', 'rules.command.sides.0'],
  ['rules.kinds.3.attack', 0, 'artillery cannot have a range with no attack.', 'rules.kinds.3.range'],
  ['rules.kinds.0.size', 3, 'The stack at 0302 would be more than the 2', 'units.14.hex'],
  [
    'rules.combat.outcomes.0',
    undefined,
    'The table still has that result, for a die of 1.',
    'rules.combat.results.0',
  ],
  [
    'rules.combat.outcomes.0.letter',
    'f',
    'Another of your results has that letter.',
    'rules.combat.outcomes.1.letter',
  ],
  ['rules.weather.0.turns', [5], '“Mud” cannot be in turn 5', undefined],
  ['rules.replacements.0.steps', [1000], 'The field should be a whole number from 0 to 999.', undefined],
])('a contradiction from %s is put in words, and leads to its field', (path, value, words, lead) => {
  const editor = editorOf(everything);
  editor.open('tables');
  expect(editor.type(path, value)).toBe(false);
  expect(editor.fault.value.text).toContain(words);
  expect(editor.fault.value.lead?.path.join('.')).toBe(lead);
});

test('a field brings with it what it needs, and leaves no trace when it is put back', () => {
  const editor = editorOf(melee);
  const rules = () => editor.scenario.value.rules;
  const there = {
    'stacking.limit': 3,
    'shifts.terrain.hills': 2,
    'retreat.blocked': 'all',
    'kinds.0.size': 0,
  };
  for (const [path, value] of Object.entries(there)) editor.type(`rules.${path}`, value);
  expect(rules()).toMatchObject({
    stacking: { limit: 3, pass: false },
    shifts: { terrain: { hills: 2 }, add: false },
    retreat: { by: 'rule', blocked: 'all' },
  });
  for (const path of Object.keys(there)) editor.type(`rules.${path}`, undefined);
  expect(rules()).toStrictEqual(melee.rules);

  editor.type('rules.kinds.0.reduced', [{ attack: 1, defence: 3 }]);
  editor.type('rules.kinds.0.steps', 3);
  expect(rules().kinds[0].reduced).toEqual([
    { attack: 1, defence: 3 },
    { attack: 2, defence: 2 },
  ]);
  expect(['difference', 'attackers'].map((by) => withColumnRule(rules().combat, by).columns.join())).toEqual([
    '-2,0,+2,+4,+6',
    '1,2,3,4,5',
  ]);
});

test('a stack is built up to its limit, and any unit can be picked out of it', () => {
  const editor = editorOf(melee);
  const stack = (hex) => editor.unitsAt(hex).map(({ kind }) => kind);
  editor.type('rules.stacking.limit', 2);
  editor.take('unit artillery');
  editor.use('0102');
  editor.use('0102');
  editor.use('0602');
  expect([stack('0102'), stack('0602'), editor.selected.value]).toEqual([
    ['cavalry', 'artillery'],
    ['cavalry'],
    '0602',
  ]);
  editor.carry(editor.unitAt('0102'));
  editor.use('0602');
  expect(editor.said).toEqual([expect.stringContaining('Only one side can start at 0602')]);
  editor.use('0103');
  expect([stack('0102'), stack('0103')]).toEqual([['artillery'], ['cavalry']]);
  editor.move('0102', '0103');
  [editor.selected.value, editor.picked.value] = ['0103', editor.unitsAt('0103')[1].id];
  editor.move('0103', '0203');
  expect([stack('0103'), stack('0203')]).toEqual([['cavalry'], ['artillery']]);
});

test('a side’s own edge is the one behind it, and stops at the shore', () => {
  const duel = parseScenario(
    scenarioWith(['0101 infantry', '0201 infantry'], { size: 3, hexes: { '0002': 'sea' } }),
  );
  expect(withEdge(duel, 0, 'behind')[0].rules.areas).toEqual([
    { id: 'western-edge', name: 'The western edge', hexes: ['0000', '0001', '0102'] },
  ]);
  expect(withExit(duel, 0).rules.exits[0].area).toBe('eastern-edge');
});

test('the problem list names rules that will do nothing', () => {
  const said = (scenario) => problems(draftOf(parseScenario(scenario))).map(({ text }) => text);
  const areas = [{ id: 'camp', name: 'Camp', hexes: ['0101', '0102'] }];
  const camp = { ...melee, rules: { ...melee.rules, areas } };
  expect(said(camp)).toContain('No rule or unit uses “Camp” yet.');
  const free = withFreeSetUp(camp, 'camp', [0]);
  expect(free.rules.phases[0]).toEqual({ side: 0, activity: 'deploy', turns: [1, 2] });
  expect(said(free)).toEqual(said(melee));
  expect(said({ ...free, rules: camp.rules }).join()).toContain('no set-up phase for 2 units');
  const supply = { sources: [{ side: 0, area: 'camp' }], range: 1 };
  expect(said({ ...camp, rules: { ...camp.rules, supply } }).join()).toContain(
    '1 unit would start out of supply',
  );
});

test('turns and counts are read as people write them', () => {
  expect(typedTurns('7; 1, 3 to 5 4')).toEqual([1, 3, 4, 5, 7]);
  expect(turnsText([1, 2, 4, 5, 6, 9])).toBe('1, 2, 4-6, 9');
  expect(['', '0', '5-3', '1-99999999', 'May'].map(typedTurns)).toEqual(Array(5).fill(undefined));
  expect(['3, 0 2', '1.5'].map(typedCounts)).toEqual([[3, 0, 2], undefined]);
});
