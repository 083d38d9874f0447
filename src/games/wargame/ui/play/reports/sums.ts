// The sums behind a battle's odds, before it is fought and after.
import { counted } from '../../../../../core/words.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { groundOf, hundredths } from '../../../rules/ground.ts';
import { factored, weatherOf } from '../../../rules/handicaps.ts';
import { ratioOf, strengthOf } from '../../../rules/odds.ts';
import type { Factor, Odds, Scene, Share, Sums, Unit } from '../../../rules/scene.ts';
import { unitName } from '../../words.ts';
import type { Account } from './battles.ts';

export type Row = readonly [what: string, sum: string];

/** A row for each attacker and each defender, and then for the odds, any shifts, and the die. */
export function sumsOf(scene: Scene, account: Account): Row[] {
  const { battle, turn, outcome, attackers, defenders } = account;
  const units = [...attackers, ...defenders].map(({ unit }) => unit);
  const sums = battle.sums ?? plainSums(scene, account);
  return [
    ...rowsOf({ ...scene, turn, units }, { ...battle, sums }),
    [`The die showed ${battle.die}`, outcome.name],
  ];
}

/** The scene must have the battle's units. */
export function rowsOf(scene: Scene, odds: Odds & { sums: Sums }): Row[] {
  const { attackers, defenders, base, shifts } = odds.sums;
  const { columns } = scene.rules.combat;
  const row = ({ unit: id, strength, factors, afar }: Share, verb: string): Row => {
    const unit = scene.units.find((each) => each.id === id);
    if (!unit) return ['Unseen guns fire', `${strength}`];
    const { steps } = groundOf(scene).kindOf(unit);
    const weakened = unit.steps < steps ? `, with ${unit.steps} of ${steps} steps` : '';
    const times = factors.map((factor) => ` × ${factor.times} ${whyWords(scene, factor, unit)}`).join('');
    return [
      `${unitName(scene, unit)} ${afar ? 'fires from afar' : verb}${weakened}`,
      times ? `${strength}${times} = ${factored(strength, factors) / 100}` : `${strength}`,
    ];
  };
  return [
    ...attackers.map((share) => row(share, 'attacks')),
    ...defenders.map((share) => row(share, 'defends')),
    baseRow(scene, odds, base, attackers.length),
    ...shifts.map(({ why, by }): Row => [
      SHIFTS[why] ?? `The ${why}`,
      `${counted(Math.abs(by), 'column')} ${by > 0 ? 'up' : 'down'}`,
    ]),
    ...(shifts.length > 0 ? [['The column is', columns[odds.column]!] as const] : []),
  ];
}

const SHIFTS: Readonly<Record<string, string>> = {
  terrain: 'The ground',
  'attacking-leader': 'The attacker’s leader',
  'defending-leader': 'The defender’s leader',
};

function whyWords(scene: Scene, { why }: Factor, { hex }: Unit): string {
  if (why === 'ground') return `for ${shelterName(scene, hex)}`;
  if (why === 'weather') return `for ${weatherOf(scene.rules, scene.turn)!.name}`;
  return why === 'supply' || why === 'command' ? `out of ${why}` : `across a ${why}`;
}

/** A scenario with no classic mechanic leaves them out of its battles, since the ground says it all. */
function plainSums(scene: Scene, { battle, attackers, defenders }: Account): Sums {
  const ground = groundOf(scene);
  const place = ground.hexOf(battle.hex);
  const share = (unit: Unit, use: 'attack' | 'defence', why: string, factor: number): Share => ({
    unit: unit.id,
    strength: strengthOf(ground.kindOf(unit), unit.steps)[use],
    factors: factor === 100 ? [] : [{ why, times: factor / 100 }],
  });
  return {
    attackers: attackers.map(({ unit }) => {
      const exit = ground.exit(ground.hexOf(unit.hex), place);
      return share(unit, 'attack', ground.waterAt(exit) ?? '', ground.attackFactor(exit));
    }),
    defenders: defenders.map(({ unit }) => share(unit, 'defence', 'ground', ground.shelter[place]!)),
    base: battle.column,
    shifts: [],
  };
}

function baseRow(
  { rules: { combat } }: Scene,
  { attack, defence }: Odds,
  base: number,
  attackers: number,
): Row {
  const odds = combat.columns[base]!;
  if (combat.by === 'attackers') return [counted(attackers, 'attacker'), `on column ${odds}`];
  const [first, second] = ratioOf(odds);
  const excess =
    combat.by === 'difference'
      ? hundredths(attack) - hundredths(defence) - 100 * first
      : hundredths(attack) * second - hundredths(defence) * first;
  return [
    `${attack} against ${defence}`,
    excess === 0 ? `is ${odds}` : excess < 0 ? `counts as ${odds}, the worst odds` : `rounds down to ${odds}`,
  ];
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
