// What came of each battle, and the sums behind its odds.
// It reads nothing but a side's own report, so it can tell nothing that the side did not see.
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { groundOf, hundredths } from '../../../rules/ground.ts';
import type { Outcome } from '../../../rules/mechanics.ts';
import { ratioOf, strengthOf } from '../../../rules/odds.ts';
import { outcomeOf } from '../../../rules/outcomes.ts';
import type { Battle, Report, Scene, Unit } from '../../../rules/scene.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { unitName } from '../../words.ts';
import { changed } from './playback.ts';

/** `left` is the steps that the unit then had. At 0 it was destroyed. */
type Loss = { readonly unit: Unit; readonly left: number };

/** `unseen` means that the defender was lost from sight first, and `shared` that another battle had driven it back. */
type Retreat =
  | { readonly kind: 'moved'; readonly to: HexId }
  | { readonly kind: 'cornered'; readonly left: number }
  | { readonly kind: 'out-of-sight' | 'unseen' | 'shared' };

export type Account = {
  readonly battle: Battle;
  readonly outcome: Outcome;
  /** As they stood when it was fought. */
  readonly attackers: readonly Unit[];
  readonly defender: Unit;
  readonly attackerLoss: Loss | undefined;
  readonly defenderLoss: Loss | undefined;
  readonly retreat: Retreat | undefined;
  readonly advanced: Unit | undefined;
};

const known = new WeakMap<Report, readonly Account[]>();

/** In the order in which the rules took their losses. */
export function accountsOf(scene: Scene, report: Report): readonly Account[] {
  let accounts = known.get(report);
  if (!accounts) known.set(report, (accounts = report.battles.length > 0 ? workOut(scene, report) : []));
  return accounts;
}

function workOut({ rules }: Scene, report: Report): Account[] {
  const units = new Map(changed(report.before, report.rounds).map((unit) => [unit.id, unit]));
  const steps = new Map<number, number>();
  const lose = (unit: Unit, loses: number | 'all'): Loss | undefined => {
    const lost = loses === 'all' ? Infinity : loses;
    const had = steps.get(unit.id) ?? unit.steps;
    steps.set(unit.id, Math.max(0, had - lost));
    return lost > 0 && had > 0 ? { unit, left: Math.max(0, had - lost) } : undefined;
  };
  const fought = report.battles.map((battle) => {
    const [attackers, defender] = [battle.attackers.map((id) => units.get(id)!), units.get(battle.defender)!];
    const outcome = outcomeOf(rules.combat, battle.result);
    const [attackerLoss, defenderLoss] = [
      lose(attackers[0]!, outcome.attacker.loses),
      lose(defender, outcome.defender.loses),
    ];
    return { battle, outcome, attackers, defender, attackerLoss, defenderLoss };
  });

  const fallen = new Set(report.combat.losses.flatMap(({ unit, steps: left }) => (left === 0 ? unit : [])));
  const retreats = retreatsOf(report);
  const advances = new Map(report.advances.moves.map(({ unit, to }) => [unit, to]));
  return fought.map((account) => {
    const { battle, outcome, attackers, defender } = account;
    const isBeaten = outcome.defender.retreats > 0 && !fallen.has(defender.id);
    const retreat = isBeaten ? (retreats.get(defender.id) ?? { kind: 'unseen' as const }) : undefined;
    if (isBeaten) retreats.set(defender.id, { kind: 'shared' });
    return { ...account, retreat, advanced: attackers.find(({ id }) => advances.get(id) === battle.hex) };
  });
}

/** A unit that was cornered may also have gone out of sight, so its loss comes last and counts. */
function retreatsOf({ retreats: { vanished, moves, losses } }: Report): Map<number, Retreat> {
  return new Map<number, Retreat>([
    ...vanished.map((unit) => [unit, { kind: 'out-of-sight' }] as const),
    ...moves.map(({ unit, to }) => [unit, { kind: 'moved', to }] as const),
    ...losses.map(({ unit, steps }) => [unit, { kind: 'cornered', left: steps }] as const),
  ]);
}

