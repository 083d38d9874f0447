// The chapters on a battle, and on what follows from it.
import type { Fate } from '../rules/mechanics.ts';
import { type Chapter, chapter, hexCount, joined, kindNames, paragraph, type Terms } from './chapter.ts';
import { combatCharts, featuresOf, usedOutcomes } from './charts.ts';

export function battles(terms: Terms): Chapter {
  const { kinds, combat } = terms.rules;
  const guns = kinds.filter(({ range }) => range !== undefined);
  const harmless = kinds.filter(({ attack }) => attack === 0);
  return chapter(
    'Battles',
    [
      paragraph(
        `In a phase of battles, each unit may make one attack, on ${combat.severalHexes ? 'one or more hexes' : 'a hex'} beside it.`,
        combat.severalHexes
          ? 'Attacks that share a hex are one battle, against every unit in all their hexes.'
          : 'All of a side’s attacks on one hex are one battle.',
        'Name every attack before any die is rolled.',
        harmless.length > 0 && `No ${kindNames(harmless, 'or')} counter can attack.`,
      ),
      combat.compulsory &&
        paragraph(
          'Fighting is compulsory: every unit in an enemy zone must attack if it can.',
          'One that is given no attack takes an enemy beside it, and first one that nobody else attacks.',
          combat.severalHexes &&
            'An enemy that has an attacker in its zone, and is still not attacked, is added to that attacker’s battle.',
        ),
      guns.length > 0 &&
        paragraph(
          ...guns.map(
            ({ name, range }) => `Each ${name} counter can attack from up to ${hexCount(range!)} away.`,
          ),
          `Such fire passes over any units and ground${terms.rules.fog ? ', but needs its hex in the side’s sight' : ''}.`,
          'A unit that fires from afar suffers nothing from the result. In an enemy zone it can attack only next door.',
        ),
      'To fight a battle:',
      stepsOf(terms),
    ],
    ...combatCharts(terms),
  );
}

function stepsOf(terms: Terms): string[] {
  const { combat, shifts, kinds, supply, command, weather, stacking } = terms.rules;
  const features = featuresOf(terms);
  const waters = features.filter(({ across }) => across !== undefined);
  const namesOf = (some: typeof features): string =>
    joined(
      some.map(({ name }) => `a ${name.toLowerCase()}`),
      'or',
    );
  const [weakening, shifting] = [
    waters.filter(({ across }) => across !== 1),
    waters.filter(({ shift }) => shift !== 0),
  ];
  const handicaps = [weather && 'weather', supply && 'supply', command && 'command'];
  const [byGround, byLeader] = [
    features.some(({ shift }) => shift !== 0),
    kinds.some(({ leader }) => leader?.shift),
  ];
  const sums = paragraph(
    `Add up the attackers’ attack, and take the ${stacking || combat.severalHexes ? 'defenders’ total' : 'defender’s'} defence.`,
    weakening.length > 0 &&
      `An attack across ${namesOf(weakening)} has its factor from the Ground chart, bridged or not.`,
    features.some(({ defence }) => defence !== 1) && 'Multiply defence by the best one of its hex’s factors.',
    handicaps.some(Boolean) && `Apply each unit’s factors for ${joined(handicaps)}.`,
    'Keep any fractions.',
  );
  const column = {
    ratio: 'Compare attack with defence, and take the highest column whose odds the attack reaches.',
    difference: 'Take defence from attack, and use the highest column that the difference reaches.',
    attackers:
      'Count the attacking units, whatever their strength, and take the highest column that their number reaches.',
  }[combat.by ?? 'ratio'];
  return [
    combat.by !== 'attackers' && sums,
    `${column} If it reaches none, use the first.`,
    (byGround || byLeader) &&
      paragraph(
        `Shift the column for ${joined([byGround && 'the defender’s ground', byLeader && 'leaders'])}, but not off the table.`,
        byGround &&
          (shifts!.add
            ? 'The ground’s shifts add up.'
            : 'Of the ground’s shifts, only the best for the defender counts.'),
        shifting.length > 0 &&
          `The shift for ${namesOf(shifting)} counts only if every attacker beside the hex is across one.`,
        byGround && combat.severalHexes && 'Of several hexes, take the best for the defender.',
      ),
    combat.results.length === 1
      ? 'Read the result in that column.'
      : `Roll a die of ${combat.results.length} faces, and read the result in that column.`,
  ].filter((step) => step !== false);
}

export function aftermath({ rules }: Terms): Chapter {
  const outcomes = usedOutcomes(rules);
  const fates: Fate[] = outcomes.flatMap(({ attacker, defender }) => [attacker, defender]);
  const hasExchange = outcomes.some(({ exchange }) => exchange);
  const hasLosses = fates.some(({ loses }) => loses !== 0);
  const hasRetreats = fates.some(({ loses, retreats }) => loses !== 'all' && retreats > 0);
  const hasAdvances = rules.advance !== 'never' && (hasLosses || hasRetreats);
  const stages = [hasLosses && 'all losses', hasRetreats && 'all retreats', hasAdvances && 'all advances'];
  const { by = 'rule', blocked = 'step' } = rules.retreat ?? {};
  return chapter('After a battle', [
    stages.some(Boolean) &&
      `Roll for every battle of the phase first. Then carry out ${stages.filter(Boolean).join(', then ')}.`,
    paragraph(
      (hasExchange || fates.some(({ loses }) => loses !== 'all' && loses > 0)) &&
        (rules.losses
          ? 'Steps are lost by a side’s units in the battle together, and their owner chooses which unit loses each.'
          : `Steps are lost by a side’s units in the battle together. Each falls on the unit with the lowest number${rules.kinds.some(({ leader }) => leader) ? ', and on leaders last' : ''}.`),
      fates.some(({ loses }) => loses === 'all') &&
        'A side that is removed loses every unit that it risked in the battle.',
      hasExchange &&
        'In an exchange, the attacker gives up steps until it has lost at least as much printed attack as the defender lost of printed defence.',
    ),
    hasRetreats &&
      paragraph(
        'When a side retreats, each of its units that risked the battle goes back by one hex, or by as many as the result says.',
        `Each hex must be further from where it began, and none may be barred or hold an enemy${rules.zones.blockRetreat ? ', or lie in an enemy zone' : ''}.`,
        rules.stacking?.pass
          ? 'It may pass through friends, and go up to two hexes further to find room.'
          : 'Each must have room for it.',
        {
          rule: 'It goes as far from the enemy as it can. Of equal hexes, take the first clockwise from the north.',
          owner: 'Its owner chooses the way.',
          attacker: 'The attacker chooses the way, for either side’s units.',
        }[by],
        `A unit with nowhere to go ${blocked === 'all' ? 'is removed' : 'stays, and loses a step'}.`,
      ),
    hasAdvances &&
      (rules.advance === 'choice'
        ? 'If a defender’s hex is left empty, any attackers that still stand beside it may advance into it, as far as there is room. Zones do not hinder them.'
        : `If a defender’s hex is left empty${rules.advance === 'objectives' ? ' and is an objective' : ''}, the attacker with the best defence that still stands beside it advances into it.`),
  ]);
}
