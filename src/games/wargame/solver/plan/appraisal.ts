// What a side can make of its scene: the objectives, the threats to them, and what a step is worth.
import { seededRandom } from '../../../../core/random.ts';
import type { Exit } from '../../rules/movement/exits.ts';
import { breakingPoint, scoresByTurn } from '../../rules/referee/victory.ts';
import type { Piece } from '../../rules/board/forces.ts';
import { type Ground, IMPASSABLE } from '../../rules/board/ground.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import type { Kind } from '../../rules/scenario.ts';
import type { Scene } from '../../rules/scene.ts';
import { sightOf } from '../../rules/fog/sight.ts';
import { type Timetable, timetableOf } from './marches.ts';
import type { OrderBook } from './order-book.ts';
import type { Weights } from '../weights.ts';

/** Bounds the maps of marches that are made, in hexes. */
const MOST_SURVEYED = 2_000_000;
const MOST_QUARRIES = 8;

/** An enemy in sight, or one that was, which counts for less. */
type Foe = {
  readonly hex: number;
  readonly kind: Kind;
  readonly attack: number;
  readonly defence: number;
};

/** Somewhere worth marching to. */
export type Goal = {
  readonly hex: number;
  /** That one, or all of an exit's. */
  readonly hexes: readonly number[];
  /** It is the side's own exit, or if it is `held`, an enemy's. */
  readonly exit: boolean;
  readonly held: boolean;
  /** The lead that is at stake there: taking an enemy's objective counts twice. */
  readonly stake: number;
  /** The chance that the stake is in play: 1 unless it is held. */
  readonly risk: number;
  /** The strength that it calls for. */
  readonly need: number;
};

export type Appraisal = {
  readonly foes: readonly Foe[];
  /** By hex. */
  readonly goals: ReadonlyMap<number, Goal>;
  /** In points: a typical step, the part of that which is for its use in the turns to come, and one unit's step. */
  readonly step: number;
  readonly material: number;
  readonly stepOf: (piece: Pick<Piece, 'side' | 'kind'>) => number;
  /** In points: what a side gains by clearing a hex, what attackers lose by falling back, and what a unit earns by leaving. */
  readonly prizeAt: (hex: number) => number;
  readonly repulse: number;
  readonly exitWorth: (exit: Exit) => number;
  /** This one included. */
  readonly turnsLeft: number;
  /** Rises to 1 as the last turn or a sudden death nears, when whatever is taken or lost is so for good. */
  readonly finality: number;
  readonly turnsTo: Timetable;
};

export function powerOf({ kind, unit }: Piece): number {
  const { attack, defence } = strengthOf(kind, unit.steps);
  return (attack + defence) / 2;
}

export function appraise(scene: Scene, book: OrderBook, weights: Weights): Appraisal {
  const { ground } = book.forces;
  const turnsLeft = scene.turns - scene.turn + 1;
  const typical = Math.max(0.5, book.own.reduce((sum, piece) => sum + powerOf(piece), 0) / book.own.length);
  const seen = sightOf(book.forces, scene.seat!);
  const foes = foesOf(scene, book, seen, weights);
  const places = placesOf(scene, book, foes);

  // Fog may hide a unit at any enemy objective, of a kind like the side's own.
  const like = book.own.find((piece) => piece.kind.movement > 0) ?? book.own[0]!;
  const strength = weights.lurking * typical;
  const lurking = places
    .filter(({ hex, owner }) => owner !== scene.seat && owner !== null && !seen[hex] && !scene.clear)
    .map(({ hex }) => ({ hex, kind: like.kind, attack: strength, defence: strength }));
  const suspected = [...foes, ...lurking];
  // Each game has its own leanings, and keeps them, so that the army does not dither.
  const leaning = seededRandom(`${scene.game} ${scene.seat}`);

  const turnsTo = timetableFor(scene, ground);

  const { rules, standings } = scene;
  // Objectives that pay every turn are worth all the turns to come.
  const payments = scoresByTurn(rules, scene.seat!) ? turnsLeft : 1;
  const points = Math.max(1, payments * scene.objectives.reduce((sum, each) => sum + each.points, 0));
  const steps = book.own.reduce((sum, { unit }) => sum + unit.steps, 0);
  const triumph = weights.triumph * (points + (rules.victory.perStep * steps) / 4);
  const exitWorth = ({ side, points: each, wins }: Exit): number => {
    const wanted = (wins ?? Infinity) - (standings[side]!.exited ?? 0);
    return each + (side === scene.seat && wanted > book.own.length ? 0 : triumph / Math.max(1, wanted) ** 2);
  };

  const goalOf = (hexes: readonly number[], held: boolean, worth: number, exit: boolean): [number, Goal] => {
    const hex = hexes[hexes.length >> 1]!;
    const goal = { hex, hexes, exit, held, stake: worth * (0.85 + leaning(31) / 100) };
    if (!held) {
      const need = 0.7 * typical + weights.superiority * defendersOf(ground, hex, suspected);
      return [hex, { ...goal, risk: 1, need: exit ? need + 3 * typical : need }];
    }
    const threat = threatTo(turnsTo, hexes, suspected, turnsLeft, weights);
    const risk = Math.min(1, weights.unease + 1 - Math.exp(-threat / typical));
    return [
      hex,
      { ...goal, risk, need: Math.max(0.7 * typical, weights.garrison * threat * (exit ? 3 : 1)) },
    ];
  };
  const goals = new Map([
    ...(rules.exits ?? []).map((exit) =>
      goalOf(
        hexesOf(ground, exit),
        exit.side !== scene.seat,
        exitWorth(exit) * Math.min(3, exit.wins ?? 3) * (exit.side === scene.seat ? 1 : weights.barring),
        true,
      ),
    ),
    ...places.map(({ hex, owner, points: each }) =>
      goalOf([hex], owner === scene.seat, payments * each * (owner === null ? 1 : 2), false),
    ),
  ]);

  const material = (weights.material * points * turnsLeft) / scene.turns / Math.max(steps, 8);
  const breaking = standings.map(
    ({ lost }, side) => triumph / Math.max(1, (breakingPoint(rules, side) ?? Infinity) - (lost ?? 0)),
  );
  const step = rules.victory.perStep + material + Math.min(...breaking);
  const usual = (typical * book.own.length) / steps;
  const stepOf: Appraisal['stepOf'] = ({ side, kind }) => {
    const quality = kind.leader ? 3 : (kind.attack + kind.defence) / 2 / kind.steps / usual;
    return rules.victory.perStep + breaking[side]! + material * (1 + weights.quality * (quality - 1));
  };

  const nearness = Math.max(...standings.map(({ held }) => held)) / (rules.victory.suddenDeath ?? Infinity);
  const finality = Math.max(
    weights.finality ** (turnsLeft - 1),
    Math.min(1, nearness) ** 2,
    payments > 1 ? 1 / payments : 0,
  );
  // With no advance after combat, a cleared hex has still to be entered.
  const entering = rules.advance !== 'never' ? 1 : turnsLeft > 1 ? 0.5 : 0;
  const prizeAt = (hex: number): number => {
    const goal = goals.get(hex);
    return (
      weights.push * step +
      (goal && !goal.exit ? entering * Math.max(finality, weights.storming) * goal.stake : 0)
    );
  };
  const repulse = weights.push * step;
  return { foes, goals, step, material, stepOf, prizeAt, repulse, exitWorth, turnsLeft, finality, turnsTo };
}

