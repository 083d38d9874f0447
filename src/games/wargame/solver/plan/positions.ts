import { clamp } from '../../../../core/maths.ts';
import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import { engagedWith } from '../../rules/combat/compulsory.ts';
import { exitAt } from '../../rules/movement/exits.ts';
import type { Piece } from '../../rules/board/forces.ts';
import { commandOf } from '../../rules/armies/leaders.ts';
import type { Handicap } from '../../rules/mechanics.ts';
import { CUT_OFF, supplyOf } from '../../rules/armies/supply.ts';
import type { Appraisal, Goal } from './appraisal.ts';
import { type BattleEstimates, Party } from './battle-estimates.ts';
import type { Move, OrderBook } from './order-book.ts';
import type { Weights } from '../weights.ts';

const FARTHEST_DANGER = 4;

type Known = {
  readonly book: OrderBook;
  readonly appraisal: Appraisal;
  readonly missions: ReadonlyMap<Piece, Goal>;
  readonly battles: BattleEstimates;
  readonly stays: ReadonlyMap<string, number>;
  readonly weights: Weights;
};

/** In points: how good it is for a unit to end the phase in a hex, given the tasks in the book so far. */
export class Positions {
  readonly #known: Known;
  readonly #danger: Float32Array;
  /** The last answer of `#followersOf`. */
  #followers: { leader: Piece; tasks: number; places: number[] } | undefined;

  constructor(known: Known) {
    this.#known = known;
    this.#danger = dangerOf(known.book, known.appraisal);
  }

  /** Apart from any battle of its own. */
  worth(piece: Piece, hex: number): number {
    return this.progress(piece, hex) - this.#known.weights.caution * this.#expectedLoss(piece, hex);
  }

  /** After a move that is part of no planned attack. It may leave the map, or have to fight all the same. */
  alone(piece: Piece, move: Move): number {
    const { book, battles, stays } = this.#known;
    const { forces } = book;
    const from = move.way.hex;
    const worth = this.worth(piece, from);
    if (this.leaves(piece, move)) return worth + this.#exitGain(piece, from);
    if (!forces.ground.rules.combat.compulsory || stays.get(piece.kind.id) === 0) return worth;
    const hexes = engagedWith(forces, piece, from);
    if (hexes.length === 0) return worth;
    const attacker = { piece, from, exit: forces.ground.exit(from, hexes[0]!) };
    const fought = forces.ground.rules.combat.severalHexes ? hexes : hexes.slice(0, 1);
    return worth + Math.min(0, battles.gainOf(forces, [attacker], fought));
  }

  leaves(piece: Piece, move: Move): boolean {
    return this.#known.book.canExit(piece, move) && this.#exitGain(piece, move.way.hex) > 0;
  }

  /** Apart from what the enemy may do to it. */
  progress(piece: Piece, hex: number): number {
    const { appraisal, missions, weights } = this.#known;
    const { goals, step, turnsLeft, finality, turnsTo } = appraisal;
    const [mission, goal] = [missions.get(piece), goals.get(hex)];
    let points = 0;
    if (piece.kind.leader) points += step * this.#leadership(piece, hex);
    else if (mission) {
      const turns = turnsTo(piece.kind, hex, mission.hexes);
      const lateness = clamp(turns + weights.margin + 1 - turnsLeft, 0, turns);
      points -= weights.pace * step * turns + weights.haste * mission.stake * mission.risk * lateness;
    }
    if (goal && !goal.exit) {
      const isGarrisoned = this.#companyOf(piece, hex).length > 0;
      const share = Math.max(finality, goal.held ? weights.holding : weights.capture);
      points += share * goal.stake * goal.risk * (isGarrisoned ? weights.doubling : 1);
    }
    return points - step * this.#hardship(piece, hex);
  }

  /** What an enemy gains by ending the phase there. */
  intrusion(hex: number): number {
    const { appraisal, weights } = this.#known;
    const goal = appraisal.goals.get(hex);
    return goal?.held && !goal.exit ? Math.max(appraisal.finality, weights.capture) * goal.stake : 0;
  }

