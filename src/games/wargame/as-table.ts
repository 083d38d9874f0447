// A scenario as a level of the free table, in the format of docs/table-designer.md. Its rule book becomes charts.
import type { Json } from '../../core/json.ts';
import { translated, t } from '../../core/language.ts';
import { listed, sentences, trimmedName, withCommas } from '../../core/words.ts';
import { boundsOfSize, boxOf } from '../../kits/hex/index.ts';
import type { CounterFace } from '../../maps/counters/portable/face.ts';
import { lookupOf } from '../../maps/frozen/lookup.ts';
import type { FrozenMap } from '../../maps/frozen/portable/frozen-map.ts';
import { type Chapter, chapter, dateName } from './rule-book/chapter.ts';
import { ruleBookOf } from './rule-book/index.ts';
import { groundOf } from './rules/board/ground.ts';
import type { Area } from './rules/mechanics.ts';
import { strengthOf } from './rules/combat/odds.ts';
import { type Kind, type Placement, type Scenario, shownSides } from './rules/scenario.ts';

/** Millimetres. */
const [HEX, BOX] = [19, 24];
const BOXES_IN_ROW = 12;
/** A table has room for so many kinds. Past that, units share their counters and wear their names as labels. */
const MOST_NAMED = 4000;
/** What a table's chart holds: characters of text, and rows under its headings. */
const CHART = { text: 20_000, rows: 199 };
/** For areas. Blue would look like a river, and green like a forest. */
const TINTS = [
  [t('orange'), '#d9822b'],
  [t('purple'), '#8a55c0'],
  [t('pink'), '#e0609a'],
  [t('yellow'), '#d6c21e'],
  [t('grey'), '#70747c'],
] as const;
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMN';
const NOBODY = '#d9cfb8';

export function tableOf(scenario: Scenario): Json {
  const { dates, units, objectives, rules, source } = scenario;
  const [name, briefing] = [translated(scenario.name), translated(scenario.briefing)];
  const sides = shownSides(scenario).map((side, seat) => ({
    id: `side-${seat + 1}`,
    name: translated(side.name),
    colour: side.colour,
  }));
  const turns = Array.from({ length: scenario.turns }, (_, turn) => dateName(trimmedName(dates[turn] ?? '')));
  const kinds = new Map<string, Json & { id: string }>();
  const kindFor = (key: string, make: () => Record<string, Json>): string =>
    (kinds.get(key) ?? kinds.set(key, { id: `kind-${kinds.size + 1}`, ...make() }).get(key)!).id;

  // Between two sides, one flip changes an objective's holder.
  const holders = [
    ...sides.map(({ colour }) => colour),
    ...(objectives.some(({ owner }) => owner === null) ? [NOBODY] : []),
  ];
  const prizes = objectives.map(({ hex, points, owner }) => ({
    kind: kindFor(`objective ${points}`, () => ({
      name: t('Objective worth {points, plural, one {# point} other {# points}}', { points }),
      group: t('Objectives'),
      faces: holders.map((colour) => ({
        colour,
        symbol: 'star',
        figures: String(points),
      })),
    })),
    place: placeOf(scenario, hex),
    face: owner ?? sides.length,
  }));

  const isNamed = units.length <= MOST_NAMED;
  const forces = units
    .toSorted((a, b) => a.side - b.side)
    .map((unit) => {
      const [kind, side] = [groundOf(scenario).kindOf(unit), sides[unit.side]!];
      const [own, { turn = 1 }] = [translated(trimmedName(unit.name ?? '')), unit];
      const [printed, number] = isNamed ? [own, String(unit.id)] : ['', ''];
      const faces = facesOf(kind, side.colour, printed, number);
      return {
        kind: kindFor(JSON.stringify([unit.side, unit.kind, faces]), () => ({
          name: printed || `${translated(trimmedName(kind.name)) || kind.id} ${number}`.trim(),
          side: side.id,
          faces,
        })),
        place: turn > 1 ? boxOfTurn(turn) : placeOf(scenario, unit.hex),
        face: kind.steps - (unit.steps ?? kind.steps),
        ...labelOf(scenario, unit, own === printed ? '' : own),
        // With no referee to judge what is in sight, fog can hide only what each unit is.
        ...(rules.fog && { cover: 'masked' }),
      };
    });
  const marker = kindFor('turn', () => ({
    name: t('Turn marker'),
    faces: [{ symbol: 'hourglass', name: t('Turn') }],
  }));

  const book = [chapter(t('Briefing'), [briefing]), keyOf(scenario, isNamed), ...ruleBookOf(scenario)];
  return {
    name,
    about: briefing,
    sides,
    turns,
    boards: [
      {
        type: 'map',
        id: 'map',
        name: t('Map'),
        hexSize: HEX,
        map: withAreas(scenario),
        ...(source && { source }),
      },
      {
        type: 'track',
        id: 'turns',
        name: t('Turns'),
        boxSize: BOX,
        columns: BOXES_IN_ROW,
        boxes: turns.map((date, at) => date || t('Turn {turn}', { turn: at + 1 })),
      },
      { type: 'tray', id: 'losses', name: t('Losses'), width: 8 * BOX, height: 3 * BOX },
    ],
    charts: book.flatMap(chartsOf).map((chart, at) => ({ id: `chart-${at + 1}`, ...chart })),
    kinds: [...kinds.values()],
    dice: [{ id: 'die', name: t('Die'), faces: Math.max(2, rules.combat.results.length) }],
    setups: [
      {
        id: 'start',
        name: t('Start'),
        pieces: [...prizes, ...forces, { kind: marker, place: boxOfTurn(1) }],
      },
    ],
  };
}

