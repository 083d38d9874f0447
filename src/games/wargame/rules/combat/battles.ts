// From attacks to battles, and their dice.
import type { Seat } from '../../../../core/contract.ts';
import type { HexId } from '../../../../maps/frozen/portable/frozen-map.ts';
import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import { rangeFrom } from './artillery.ts';
import { addCompulsory, type Targets } from './compulsory.ts';
import { byId, type Forces, type Piece } from '../board/forces.ts';
import type { Handicaps } from '../armies/handicaps.ts';
import { MECHANICS, type Outcome } from '../mechanics.ts';
import { attackOf, type Engagement, resultsOf, weigh } from './odds.ts';
import { outcomeOf } from './outcomes.ts';
import type { Tables } from '../scenario.ts';
import type { Battle, Order, Report } from '../scene.ts';

/** Who attacks, from where, and what their sides see. A forecast gives the places that units are marching to. */
export type Attacks = {
  readonly orders: readonly Order[];
  /** Those that may fight in this phase, by id. Only compulsory combat asks. */
  readonly fighters: () => readonly Piece[];
  readonly placeOf: (piece: Piece) => number;
  readonly sees: (side: Seat, hex: number) => boolean;
};

/** A battle, with the pieces that fought it. `unseen` are the ids of the guns that the defender could not see. */
export type Fight = Engagement & {
  readonly battle: Battle;
  readonly outcome: Outcome;
  readonly defenders: readonly Piece[];
  readonly unseen: readonly number[];
};

/** Engagements come by their first attackers' ids. Attacks that share a hex are one. */
export function engagementsOf(
  forces: Forces,
  attacks: Attacks,
): { engagements: Engagement[]; lapsed: Report['lapsed'] } {
  const { ground } = forces;
  const { orders, placeOf } = attacks;
  const targets: Targets = new Map();
  const lapsed: { unit: number; hex: HexId }[] = [];
  for (const { unit, attack, also = [] } of orders) {
    const piece = forces.pieces.get(unit);
    if (attack === undefined || !piece) continue;
    const hexes = [attack, ...also]
      .map((id) => ground.hexOf(id))
      .filter((hex) => canHit(forces, piece, hex, attacks));
    if (hexes.length === 0) lapsed.push({ unit, hex: attack });
    else
      targets.set(
        piece,
        hexes.filter((hex) => forces.at[hex]!.side === forces.at[hexes[0]!]!.side),
      );
  }
  if (ground.rules.combat.compulsory) addCompulsory(forces, attacks.fighters(), placeOf, targets);

  type Group = { pieces: Piece[]; hexes: number[] };
  const groups = new Map<string, Group>();
  for (const [piece, hexes] of targets) {
    const joined = [...new Set(hexes.flatMap((hex) => groups.get(`${piece.side} ${hex}`) ?? []))];
    const group = {
      pieces: [...joined.flatMap(({ pieces }) => pieces), piece],
      hexes: [...new Set([...joined.flatMap((each) => each.hexes), ...hexes])],
    };
    for (const hex of group.hexes) groups.set(`${piece.side} ${hex}`, group);
  }
  const allLeaders = ground.rules.kinds.some(({ leader }) => leader)
    ? [...forces.pieces.values()].filter(({ kind }) => kind.leader)
    : [];
  const engagements = [...new Set(groups.values())].map(({ pieces, hexes }): Engagement => {
    const attackers = pieces.toSorted(byId).map((piece) => ({
      piece,
      from: placeOf(piece),
      exit: ground.exit(placeOf(piece), targets.get(piece)![0]!),
    }));
    const isWithAttacker = (leader: Piece): boolean =>
      attackers.some(
        ({ piece, from, exit }) => exit !== NOWHERE && piece.side === leader.side && from === placeOf(leader),
      );
    return { attackers, leaders: allLeaders.filter(isWithAttacker), hexes: hexes.toSorted((a, b) => a - b) };
  });
  return {
    engagements: engagements.toSorted((a, b) => a.attackers[0]!.piece.id - b.attackers[0]!.piece.id),
    lapsed,
  };
}

/** Fire at a hex that is out of sight lapses whatever is there, so it finds nothing out. */
function canHit(forces: Forces, piece: Piece, hex: number, { placeOf, sees }: Attacks): boolean {
  const { ground } = forces;
  const from = placeOf(piece);
  const exit = ground.exit(from, hex);
  const isInRange =
    exit !== NOWHERE ||
    (ground.distance(from, hex) <= rangeFrom(forces, piece, from) && sees(piece.side, hex));
  return isInRange && forces.enemyAt(hex, piece.side) !== undefined && attackOf(ground, piece, exit) > 0;
}

/** Rolls every battle and changes nothing. */
export function rollBattles(
  forces: Forces,
  attacks: Attacks,
  handicaps: Handicaps,
  roll: (side: Seat, hex: HexId) => number,
): { fights: Fight[]; lapsed: Report['lapsed'] } {
  const { ground } = forces;
  const { engagements, lapsed } = engagementsOf(forces, attacks);
  const hasSums = isClassic(ground.rules);
  const fights = engagements.map((engagement): Fight => {
    const { attackers, hexes } = engagement;
    const defenders = hexes.flatMap((hex) => forces.stackAt(hex));
    const [side, hex] = [attackers[0]!.piece.side, ground.idOf(hexes[0]!)];
    const { sums, ...odds } = weigh(forces, engagement, handicaps);
    const die = roll(side, hex);
    const result = resultsOf(ground.rules, odds.column)[die - 1]!;
    const battle: Battle = {
      hex,
      side,
      attackers: attackers.map(({ piece }) => piece.id),
      defender: defenders[0]!.id,
      ...odds,
      die,
      result,
      ...(hexes.length > 1 && { hexes: hexes.map((each) => ground.idOf(each)) }),
      ...(hasSums && { sums }),
    };
    const unseen = attackers
      .filter(({ from }) => !attacks.sees(defenders[0]!.side, from))
      .map(({ piece }) => piece.id);
    return { ...engagement, battle, outcome: outcomeOf(ground.rules.combat, result), defenders, unseen };
  });
  return { fights, lapsed };
}

/** Whether a battle may have more to it than one defender, the ground's factors and a ratio. */
export function isClassic(rules: Tables): boolean {
  const { by, severalHexes } = rules.combat;
  return (
    MECHANICS.some((name) => rules[name] !== undefined) ||
    by !== undefined ||
    severalHexes !== undefined ||
    rules.kinds.some(({ range, leader }) => range !== undefined || leader !== undefined)
  );
}
