// A scenario's terms and tables in words, for its briefing and for paper.
import { capitalised, counted } from '../../core/words.ts';
import type { Fate, Outcome } from './rules/mechanics.ts';
import { outcomesOf } from './rules/outcomes.ts';
import type { Effect, Scenario } from './rules/scenario.ts';

/** What a scene and a scenario both have. */
type Terms = Pick<Scenario, 'turns' | 'sides' | 'rules' | 'map'>;
type Row = readonly (string | number)[];
type Chart = { readonly caption: string; readonly heads: Row; readonly rows: readonly Row[] };

/** What a result does, as a sentence without its full stop. */
export function outcomeWords({ attacker, defender, exchange }: Outcome): string {
  const fateOf = ({ loses, retreats }: Fate): string =>
    [
      loses === 'all' ? 'is removed' : loses > 0 && `loses ${loses === 1 ? 'a step' : `${loses} steps`}`,
      loses !== 'all' && retreats > 0 && (retreats === 1 ? 'retreats' : `retreats ${retreats} hexes`),
    ]
      .filter(Boolean)
      .join(' and ');
  const parts = [
    fateOf(defender) && `the defender ${fateOf(defender)}`,
    fateOf(attacker) && `the attacker ${fateOf(attacker)}`,
    exchange && 'the attacker gives up at least as much strength as the defender lost',
  ];
  return capitalised(parts.filter(Boolean).join('; ') || 'nothing happens');
}

export function chartsOf(terms: Terms): Chart[] {
  const { columns, results } = terms.rules.combat;
  const used = outcomesOf(terms.rules.combat).filter(({ letter }) => results.join('').includes(letter));
  return [
    { caption: 'Ground', heads: ['Kind', 'Cost', 'Effect'], rows: groundRows(terms) },
    {
      caption: 'Combat',
      heads: ['Die', ...columns],
      rows: results.map((line, face) => [face + 1, ...line.split('')]),
    },
    {
      caption: 'Results',
      heads: ['Letter', 'Name', 'Effect'],
      rows: used.map((outcome) => [outcome.letter, outcome.name, outcomeWords(outcome)]),
    },
  ];
}

export function termsOf({ turns, sides, rules: { victory, order, advance } }: Terms): string {
  const steps = victory.perStep > 0 ? `, and ${victory.perStep} for each enemy step destroyed` : '';
  return [
    `After ${counted(turns, 'turn')} the most points win: those of the objectives held${steps}.`,
    ...sides.map(({ name, bonus }) => bonus > 0 && `${counted(bonus, 'point')} more for ${name}.`),
    victory.suddenDeath !== null && `Objectives worth ${victory.suddenDeath} win at once.`,
    order === 'alternating' ? 'The sides move one after another.' : 'All sides move at once.',
    advance !== 'never' &&
      `A victor follows into ${advance === 'always' ? 'the hex' : 'an objective'} that it clears.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Only what is on this map. */
function groundRows({ map, rules }: Terms): Row[] {
  const effects = ({ defence, hides }: Pick<Effect, 'defence' | 'hides'>): string =>
    [defence !== 1 && `defence ×${defence}`, hides && 'hides units'].filter(Boolean).join(', ');
  const added = (cost: number | null): string => (cost === null ? 'barred' : `+${cost}`);
  const { cover, river, strait, road, railway, settlements } = rules;
  const rows: (Row | false)[] = [
    ...map.terrains.map(({ id, name }) => {
      const row = rules.terrain.find((each) => each.id === id)!;
      return [name, row.cost ?? 'barred', effects(row)];
    }),
    map.cover.join('').includes('f') && ['Forest', added(cover.forest.cost), effects(cover.forest)],
    map.cover.join('').includes('m') && ['Marsh', added(cover.marsh.cost), effects(cover.marsh)],
    map.rivers.length > 0 && ['River', added(river.cost), `attack ×${river.attack} across it`],
    map.straits.length > 0 && ['Strait', added(strait.cost), `attack ×${strait.attack} across it`],
    map.roads.length > 0 && ['Road', road.cost, 'bridges rivers'],
    map.railways.length > 0 && [
      'Railway',
      '',
      `${counted(railway.trains, 'unit')} a turn, up to ${railway.range} hexes, in their own country`,
    ],
    ...Object.entries(settlements).map(
      ([size, defence]) =>
        defence !== 1 &&
        map.places.some(({ settlement }) => settlement === size) && [
          capitalised(size),
          '',
          `defence ×${defence}`,
        ],
    ),
  ];
  return rows.filter((row) => row !== false);
}