/** Areas are tinted as realms, on a map that has none of its own. No two realms may share a name. */
function tintedAreas({ map, rules: { areas = [] } }: Scenario): Area[] {
  const isFirst = (name: string, at: number): boolean => areas.findIndex((area) => area.name === name) === at;
  return map.realms?.length
    ? []
    : areas.filter(({ name, hexes }, at) => hexes.length > 0 && isFirst(name, at));
}

/** Where they overlap, the smaller shows. */
function withAreas(scenario: Scenario): FrozenMap {
  const [{ map }, shown] = [scenario, tintedAreas(scenario)];
  if (shown.length === 0) return map;
  const realms = shown.map(({ name }, at) => ({
    letter: LETTERS[at]!,
    name: translated(name),
    colour: TINTS[at % TINTS.length]![1],
  }));
  const grid = Array.from({ length: map.rows }, () => Array.from({ length: map.columns }, () => '.'));
  for (const area of shown.toSorted((a, b) => b.hexes.length - a.hexes.length))
    for (const { x, y } of area.hexes.map((hex) => lookupOf(map).hexOf(hex)))
      grid[y]![x] = LETTERS[shown.indexOf(area)]!;
  return { ...map, realms, realm: grid.map((row) => row.join('')) };
}

/** A chapter's text, in as many parts as it needs, and then each of its tables. */
function chartsOf({ title, text, charts }: Chapter): Record<string, Json>[] {
  const parts: string[] = [];
  for (const passage of text.flatMap((each) =>
    typeof each === 'string' ? [each] : each.map((item, at) => `${at + 1}. ${item}`),
  )) {
    const longer = `${parts.at(-1)}\n\n${passage}`;
    if (parts.length > 0 && longer.length <= CHART.text) parts[parts.length - 1] = longer;
    else parts.push(passage.slice(0, CHART.text));
  }
  return [
    ...parts.map((part, at) => ({ name: at === 0 ? title : t('{title}, continued', { title }), text: part })),
    ...charts.map(({ caption, heads, rows }) => ({
      name: caption,
      rows: [heads, ...rows.slice(0, CHART.rows)].map((row) => row.map((cell) => String(cell).slice(0, 200))),
    })),
  ];
}

/** What is printed on the counters, and how they are laid out. */
function keyOf(scenario: Scenario, isNamed: boolean): Chapter {
  const { rules, units, objectives } = scenario;
  const tints = tintedAreas(scenario).map(({ name }, at) =>
    t('“{name}” is {colour}', { name: translated(name), colour: TINTS[at % TINTS.length]![0] }),
  );
  return chapter(t('The counters'), [
    sentences(
      isNamed && t('A unit’s number is to the left of its symbol.'),
      rules.kinds.some(({ range }) => range) && t('To the right, R2 is a range of 2 hexes.'),
      rules.kinds.some(({ leader }) => leader) && t('To the right, L3 is a leader with a range of 3 hexes.'),
      rules.kinds.some(({ steps }) => steps > 1) &&
        t('Turn a counter to its next face when it loses a step.'),
      objectives.length > 0 && t('A star marks each objective, with its points, in its holder’s colour.'),
    ),
    sentences(
      units.some(({ turn = 1 }) => turn > 1) &&
        t('Reinforcements wait on the turn track, and their labels give their hexes.'),
      units.some(({ area }) => area) && t('A unit that has an area is labelled with the area’s name.'),
      tints.length > 0 && t('On the map, {tints}.', { tints: listed(tints) }),
    ),
  ]);
}

/** A face for each step, from full strength down. */
function facesOf(kind: Kind, colour: string, name: string, number: string): CounterFace[] {
  const reach = [kind.range && `R${kind.range}`, kind.leader && `L${kind.leader.range}`]
    .filter(Boolean)
    .join(' ');
  return Array.from({ length: kind.steps }, (_, lost) => {
    const { attack, defence } = strengthOf(kind, kind.steps - lost);
    return {
      colour,
      symbol: kind.emblem,
      figures: `${attack}-${defence}-${kind.movement}`,
      ...(name && { name }),
      ...(number && { left: number }),
      ...(reach && { right: reach }),
      ...(lost > 0 && { reduced: true }),
    };
  });
}

/** A reinforcement waits on the turn track, and says where it comes on. */
function labelOf({ rules }: Scenario, { turn = 1, hex, area }: Placement, name: string): { label?: string } {
  const within = trimmedName(rules.areas?.find(({ id }) => id === area)?.name ?? '');
  const label = withCommas([name, turn > 1 && t('to {hex}', { hex }), translated(within)]);
  return label ? { label: label.slice(0, 60) } : {};
}

function placeOf({ map }: Scenario, hex: string): Json {
  const centre = lookupOf(map).pointOf(hex);
  const plane = boxOf(map.layout, boundsOfSize(map.columns, map.rows));
  // A table rounds as this does, so a unit that comes back to its hex stacks with what it left there.
  const mm = (length: number): number => Math.round((length * HEX + 1e-7) * 10) / 10;
  return { board: 'map', x: mm(centre.x - plane.x), y: mm(centre.y - plane.y) };
}

function boxOfTurn(turn: number): Json {
  return {
    board: 'turns',
    x: (((turn - 1) % BOXES_IN_ROW) + 0.5) * BOX,
    y: (Math.floor((turn - 1) / BOXES_IN_ROW) + 0.5) * BOX,
  };
}
