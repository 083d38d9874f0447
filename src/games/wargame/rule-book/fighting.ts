// The chapters on a battle, and on what follows from it.
import { translated, t } from '../../../core/language.ts';
import { listed, sentences } from '../../../core/words.ts';
import { labelOf } from '../../../maps/document/words.ts';
import type { Fate } from '../rules/mechanics.ts';
import { type Chapter, chapter, kindNames, type Terms } from './chapter.ts';
import { combatCharts, featuresOf, usedOutcomes } from './charts.ts';

export function battles(terms: Terms): Chapter {
  const { kinds, combat } = terms.rules;
  const guns = kinds.filter(({ range }) => range !== undefined);
  const harmless = kinds.filter(({ attack }) => attack === 0);
  return chapter(
    t('Battles'),
    [
      sentences(
        combat.severalHexes
          ? t('In a phase of battles, each unit may make one attack, on one or more hexes beside it.')
          : t('In a phase of battles, each unit may make one attack, on a hex beside it.'),
        combat.severalHexes
          ? t('Attacks that share a hex are one battle, against every unit in all their hexes.')
          : t('All of a side’s attacks on one hex are one battle.'),
        t('Name every attack before any die is rolled.'),
        harmless.length > 0 &&
          t('No {kinds} counter can attack.', { kinds: kindNames(harmless, 'disjunction') }),
      ),
      combat.compulsory &&
        sentences(
          t('Fighting is compulsory: every unit in an enemy zone must attack if it can.'),
          t('One that is given no attack takes an enemy beside it, and first one that nobody else attacks.'),
          combat.severalHexes &&
            t(
              'An enemy that has an attacker in its zone, and is still not attacked, is added to that attacker’s battle.',
            ),
        ),
      guns.length > 0 &&
        sentences(
          ...guns.map(({ name, range }) =>
            t(
              'Each {kind} counter can attack from up to {range, plural, one {one hex} other {# hexes}} away.',
              { kind: translated(name), range: range! },
            ),
          ),
          terms.rules.fog
            ? t('Such fire passes over any units and ground, but needs its hex in the side’s sight.')
            : t('Such fire passes over any units and ground.'),
          t(
            'A unit that fires from afar suffers nothing from the result. In an enemy zone it can attack only next door.',
          ),
        ),
      t('To fight a battle:'),
      stepsOf(terms),
    ],
    ...combatCharts(terms),
  );
}

function stepsOf(terms: Terms): string[] {
  const { combat, shifts, kinds, supply, command, weather, stacking } = terms.rules;
  const features = featuresOf(terms);
  const waters = features.filter(({ across }) => across !== undefined);
  const watersOf = (some: typeof features): string =>
    some.length > 1 ? 'both' : some[0]!.name === labelOf('river') ? 'river' : 'strait';
  const [weakening, shifting] = [
    waters.filter(({ across }) => across !== 1),
    waters.filter(({ shift }) => shift !== 0),
  ];
  const handicaps = [weather && t('weather'), supply && t('supply'), command && t('command')].filter(
    (cause) => cause !== undefined,
  );
  const [byGround, byLeader] = [
    features.some(({ shift }) => shift !== 0),
    kinds.some(({ leader }) => leader?.shift),
  ];
  const sums = sentences(
    stacking || combat.severalHexes
      ? t('Add up the attackers’ attack, and take the defenders’ total defence.')
      : t('Add up the attackers’ attack, and take the defender’s defence.'),
    weakening.length > 0 &&
      t(
        'An attack across {water, select, river {a river} strait {a strait} other {a river or a strait}} has its factor from the Ground chart, bridged or not.',
        { water: watersOf(weakening) },
      ),
    features.some(({ defence }) => defence !== 1) &&
      t('Multiply defence by the best one of its hex’s factors.'),
    handicaps.length > 0 && t('Apply each unit’s factors for {causes}.', { causes: listed(handicaps) }),
    t('Keep any fractions.'),
  );
  const column = {
    ratio: t('Compare attack with defence, and take the highest column whose odds the attack reaches.'),
    difference: t('Take defence from attack, and use the highest column that the difference reaches.'),
    attackers: t(
      'Count the attacking units, whatever their strength, and take the highest column that their number reaches.',
    ),
  }[combat.by ?? 'ratio'];
  return [
    combat.by !== 'attackers' && sums,
    sentences(column, t('If it reaches none, use the first.')),
    (byGround || byLeader) &&
      sentences(
        t(
          'Shift the column for {cause, select, ground {the defender’s ground} leaders {leaders} other {the defender’s ground and leaders}}, but not off the table.',
          { cause: byGround && byLeader ? 'both' : byGround ? 'ground' : 'leaders' },
        ),
        byGround &&
          (shifts!.add
            ? t('The ground’s shifts add up.')
            : t('Of the ground’s shifts, only the best for the defender counts.')),
        shifting.length > 0 &&
          t(
            'The shift for {water, select, river {a river} strait {a strait} other {a river or a strait}} counts only if every attacker beside the hex is across one.',
            { water: watersOf(shifting) },
          ),
        byGround && combat.severalHexes && t('Of several hexes, take the best for the defender.'),
      ),
    combat.results.length === 1
      ? t('Read the result in that column.')
      : t('Roll a die of {count} faces, and read the result in that column.', {
          count: combat.results.length,
        }),
  ].filter((step) => step !== false);
}

