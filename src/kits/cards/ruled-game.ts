import { BadInput, quote } from '../../core/bad-input.ts';
import type { Game } from '../../core/contract.ts';
import type { Difficulty } from '../../core/difficulty.ts';
import { phrase } from '../../core/language.ts';
import type { Below } from '../../core/random.ts';
import { builtInId, substanceOf } from './built-in/index.ts';
import { faceOf } from './card.ts';
import { patienceGame } from './game.ts';
import type { Input } from './moves.ts';
import type { RuledTerms, Scene } from './patience.ts';
import { plainNotation } from './text/plain-notation.ts';
import { shuffledPack } from './rule-file/dealing.ts';
import type { RuleFile } from './rule-file/rule-file.ts';
import { type Level, levelOf, parseLevel, playableRulesOf, rulesOf, tableOf } from './ruled-level.ts';
import { ruled, type RuledSetup } from './ruled.ts';
import { dealGraded } from './solver/grade.ts';
import { solver } from './solver/index.ts';

export type RuledGame = Game<Level, RuledSetup, Input, Scene<RuledTerms>>;

/**
 * A whole game from files of rules. It plays the built-in ones that its levels name, or else any at all. In the first
 * case its levels `easy`, `medium` and `hard` are its daily challenges.
 */
export function ruledGame(
  id: string,
  levels: Readonly<Record<string, Level>>,
  plays: 'its levels' | 'any rules' = 'its levels',
): RuledGame {
  function check(rules: RuleFile): void {
    if (plays === 'any rules') return;
    const variant = builtInId(rules);
    if (!Object.values(levels).some((level) => level.rules === variant))
      throw new BadInput(
        phrase('the rules called {name} are not those of {id}', { name: quote(rules.name), id }),
        ['rules'],
      );
  }

  function parseSetup(raw: unknown): RuledSetup {
    const setup = ruled.parseSetup(raw);
    check(setup.rules);
    return setup;
  }

  return {
    ...patienceGame({ patience: { ...ruled, parseSetup }, solver, notation: plainNotation() }),
    id,
    levels,
    parseLevel(raw) {
      const level = parseLevel(raw);
      check(rulesOf(level));
      return level;
    },
    deal,
    dealsAtOnce: ({ source }) => source === 'shuffled',
    ...(plays === 'its levels' && { daily: (difficulty: Difficulty) => levels[difficulty]! }),
    levelOf,
    // Which of two like cards lies where makes no other deal.
    dealOf: ({ rules, cards }) => [substanceOf(rules), cards.map(faceOf)],
    table: tableOf,
    tableOfLevel: (level) => tableOf({ rules: rulesOf(level), source: level.source }),
    rank({ winners, score }, { setup, until }) {
      // Whoever chose a deal knows its face-down cards.
      return winners.length > 0 && parseSetup(setup).source !== 'chosen' ? [0 - score, until] : undefined;
    },
  };
}

function deal(level: Level, below: Below): RuledSetup {
  const rules = playableRulesOf(level);
  const { source } = level;
  const cards = source === 'shuffled' ? shuffledPack(rules, below) : dealGraded(rules, source, below);
  return { rules, cards, source };
}