  /** The friends that have been sent to a hex, if the unit can join them. */
  #companyOf(piece: Piece, hex: number): readonly Piece[] {
    const { book } = this.#known;
    const friends = book.friendsAt(hex);
    if (friends.length === 0) return friends;
    return book.roomWith(piece, hex) < 0
      ? []
      : friends.filter((friend) => friend !== piece && !friend.kind.leader && book.tasks.has(friend));
  }

  #exitGain(piece: Piece, hex: number): number {
    const { book, appraisal } = this.#known;
    return (
      appraisal.exitWorth(exitAt(book.forces.ground, piece.side, hex)!) -
      appraisal.material * piece.unit.steps
    );
  }

  #expectedLoss(piece: Piece, hex: number): number {
    const attack = this.#danger[hex]!;
    if (attack === 0) return 0;
    const { book, battles, appraisal } = this.#known;
    const { ground } = book.forces;
    const stack = new Party();
    const join = (each: Piece): Party =>
      stack.add(each.unit.steps, battles.strengthOf(each).defence, appraisal.stepOf(each));
    join(piece).trapped = piece.kind.movement === 0;
    const share = stack.worth;
    for (const friend of this.#companyOf(piece, hex)) join(friend);
    const defence = (stack.strength * ground.shelter[hex]!) / 100;
    const enemy = new Party().add(4, attack, appraisal.step);
    const loss = battles.gainIn(battles.column(attack, defence, 2, battles.shiftAt(hex)), enemy, stack, 0);
    // The second part makes better cover count for something within one column.
    return (Math.max(0, loss) * share) / stack.worth + 0.1 * appraisal.step * Math.min(3, attack / defence);
  }

  /** In steps: being out of supply or command there. */
  #hardship(piece: Piece, hex: number): number {
    const { book, weights } = this.#known;
    const { forces } = book;
    const { supply, command } = forces.ground.rules;
    let steps = 0;
    if (supply && !this.#isSupplied(piece, hex)) steps += weights.supply * severityOf(supply);
    if (command && !piece.kind.leader && commandOf(forces, piece.side)?.[hex] === 0)
      steps += weights.command * severityOf(command);
    return steps;
  }

  /** A line that ends beside the hex will reach it once the unit stands there. */
  #isSupplied({ side }: Piece, hex: number): boolean {
    const { forces } = this.#known.book;
    const lengths = supplyOf(forces, side);
    if (lengths?.[hex] !== CUT_OFF) return true;
    const range = forces.ground.rules.supply!.range ?? Infinity;
    for (let exit = 6 * hex; exit < 6 * hex + 6; exit++) {
      const next = forces.ground.beyond[exit]!;
      if (next !== NOWHERE && lengths[next] !== CUT_OFF && lengths[next]! < range) return true;
    }
    return false;
  }

  /** In steps. A leader keeps near those whom no other commands, and joins an attack that it can sway. */
  #leadership(leader: Piece, hex: number): number {
    const { book, weights } = this.#known;
    const { ground } = book.forces;
    const { range, shift } = leader.kind.leader!;
    const { command } = ground.rules;
    const each = command?.sides.includes(leader.side) ? weights.command * severityOf(command) : 0.01;
    let steps = 0;
    for (const place of this.#followersOf(leader)) {
      const beyond = ground.distance(place, hex) - range;
      steps += beyond <= 0 ? each : (0.5 * each) / beyond;
    }
    const sways = book.friendsAt(hex).some((friend) => {
      const target = book.tasks.get(friend)?.targets?.[0];
      return friend !== leader && target !== undefined && ground.distance(hex, target) === 1;
    });
    return steps + (sways ? weights.leading * shift : 0);
  }

  /** Where the units will be that no leader with a task will command. */
  #followersOf(leader: Piece): number[] {
    const { book } = this.#known;
    if (this.#followers?.leader === leader && this.#followers.tasks === book.tasks.size)
      return this.#followers.places;
    const { ground } = book.forces;
    const others = book.own.filter(
      (each) => each.kind.leader && each !== leader && book.tasks.has(each) && book.placeOf(each) !== NOWHERE,
    );
    const isLed = (hex: number): boolean =>
      others.some((other) => ground.distance(book.placeOf(other), hex) <= other.kind.leader!.range);
    const places = book.own
      .filter(({ kind }) => !kind.leader)
      .map((piece) => book.placeOf(piece))
      .filter((hex) => hex !== NOWHERE && !isLed(hex));
    this.#followers = { leader, tasks: book.tasks.size, places };
    return places;
  }
}

/** From 0, for a handicap that changes nothing, to 1. */
function severityOf({ attack, defence, movement }: Handicap): number {
  return Math.max(0, 1 - (attack + defence + movement) / 3);
}

/** By hex, in hundredths: the attack that the enemy could bring. Each enemy has only one attack, to share among all in its reach. */
function dangerOf(book: OrderBook, { foes }: Appraisal): Float32Array {
  const { ground } = book.forces;
  const danger = new Float32Array(ground.size);
  for (const { hex: from, kind, attack } of foes) {
    const range = Math.min(FARTHEST_DANGER, kind.movement + (kind.range ?? 1));
    let targets = 0;
    ground.eachWithin(
      from,
      Math.min(2, range),
      (hex) => void (targets += Math.min(1, book.friendsAt(hex).length)),
    );
    const share = (100 * attack) / Math.sqrt(Math.max(1, targets));
    ground.eachWithin(from, range, (hex) => {
      danger[hex]! += share * Math.min(1, (range + 1 - ground.distance(from, hex)) / range);
    });
  }
  return danger;
}
