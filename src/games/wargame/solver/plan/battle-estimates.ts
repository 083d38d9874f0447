// What a battle should bring, in points, by the scenario's own table.
import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import type { Forces, Piece } from '../../rules/board/forces.ts';
import { type Ground, IMPASSABLE } from '../../rules/board/ground.ts';
import { factored, type Handicaps } from '../../rules/armies/handicaps.ts';
import type { Outcome, Strength } from '../../rules/mechanics.ts';
import { type Attacker, columnOf, resultsOf, shiftedColumn, strengthOf } from '../../rules/combat/odds.ts';
import { outcomeOf } from '../../rules/combat/outcomes.ts';
import { shiftsAt, totalShift } from '../../rules/combat/shifts.ts';
import { hasRoom } from '../../rules/board/stacking.ts';
import type { Appraisal } from './appraisal.ts';

/** One side's units in a battle, without guns afar. */
export class Party {
  units = 0;
  steps = 0;
  /** In points: all those steps, and the cheapest of them. */
  worth = 0;
  cheapest = Infinity;
  /** On the counters. */
  strength = 0;
  /** It has nowhere to retreat to. */
  trapped = false;

  add(steps: number, strength: number, stepWorth: number): this {
    this.units++;
    this.steps += steps;
    this.worth += steps * stepWorth;
    this.cheapest = Math.min(this.cheapest, stepWorth);
    this.strength += strength;
    return this;
  }
}

type Chance = { readonly outcome: Outcome; readonly chance: number };

export class BattleEstimates {
  readonly #ground: Ground;
  readonly #appraisal: Appraisal;
  readonly #handicaps: Handicaps;
  /** By column. */
  readonly #chances: readonly (readonly Chance[])[];
  /** By unit's id. */
  readonly #strengths = new Map<number, Strength>();
  readonly #shifts = new Map<number, number>();

