// The sums behind a battle's odds, before it is fought and after.
import { language, translated } from '../../../../../core/language.ts';
import { t } from '../../../../../core/language.ts';
import { withCommas } from '../../../../../core/words.ts';
import { labelOf, wordFor } from '../../../../../maps/document/words.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { figureText, terrainName } from '../../../rule-book/chapter.ts';
import { groundOf, hundredths } from '../../../rules/board/ground.ts';
import { factored, weatherOf } from '../../../rules/armies/handicaps.ts';
import { ratioOf, strengthOf } from '../../../rules/combat/odds.ts';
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
    [t('The die showed {die}', { die: battle.die }), translated(outcome.name)],
  ];
}

/** The scene must have the battle's units. */
export function rowsOf(scene: Scene, odds: Odds & { sums: Sums }): Row[] {
  const { attackers, defenders, base, shifts } = odds.sums;
  const { columns } = scene.rules.combat;
  const row = ({ unit: id, strength, factors, afar }: Share, attacks: boolean): Row => {
    const unit = scene.units.find((each) => each.id === id);
    if (!unit) return [t('Unseen guns fire'), figureText(strength)];
    const { steps } = groundOf(scene).kindOf(unit);
    const name = unitName(scene, unit);
    const deed = afar
      ? t('{name} fires from afar', { name })
      : attacks
        ? t('{name} attacks', { name })
        : t('{name} defends', { name });
    const times = factors.map((factor) => ` × ${factorWords(scene, factor, unit)}`).join('');
    return [
      withCommas([
        deed,
        unit.steps < steps && t('with {left} of {steps} steps', { left: unit.steps, steps }),
      ]),
      times ? `${strength}${times} = ${figureText(factored(strength, factors) / 100)}` : `${strength}`,
    ];
  };
  return [
    ...attackers.map((share) => row(share, true)),
    ...defenders.map((share) => row(share, false)),
    baseRow(scene, odds, base, attackers.length),
    ...shifts.map(({ why, by }): Row => [
      SHIFTS[why] ?? labelOf(why),
      by > 0
        ? t('{count, plural, one {# column} other {# columns}} up', { count: by })
        : t('{count, plural, one {# column} other {# columns}} down', { count: -by }),
    ]),
    ...(shifts.length > 0 ? [[t('The column is'), columns[odds.column]!] as const] : []),
  ];
}

const SHIFTS: Readonly<Record<string, string>> = {
  terrain: t('The ground'),
  'attacking-leader': t('The attacker’s leader'),
  'defending-leader': t('The defender’s leader'),
};

function factorWords(scene: Scene, { why, times }: Factor, { hex }: Unit): string {
  if (why === 'ground')
    return t('{times, number} for the {ground}', { times, ground: shelterName(scene, hex) });
  if (why === 'weather')
    return t('{times, number} for {weather}', {
      times,
      weather: translated(weatherOf(scene.rules, scene.turn)!.name),
    });
  if (why === 'supply') return t('{times, number} out of supply', { times });
  if (why === 'command') return t('{times, number} out of command', { times });
  return why === 'river'
    ? t('{times, number} across a river', { times })
    : t('{times, number} across a strait', { times });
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
  if (combat.by === 'attackers')
    return [
      t('{count, plural, one {# attacker} other {# attackers}}', { count: attackers }),
      t('on column {odds}', { odds }),
    ];
  const [first, second] = ratioOf(odds);
  const excess =
    combat.by === 'difference'
      ? hundredths(attack) - hundredths(defence) - 100 * first
      : hundredths(attack) * second - hundredths(defence) * first;
  return [
    t('{attack, number} against {defence, number}', { attack, defence }),
    excess === 0
      ? t('is {odds}', { odds })
      : excess < 0
        ? t('counts as {odds}, the worst odds', { odds })
        : t('rounds down to {odds}', { odds }),
  ];
}

/** Only the best of a hex's settlement, cover and terrain counts. */
function shelterName({ map, rules }: Scene, hex: HexId): string {
  const ground = groundOf({ map, rules });
  const place = ground.hexOf(hex);
  const [cover, settlement] = [ground.coverOf(place), ground.settlementOf(place)];
  const isBest = (factor: number): boolean => hundredths(factor) === ground.shelter[place];
  if (settlement && isBest(rules.settlements[settlement])) return wordFor(settlement);
  if (cover && isBest(rules.cover[cover].defence)) return wordFor(cover);
  const name = terrainName(map, ground.terrainOf(place) ?? '');
  return language === 'en' ? name.toLowerCase() : name;
}