const timetables = new WeakMap<Ground, Timetable>();

const exitHexes = new WeakMap<ReadonlySet<number>, readonly number[]>();

function hexesOf(ground: Ground, { area }: Exit): readonly number[] {
  const hexes = ground.area(area);
  if (!exitHexes.has(hexes)) exitHexes.set(hexes, [...hexes]);
  return exitHexes.get(hexes)!;
}

/** Objectives never move, so marches to them over an empty map serve for the whole game. */
function timetableFor({ objectives }: Scene, ground: Ground): Timetable {
  const timetable = timetables.get(ground) ?? timetableOf(ground);
  if (objectives.length > 0) timetables.set(ground, timetable);
  return timetable;
}

function foesOf(
  scene: Scene,
  { enemies, forces: { ground } }: OrderBook,
  seen: Uint8Array,
  weights: Weights,
): Foe[] {
  const remembered = scene.sightings.map((sighting) => {
    const { steps, turn } = sighting;
    const [kind, hex] = [ground.kindOf(sighting), ground.hexOf(sighting.hex)];
    const { attack, defence } = strengthOf(kind, steps);
    // One that has left a hex in plain view is still somewhere near.
    const weight = kind.movement === 0 ? 1 : weights.memory ** (scene.turn - turn + seen[hex]!);
    return { hex, kind, attack: weight * attack, defence: weight * defence };
  });
  return [
    ...enemies.map(({ hex, kind, unit }) => ({ hex, kind, ...strengthOf(kind, unit.steps) })),
    ...remembered,
  ];
}

type Place = { readonly hex: number; readonly owner: number | null; readonly points: number };

/** The objectives, or on a huge map the best of them. With none, the side hunts its enemies or looks for them. */
function placesOf(scene: Scene, { own, forces: { ground } }: OrderBook, foes: readonly Foe[]): Place[] {
  const ways = new Set(scene.rules.kinds.map(({ costs }) => costs)).size;
  const most = Math.max(2, Math.floor(MOST_SURVEYED / ground.size / ways));
  if (scene.objectives.length > 0) {
    const places = scene.objectives.map(({ hex, owner, points }) => ({
      hex: ground.hexOf(hex),
      owner,
      points,
    }));
    return places.toSorted((a, b) => b.points - a.points).slice(0, most);
  }
  const whim = seededRandom(`${scene.game} ${scene.seat} ${scene.turn >> 2}`);
  const anywhere = Array.from({ length: 50 }, () => whim(ground.size)).filter(
    (hex) => ground.entryCost(own[0]!.kind, hex) !== IMPASSABLE,
  );
  const hexes = foes.length > 0 ? foes.map(({ hex }) => hex) : anywhere;
  return hexes.slice(0, Math.min(most, MOST_QUARRIES)).map((hex) => ({ hex, owner: null, points: 1 }));
}

function defendersOf(ground: Ground, goal: number, foes: readonly Foe[]): number {
  let sum = 0;
  for (const { hex, defence } of foes) {
    const distance = ground.distance(hex, goal);
    if (distance <= 3)
      sum += distance === 0 ? (defence * ground.shelter[hex]!) / 100 : defence / (1 + distance);
  }
  return sum;
}

function threatTo(
  turnsTo: Timetable,
  goal: readonly number[],
  foes: readonly Foe[],
  turnsLeft: number,
  weights: Weights,
): number {
  let sum = 0;
  for (const { hex, kind, attack } of foes) {
    const turns = turnsTo(kind, hex, goal);
    if (turns < turnsLeft + 0.5) sum += attack * weights.threatFade ** Math.max(0, turns - 1);
  }
  return sum;
}
