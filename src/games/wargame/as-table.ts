// A scenario as a level of the free table, in the format of docs/table.md. Its rules become charts.
import type { Json } from '../../core/json.ts';
import { counted, trimmedName } from '../../core/words.ts';
import { boundsOfSize, boxOf, centreOf } from '../../kits/hex/index.ts';
import type { CounterFace } from '../../maps/counters/portable/face.ts';
import { chartsOf, termsOf } from './charts.ts';
import { strengthOf } from './rules/odds.ts';
import { type Kind, type Placement, type Scenario, shownSides } from './rules/scenario.ts';

/** Millimetres. */
const [HEX, BOX] = [19, 24];
const BOXES_IN_ROW = 12;
/** A table has room for so many kinds. Past that, units share their counters and wear their names as labels. */
const MOST_NAMED = 4000;
const NOBODY = '#d9cfb8';

export function tableOf(scenario: Scenario): Json {
  const { name, briefing, dates, units, objectives, rules, map, source } = scenario;
  const sides = shownSides(scenario).map((side, seat) => ({
    id: `side-${seat + 1}`,
    name: side.name,
    colour: side.colour,
  }));
  const turns = Array.from({ length: scenario.turns }, (_, turn) => trimmedName(dates[turn] ?? ''));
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
      name: `Objective worth ${counted(points, 'point')}`,
      group: 'Objectives',
      faces: holders.map((colour) => ({
        colour,
        symbol: 'star',
        figures: String(points),
      })),
    })),
    place: placeOf(scenario, hex),
    face: owner ?? sides.length,
  }));

  const forces = units
    .toSorted((a, b) => a.side - b.side)
    .map((unit) => {
      const [kind, side] = [rules.kinds.find(({ id }) => id === unit.kind)!, sides[unit.side]!];
      const [own, { turn = 1 }] = [trimmedName(unit.name ?? ''), unit];
      const printed = units.length <= MOST_NAMED ? own : '';
      return {
        kind: kindFor(JSON.stringify([unit.side, unit.kind, printed]), () => ({
          name: printed || trimmedName(kind.name) || kind.id,
          side: side.id,
          faces: facesOf(kind, side.colour, printed),
        })),
        place: turn > 1 ? boxOfTurn(turn) : placeOf(scenario, unit.hex),
        face: kind.steps - (unit.steps ?? kind.steps),
        ...labelOf(unit, own === printed ? '' : own),
        // With no referee to judge what is in sight, fog can hide only what each unit is.
        ...(rules.fog && { cover: 'masked' }),
      };
    });
  const marker = kindFor('turn', () => ({
    name: 'Turn marker',
    faces: [{ symbol: 'hourglass', name: 'Turn' }],
  }));

  const unitRows = rules.kinds.map((kind) => [
    kind.name,
    kind.attack,
    kind.defence,
    kind.movement,
    kind.sight,
    kind.steps,
  ]);
  const charts = [
    { caption: 'Units', heads: ['Kind', 'Attack', 'Defence', 'Move', 'Sight', 'Steps'], rows: unitRows },
    ...chartsOf(scenario),
  ];
  return {
    name,
    about: briefing,
    sides,
    turns,
    boards: [
      { type: 'map', id: 'map', name: 'Map', hexSize: HEX, map, ...(source && { source }) },
      {
        type: 'track',
        id: 'turns',
        name: 'Turns',
        boxSize: BOX,
        columns: BOXES_IN_ROW,
        boxes: turns.map((date, at) => date || `Turn ${at + 1}`),
      },
      { type: 'tray', id: 'losses', name: 'Losses', width: 8 * BOX, height: 3 * BOX },
    ],
    charts: [
      { id: 'briefing', name: 'Briefing', text: [briefing, termsOf(scenario)].filter(Boolean).join('\n\n') },
      ...charts.map(({ caption, heads, rows }) => ({
        id: caption.toLowerCase(),
        name: caption,
        rows: [heads, ...rows.slice(0, 199)].map((row) => row.map(String)),
      })),
    ],
    kinds: [...kinds.values()],
    dice: [{ id: 'die', name: 'Die', faces: Math.max(2, rules.combat.results.length) }],
    setups: [
      { id: 'start', name: 'Start', pieces: [...prizes, ...forces, { kind: marker, place: boxOfTurn(1) }] },
    ],
  };
}

/** A face for each step, from full strength down. */
function facesOf(kind: Kind, colour: string, name: string): CounterFace[] {
  return Array.from({ length: kind.steps }, (_, lost) => {
    const { attack, defence } = strengthOf(kind, kind.steps - lost);
    return {
      colour,
      symbol: kind.emblem,
      figures: `${attack}-${defence}-${kind.movement}`,
      ...(name && { name }),
      ...(lost > 0 && { reduced: true }),
    };
  });
}

/** A reinforcement waits on the turn track, and says where it comes on. */
function labelOf({ turn = 1, hex }: Placement, name: string): { label?: string } {
  const label = [name, turn > 1 && `to ${hex}`].filter(Boolean).join(', ');
  return label ? { label } : {};
}

function placeOf({ map }: Scenario, hex: string): Json {
  const half = hex.length / 2;
  const centre = centreOf(map.layout, { x: Number(hex.slice(0, half)), y: Number(hex.slice(half)) });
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
