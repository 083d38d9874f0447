// What a side can make of its scene: the objectives, the threats to them, and what a step is worth.
import { seededRandom } from '../../../core/random.ts';
import type { Piece } from '../rules/forces.ts';
import { type Ground, IMPASSABLE } from '../rules/ground.ts';
import { strengthOf } from '../rules/odds.ts';
import type { Kind } from '../rules/scenario.ts';
import type { Scene } from '../rules/scene.ts';
import { sightOf } from '../rules/fog.ts';
import { type Timetable, timetableOf } from './marches.ts';
import type { OrderBook } from './order-book.ts';
import { WEIGHTS } from './weights.ts';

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
  /** In points. */
  readonly step: number;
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

export function appraise(scene: Scene, book: OrderBook): Appraisal {
  const { ground } = book.forces;
  const turnsLeft = scene.turns - scene.turn + 1;
  const typical = book.own.reduce((sum, piece) => sum + powerOf(piece), 0) / book.own.length;
  const seen = sightOf(book.forces, scene.seat!);
  const foes = foesOf(scene, book, seen);
  const places = placesOf(scene, book, foes);

  // Fog may hide a unit at any enemy objective, of a kind like the side's own.
  const { kind } = book.own.find((piece) => piece.kind.movement > 0) ?? book.own[0]!;
  const strength = WEIGHTS.lurking * typical;
  const lurking = places
    .filter(({ hex, owner }) => owner !== scene.seat && owner !== null && !seen[hex] && !scene.clear)
    .map(({ hex }) => ({ hex, kind, attack: strength, defence: strength }));
  const suspected = [...foes, ...lurking];
  // Each game has its own leanings, and keeps them, so that the army does not dither.
  const leaning = seededRandom(`${scene.game} ${scene.seat}`);

  const turnsTo = timetableFor(scene, ground);

  const goals = places.map(({ hex, owner, points }): [number, Goal] => {
    const stake = points * (owner === null ? 1 : 2) * (0.85 + leaning(31) / 100);
    if (owner !== scene.seat) {
      const need = 0.7 * typical + WEIGHTS.superiority * defendersOf(ground, hex, suspected);
      return [hex, { hex, held: false, stake, risk: 1, need }];
    }
    const threat = threatTo(turnsTo, hex, suspected, turnsLeft);
    const risk = Math.min(1, WEIGHTS.unease + 1 - Math.exp(-threat / typical));
    return [hex, { hex, held: true, stake, risk, need: Math.max(0.7 * typical, WEIGHTS.garrison * threat) }];
  });

  const points = scene.objectives.reduce((sum, each) => sum + each.points, 0);
  const steps = book.own.reduce((sum, { unit }) => sum + unit.steps, 0);
  const material = (WEIGHTS.material * Math.max(1, points) * turnsLeft) / scene.turns / Math.max(steps, 8);
  const nearness =
    Math.max(...scene.standings.map(({ held }) => held)) / (scene.rules.victory.suddenDeath ?? Infinity);
  const finality = Math.max(WEIGHTS.finality ** (turnsLeft - 1), Math.min(1, nearness) ** 2);
  return {
    foes,
    goals: new Map(goals),
    step: scene.rules.victory.perStep + material,
    turnsLeft,
    finality,
    turnsTo,
  };
}

const timetables = new WeakMap<Ground, Timetable>();

/** Objectives never move, so marches to them over an empty map serve for the whole game. */
function timetableFor({ objectives }: Scene, ground: Ground): Timetable {
  const timetable = timetables.get(ground) ?? timetableOf(ground);
  if (objectives.length > 0) timetables.set(ground, timetable);
  return timetable;
}

function foesOf(scene: Scene, { enemies, forces: { ground } }: OrderBook, seen: Uint8Array): Foe[] {
  const remembered = scene.sightings.map(({ kind: id, hex: at, steps, turn }) => {
    const [kind, hex] = [ground.kind(id), ground.hexOf(at)];
    const { attack, defence } = strengthOf(kind, steps);
    // One that has left a hex in plain view is still somewhere near.
    const weight = kind.movement === 0 ? 1 : WEIGHTS.memory ** (scene.turn - turn + seen[hex]!);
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

function threatTo(turnsTo: Timetable, goal: number, foes: readonly Foe[], turnsLeft: number): number {
  let sum = 0;
  for (const { hex, kind, attack } of foes) {
    const turns = turnsTo(kind, hex, goal);
    if (turns < turnsLeft + 0.5) sum += attack * WEIGHTS.threatFade ** Math.max(0, turns - 1);
  }
  return sum;
}
