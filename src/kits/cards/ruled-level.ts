// What a player chooses in a game that is played from a file of rules.
import * as z from 'zod/mini';
import { BadInput, quote } from '../../core/bad-input.ts';
import { designTable } from '../../core/design.ts';
import { isRecord, sameJson } from '../../core/json.ts';
import { phrase } from '../../core/language.ts';
import { gameData, parser } from '../../core/parser.ts';
import { BUILT_IN, builtInId, substanceOf } from './built-in/index.ts';
import { parseDraftRules, parseRuleFile, parseRulesIn } from './rule-file/reader.ts';
import type { RuleFile } from './rule-file/rule-file.ts';
import type { RuledSetup } from './ruled.ts';
import { NEW_DEALS, type NewDeal } from './solving.ts';

/** A built-in game by its id, or rules of the player's own. Those repeat their name, where the library looks for it. */
export type Level =
  | { readonly rules: string; readonly source: NewDeal }
  | { readonly name: string; readonly rules: RuleFile; readonly source: NewDeal };

export function ownLevel(rules: RuleFile, source: NewDeal): Level {
  return { name: rules.name, rules, source };
}

export function rulesOf({ rules }: Level): RuleFile {
  return typeof rules === 'string' ? BUILT_IN.get(rules)! : rules;
}

/** A designer's draft is a level too, but it cannot be dealt while its rules have a problem. */
export function playableRulesOf(level: Level): RuleFile {
  return typeof level.rules === 'string' ? rulesOf(level) : parseRulesIn(['rules'], level.rules);
}

const parseOutline = parser(z.object({ rules: gameData, source: z.enum(NEW_DEALS) }));

/** A file of rules by itself is a level too, and is dealt plain shuffles. */
export function parseLevel(raw: unknown): Level {
  if (isRecord(raw) && 'format' in raw) return ownLevel(parseRuleFile(raw), 'shuffled');
  const { rules, source } = parseOutline(raw);
  if (typeof rules !== 'string') return ownLevel(parseRulesIn(['rules'], rules, parseDraftRules), source);
  if (BUILT_IN.has(rules)) return { rules, source };
  throw new BadInput(
    phrase('no built-in game is called {rules}. There are: {ids}', {
      rules: quote(rules),
      ids: [...BUILT_IN.keys()].join(', '),
    }),
    ['rules'],
  );
}

export function levelOf(setup: Omit<RuledSetup, 'cards'>): Level {
  const source = setup.source === 'chosen' ? 'shuffled' : setup.source;
  const id = builtInId(setup.rules);
  return id && sameJson(BUILT_IN.get(id), setup.rules)
    ? { rules: id, source }
    : ownLevel(setup.rules, source);
}

/** `spider-2 easy`. Other rules have a table of their own, which any change to them leaves behind. */
export function tableOf({ rules, source }: Omit<RuledSetup, 'cards'>): string {
  const id = builtInId(rules);
  return id ? `${id} ${source}` : designTable(rules.name, substanceOf(rules), undefined);
}
