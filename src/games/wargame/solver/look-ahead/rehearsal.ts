// Tries other orders for each unit near the enemy, and keeps those that do best against what the enemy may do.
import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import { pathOf } from '../../planning/routes.ts';
import { rangeFrom } from '../../rules/combat/artillery.ts';
import type { Piece } from '../../rules/board/forces.ts';
import type { Guess } from './guesses.ts';
import type { Move } from '../plan/order-book.ts';
import { Skirmish } from './skirmish.ts';
import type { Staff } from '../plan/staff.ts';

/** What the side expects of its enemies. */
export type Opposition = {
  /** At their orders in this phase. */
  readonly guesses: readonly Guess[];
  readonly reachOf: (enemy: Piece) => ReadonlySet<number>;
  /** In points, after a skirmish's march. */
  readonly harmIn: (skirmish: Skirmish) => number;
  /** How much the side's attacks in a skirmish count. */
  readonly trust: number;
  /** How many moves a unit tries that meet no enemy. */
  readonly otherMoves: number;
};

/** Units marched, in all the trials of a phase. */
const MOST_WORK = 100_000;
/** In hexes, from wherever a unit tries going: who takes part in its trials. */
const NEARBY = 2;
/** How many moves a unit tries that may meet an enemy. */
const MEETING_MOVES = 8;
/** What a hex is to the enemies: beside one's reach, or beside where one may stand. */
const [MENACED, MET] = [1, 2];

export function rehearse(staff: Staff, opposition: Opposition): void {
  const { book, weights } = staff;
  const { ground } = book.forces;
  const { guesses } = opposition;
  const reaches = book.enemies.map((enemy) => [...opposition.reachOf(enemy)]);
  const contact = new Uint8Array(ground.size);
  for (const hex of new Set(reaches.flat()))
    ground.eachWithin(hex, 1, (near) => void (contact[near] = MENACED));
  for (const enemy of book.enemies)
    for (const hex of [enemy.hex, ...guesses.map((guess) => guess.get(enemy.id)!.move.way.hex)])
      ground.eachWithin(hex, 1, (near) => void (contact[near] = MET));

  let work = 0;
  for (let round = 0; round < weights.effort; round++) {
    for (const piece of book.own) {
      const { move, exit } = book.tasks.get(piece)!;
      if (exit || move.rail || work > MOST_WORK) continue;
      const moves = movesToTry(staff, piece, contact, opposition.otherMoves);
      if (moves.length === 0) continue;
      const nearby = new Set<number>();
      for (const centre of [piece.hex, ...moves.map(({ way }) => way.hex)])
        ground.eachWithin(centre, Math.max(NEARBY, piece.kind.range ?? 0), (hex) => void nearby.add(hex));
      const isNear = (hex: number): boolean => nearby.has(hex);
      const pieces = [
        ...book.own.filter(
          (friend) =>
            !book.tasks.get(friend)!.exit &&
            [friend.hex, book.placeOf(friend), ...(book.tasks.get(friend)!.targets ?? [])].some(isNear),
        ),
        ...book.enemies.filter((_, at) => reaches[at]!.some(isNear)),
      ];
      work += pieces.length * moves.length * guesses.length;
      const skirmishes = guesses.map(
        (guess) => new Skirmish(staff, pieces, (each) => book.tasks.get(each) ?? guess.get(each.id)!),
      );
      improve(staff, opposition, skirmishes, pieces.indexOf(piece), moves);
    }
  }
}

/** The one that it has comes first. There are none if it is out of the enemy's way, or can do nothing about it. */
function movesToTry(
  { book, positions, stays }: Staff,
  piece: Piece,
  contact: Uint8Array,
  others: number,
): Move[] {
  const { move: planned } = book.tasks.get(piece)!;
  const moves = book
    .moves(piece, false)
    .filter(({ way }) => way.hex !== planned.way.hex && book.roomWith(piece, way.hex) >= 0);
  if (moves.length === 0) {
    const mayFight = stays.get(piece.kind.id)! > 0 && piece.kind.attack > 0;
    return mayFight && (contact[planned.way.hex] === MET || piece.kind.range) ? [planned] : [];
  }
  const isInvolved = contact[planned.way.hex] !== 0 || moves.some(({ way }) => contact[way.hex] === MET);
  if (!isInvolved && !piece.kind.range) return [];
  const ranked = moves
    .map((move) => ({
      move,
      worth: move.way.hex === piece.hex ? Number.MAX_VALUE : positions.worth(piece, move.way.hex),
    }))
    .toSorted((a, b) => b.worth - a.worth)
    .map(({ move }) => move);
  const [near, clear] = [MENACED, 0].map((kind) => ranked.filter(({ way }) => contact[way.hex] === kind));
  return [
    planned,
    ...ranked.filter(({ way }) => contact[way.hex] === MET).slice(0, MEETING_MOVES),
    ...near!.slice(0, others),
    ...clear!.slice(0, 3),
  ];
}