/** `Bastion lost a step and retreated to 0504. Ney advanced.` */
export function outcomeWords(scene: Scene, account: Account): string {
  const { battle, attackerLoss, advanced } = account;
  const name = (unit: Unit): string => unitName(scene, unit);
  return [
    battle.result === 'A' && 'The attack was repulsed.',
    attackerLoss && `${name(attackerLoss.unit)} ${lossWords(attackerLoss.left)}.`,
    battle.result !== 'A' && `${name(account.defender)} ${defenderWords(scene, account)}.`,
    advanced && `${name(advanced)} advanced.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function lossWords(left: number): string {
  return left > 0 ? 'lost a step' : 'was destroyed';
}

function defenderWords(scene: Scene, { outcome, defenderLoss, retreat }: Account): string {
  const loss = defenderLoss && lossWords(defenderLoss.left);
  if (!retreat) {
    if (!loss) return outcome.defender.loses === 0 && outcome.defender.retreats === 0 ? 'held' : 'was beaten';
    return defenderLoss.left > 0 && outcome.defender.retreats === 0 ? `${loss}, but held` : loss;
  }
  if (retreat.kind === 'cornered') {
    const price = loss && retreat.left > 0 ? 'lost another' : lossWords(retreat.left);
    return `${loss ? `${loss}, ` : ''}had nowhere to retreat to, and so ${price}`;
  }
  const went =
    retreat.kind === 'moved'
      ? `retreated to ${lookupOf(scene.map).placeName(retreat.to)}`
      : WENT[retreat.kind];
  return loss ? `${loss} and ${went}` : went;
}

const WENT = {
  'out-of-sight': 'retreated out of sight',
  unseen: 'was beaten, but what became of it was not seen',
  shared: 'was beaten here too',
};

/** A row for each attacker, and then for the defender, the odds and the die. */
export function sumsOf(
  scene: Scene,
  { battle, attackers, defender }: Account,
): (readonly [string, string])[] {
  const ground = groundOf(scene);
  const place = ground.hexOf(battle.hex);
  const row = (
    unit: Unit,
    use: 'attack' | 'defence',
    factor: number,
    why: () => string,
  ): [string, string] => {
    const kind = ground.kind(unit.kind);
    const strength = strengthOf(kind, unit.steps)[use];
    const weakened = unit.steps < kind.steps ? `, with ${unit.steps} of ${kind.steps} steps` : '';
    return [
      `${unitName(scene, unit)} ${use === 'attack' ? 'attacks' : 'defends'}${weakened}`,
      factor === 100
        ? `${strength}`
        : `${strength} × ${factor / 100} ${why()} = ${(strength * factor) / 100}`,
    ];
  };
  return [
    ...attackers.map((unit) => {
      const exit = ground.exit(ground.hexOf(unit.hex), place);
      return row(unit, 'attack', ground.attackFactor(exit), () => `across a ${ground.waterAt(exit)}`);
    }),
    row(defender, 'defence', ground.shelter[place]!, () => `for ${shelterName(scene, battle.hex)}`),
    [`${battle.attack} against ${battle.defence}`, oddsWords(scene, battle)],
    [`The die showed ${battle.die}`, outcomeOf(scene.rules.combat, battle.result).name],
  ];
}

function oddsWords({ rules }: Scene, { attack, defence, column }: Battle): string {
  const odds = rules.combat.columns[column]!;
  const [first, second] = ratioOf(odds);
  const excess = hundredths(attack) * second - hundredths(defence) * first;
  if (excess === 0) return `is ${odds}`;
  return excess < 0 ? `counts as ${odds}, the worst odds` : `rounds down to ${odds}`;
}

/** Only the best of a hex's settlement, cover and terrain counts. */
function shelterName({ map, rules }: Scene, hex: HexId): string {
  const lookup = lookupOf(map);
  const { terrain, cover, settlement } = lookup.sheet.hex(lookup.hexOf(hex));
  const ground = groundOf({ map, rules });
  const isBest = (factor: number): boolean => hundredths(factor) === ground.shelter[ground.hexOf(hex)];
  if (settlement && isBest(rules.settlements[settlement])) return `the ${settlement}`;
  if (cover && isBest(rules.cover[cover].defence)) return `the ${cover}`;
  return `the ${map.terrains.find(({ id }) => id === terrain)?.name.toLowerCase() || 'ground'}`;
}

/** A word for the map, and the unit that it is true of. */
export function fateOf(account: Account): { word: string; unit: Unit } {
  const { battle, attackers, defender, retreat, attackerLoss, defenderLoss } = account;
  const cornered = retreat?.kind === 'cornered' ? retreat : undefined;
  const [unit, loss] =
    battle.result === 'A' ? [attackers[0]!, attackerLoss] : [defender, cornered ?? defenderLoss];
  return {
    word: loss?.left === 0 ? 'Destroyed' : cornered ? 'Cut off' : account.outcome.name,
    unit,
  };
}