export function aftermath({ rules }: Terms): Chapter {
  const outcomes = usedOutcomes(rules);
  const fates: Fate[] = outcomes.flatMap(({ attacker, defender }) => [attacker, defender]);
  const hasExchange = outcomes.some(({ exchange }) => exchange);
  const hasLosses = fates.some(({ loses }) => loses !== 0);
  const hasRetreats = fates.some(({ loses, retreats }) => loses !== 'all' && retreats > 0);
  const hasAdvances = rules.advance !== 'never' && (hasLosses || hasRetreats);
  const stages = [
    hasLosses && t('all losses'),
    hasRetreats && t('all retreats'),
    hasAdvances && t('all advances'),
  ].filter((stage) => stage !== false);
  const { by = 'rule', blocked = 'step' } = rules.retreat ?? {};
  return chapter(t('After a battle'), [
    stages.length > 0 &&
      t('Roll for every battle of the phase first. Then carry out {stages}.', {
        stages: stages.reduce(inOrder),
      }),
    sentences(
      (hasExchange || fates.some(({ loses }) => loses !== 'all' && loses > 0)) &&
        (rules.losses
          ? t(
              'Steps are lost by a side’s units in the battle together, and their owner chooses which unit loses each.',
            )
          : sentences(
              t('Steps are lost by a side’s units in the battle together.'),
              rules.kinds.some(({ leader }) => leader)
                ? t('Each falls on the unit with the lowest number, and on leaders last.')
                : t('Each falls on the unit with the lowest number.'),
            )),
      fates.some(({ loses }) => loses === 'all') &&
        t('A side that is removed loses every unit that it risked in the battle.'),
      hasExchange &&
        t(
          'In an exchange, the attacker gives up steps until it has lost at least as much printed attack as the defender lost of printed defence.',
        ),
    ),
    hasRetreats &&
      sentences(
        t(
          'When a side retreats, each of its units that risked the battle goes back by one hex, or by as many as the result says.',
        ),
        rules.zones.blockRetreat
          ? t(
              'Each hex must be further from where it began, and none may be barred or hold an enemy, or lie in an enemy zone.',
            )
          : t('Each hex must be further from where it began, and none may be barred or hold an enemy.'),
        rules.stacking?.pass
          ? t('It may pass through friends, and go up to two hexes further to find room.')
          : t('Each must have room for it.'),
        {
          rule: t(
            'It goes as far from the enemy as it can. Of equal hexes, take the first clockwise from the north.',
          ),
          owner: t('Its owner chooses the way.'),
          attacker: t('The attacker chooses the way, for either side’s units.'),
        }[by],
        blocked === 'all'
          ? t('A unit with nowhere to go is removed.')
          : t('A unit with nowhere to go stays, and loses a step.'),
      ),
    hasAdvances &&
      (rules.advance === 'choice'
        ? t(
            'If a defender’s hex is left empty, any attackers that still stand beside it may advance into it, as far as there is room. Zones do not hinder them.',
          )
        : rules.advance === 'objectives'
          ? t(
              'If a defender’s hex is left empty and is an objective, the attacker with the best defence that still stands beside it advances into it.',
            )
          : t(
              'If a defender’s hex is left empty, the attacker with the best defence that still stands beside it advances into it.',
            )),
  ]);
}

export function inOrder(first: string, second: string): string {
  return t('{first}, then {second}', { first, second });
}