/** Gives the unit at `index` the best of these moves and its best target, at which its neighbours may join it. */
function improve(
  staff: Staff,
  { harmIn, trust }: Opposition,
  skirmishes: readonly Skirmish[],
  index: number,
  moves: readonly Move[],
): void {
  const { book, scene, stays } = staff;
  const { actors } = skirmishes[0]!;
  const { real } = actors[index]!;
  const friends = [...actors.keys()].filter((at) => at !== index && actors[at]!.real.side === scene.seat);
  const aim = (at: number, hex: number): void => {
    for (const skirmish of skirmishes) skirmish.actors[at]!.target = hex;
  };
  const total = (of: (skirmish: Skirmish) => number): number =>
    skirmishes.reduce((sum, each) => sum + of(each), 0);
  const mayAim = (at: number, hex: number): boolean => {
    const { real: unit, path } = actors[at]!;
    const isLegal =
      path.length > 0 || book.forces.ground.distance(unit.hex, hex) <= rangeFrom(book.forces, unit, unit.hex);
    const task = book.tasks.get(unit)!;
    return (
      isLegal &&
      stays.get(unit.kind.id)! > 0 &&
      !task.move.rail &&
      !task.exit &&
      skirmishes.some((each) => each.canHit(each.actors[at]!, hex))
    );
  };
  const standing = standingOf(staff);

  let best = { worth: -Infinity, move: moves[0]!, hex: NOWHERE, joining: [] as number[] };
  for (const move of moves) {
    const path = pathOf(move.way);
    for (const skirmish of skirmishes) {
      skirmish.actors[index]!.path = path;
      skirmish.march();
    }
    const apart = total((each) => standing(each) - harmIn(each));
    const consider = (hex: number, joining: number[]): void => {
      const before = joining.map((at) => actors[at]!.target);
      for (const at of [index, ...joining]) aim(at, hex);
      const worth = apart + trust * total((each) => each.gains(true));
      if (worth > best.worth + 1e-6) best = { worth, move, hex, joining };
      for (const [place, at] of joining.entries()) aim(at, before[place]!);
    };
    consider(NOWHERE, []);
    const hexes = new Set<number>();
    for (const each of skirmishes)
      for (const { piece } of each.actors)
        if (each.canHit(each.actors[index]!, piece.hex)) hexes.add(piece.hex);
    for (const hex of hexes) {
      if (!mayAim(index, hex)) continue;
      const able = friends.filter((at) => actors[at]!.target !== hex && mayAim(at, hex));
      const idle = able.filter((at) => actors[at]!.target === NOWHERE);
      consider(hex, []);
      if (idle.length > 0) consider(hex, idle);
      if (able.length > idle.length) consider(hex, able);
    }
  }
  const targets = best.hex === NOWHERE ? [] : [best.hex];
  book.give(real, { move: best.move, targets });
  for (const at of best.joining)
    book.give(actors[at]!.real, { ...book.tasks.get(actors[at]!.real)!, targets });
}

/** What the places are worth in which a march has left the side's units. */
function standingOf({ scene, positions }: Staff): (skirmish: Skirmish) => number {
  const known: Map<number, number>[] = [];
  const worthOf = (piece: Piece, hex: number): number =>
    piece.side === scene.seat ? positions.worth(piece, hex) : 0;
  return ({ actors }) => {
    let sum = 0;
    for (let at = 0; at < actors.length; at++) {
      const {
        real,
        piece: { hex },
      } = actors[at]!;
      const worths = (known[at] ??= new Map());
      let worth = worths.get(hex);
      if (worth === undefined) worths.set(hex, (worth = worthOf(real, hex)));
      sum += worth;
    }
    return sum;
  };
}