  constructor(ground: Ground, appraisal: Appraisal, handicaps: Handicaps) {
    [this.#ground, this.#appraisal, this.#handicaps] = [ground, appraisal, handicaps];
    this.#chances = ground.rules.combat.columns.map((_, column) => {
      const results = resultsOf(ground.rules, column);
      return Array.from(new Set(results), (result) => ({
        outcome: outcomeOf(ground.rules.combat, result),
        chance: results.filter((each) => each === result).length / results.length,
      }));
    });
  }

  /** In hundredths, after its handicaps. */
  strengthOf(piece: Piece): Strength {
    let strength = this.#strengths.get(piece.id);
    if (strength) return strength;
    const { attack, defence } = strengthOf(piece.kind, piece.unit.steps);
    strength = {
      attack: factored(attack, this.#handicaps(piece, 'attack')),
      defence: factored(defence, this.#handicaps(piece, 'defence')),
    };
    this.#strengths.set(piece.id, strength);
    return strength;
  }

  attackOf(piece: Piece, exit: number): number {
    return (this.strengthOf(piece).attack * (exit === NOWHERE ? 100 : this.#ground.attackFactor(exit))) / 100;
  }

  /** The columns by which a hex's own ground moves an attack on it. */
  shiftAt(hex: number): number {
    if (!this.#ground.rules.shifts) return 0;
    if (!this.#shifts.has(hex)) this.#shifts.set(hex, totalShift(shiftsAt(this.#ground, hex, [])));
    return this.#shifts.get(hex)!;
  }

  column(attack: number, defence: number, attackers: number, shift: number): number {
    const { combat } = this.#ground.rules;
    return shiftedColumn(combat, columnOf(combat, attack, defence, attackers), shift);
  }

  /** For the attacker. `forces` has the defenders, and whoever else bars their retreat. */
  gainOf(forces: Forces, attackers: readonly Attacker[], hexes: readonly number[]): number {
    const ground = this.#ground;
    const { stepOf, prizeAt } = this.#appraisal;
    const [attacking, defending] = [new Party(), new Party()];
    let [attack, defence, leading, opposing, shift, prize] = [0, 0, 0, 0, Infinity, 0];
    let isOverWater = ground.rules.shifts !== undefined;
    for (const { piece, from, exit } of attackers) {
      attack += this.attackOf(piece, exit);
      if (exit === NOWHERE) continue;
      attacking.add(piece.unit.steps, this.strengthOf(piece).attack, stepOf(piece));
      isOverWater &&= ground.waterAt(exit) !== undefined;
      leading = Math.max(leading, piece.kind.leader?.shift ?? 0);
      for (let friend = forces.at[from]; friend?.side === piece.side; friend = friend.under)
        leading = Math.max(leading, friend.kind.leader?.shift ?? 0);
    }
    for (const hex of hexes) {
      for (let piece = forces.at[hex]; piece; piece = piece.under) {
        const strength = this.strengthOf(piece).defence;
        defence += (strength * ground.shelter[hex]!) / 100;
        defending.add(piece.unit.steps, strength, stepOf(piece));
        opposing = Math.max(opposing, piece.kind.leader?.shift ?? 0);
      }
      const exits = isOverWater
        ? attackers.flatMap(({ exit }) => (exit === NOWHERE ? [] : [exit]))
        : undefined;
      shift = Math.min(shift, exits ? totalShift(shiftsAt(ground, hex, exits)) : this.shiftAt(hex));
      prize += prizeAt(hex) * (attacking.units > 0 ? 1 : 0.5);
    }
    defending.trapped = isTrapped(forces, forces.at[hexes[0]!]!, attackers);
    const column = this.column(attack, defence, attackers.length, shift + leading - opposing);
    return this.gainIn(column, attacking, defending, prize);
  }

  /** For the attacker. `prize` is what it gains if the defender's hex is left empty. */
  gainIn(column: number, attacking: Party, defending: Party, prize: number): number {
    const { retreat, losses } = this.#ground.rules;
    const blocked = retreat?.blocked === 'all' ? defending.steps : defending.units;
    const repulse = this.#appraisal.repulse;
    let gain = 0;
    for (const { outcome, chance } of this.#chances[column]!) {
      const { attacker, defender } = outcome;
      const retreats = defender.retreats > 0;
      const hit = defender.loses === 'all' ? defending.steps : Math.min(defending.steps, defender.loses);
      const taken = Math.min(defending.steps, hit + (retreats && defending.trapped ? blocked : 0));
      let lost = attacker.loses === 'all' ? attacking.steps : attacker.loses;
      if (outcome.exchange && attacking.strength > 0)
        lost += Math.ceil(
          ((hit / defending.steps) * defending.strength * attacking.steps) / attacking.strength,
        );
      const isCleared = taken === defending.steps || (retreats && !defending.trapped);
      gain +=
        chance *
        (costOf(defending, taken, losses) -
          costOf(attacking, lost, losses) +
          (isCleared ? prize : 0) -
          (attacker.retreats > 0 && attacking.units > 0 ? repulse : 0));
    }
    return gain;
  }
}

/** An owner who chooses gives up the cheapest step first. */
function costOf({ steps, worth, cheapest }: Party, lost: number, losses: 'owner' | undefined): number {
  if (lost >= steps) return worth;
  return lost === 1 && losses ? cheapest : (lost * worth) / steps;
}

/** Whether it would have no first hex to retreat to, with the attackers in their places. */
function isTrapped(forces: Forces, piece: Piece, attackers: readonly Attacker[]): boolean {
  const { ground } = forces;
  const { zones, stacking } = ground.rules;
  const costs = ground.costs(piece.kind);
  for (let exit = 6 * piece.hex; exit < 6 * piece.hex + 6 && piece.kind.movement > 0; exit++) {
    const refuge = ground.beyond[exit]!;
    if (costs[exit] === IMPASSABLE) continue;
    if (stacking?.pass ? forces.enemyAt(refuge, piece.side) : !hasRoom(forces, refuge, piece)) continue;
    const covers = ({ from, piece: { kind } }: Attacker): boolean =>
      from === refuge || (zones.blockRetreat && kind.zone && ground.open[ground.exit(from, refuge)] === 1);
    if (!attackers.some(covers) && !(zones.blockRetreat && forces.inEnemyZone(refuge, piece.side)))
      return false;
  }
  return true;
}
