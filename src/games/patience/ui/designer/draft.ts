// A draft has a record for each field at the top of a file of rules, and one for the kind of deal.
import { parseDraftRules } from '../../../../kits/cards/rule-file/reader.ts';
import { RULE_FORMAT, type RuleFile } from '../../../../kits/cards/rule-file/rule-file.ts';
import { type Level, levelOf, rulesOf } from '../../../../kits/cards/ruled-level.ts';
import { NEW_DEALS } from '../../../../kits/cards/solving.ts';
import { UNTITLED } from '../../../../ui/designed/words.ts';
import type { Draft } from '../../../../ui/designer.ts';

/** What the form shows and edits. */
export type Design = RuleFile & Pick<Level, 'source'>;

/** They change no verdict. */
export const TRIMMINGS = ['about', 'layout', 'scoring'];

export function draftOf(level: Level): Draft {
  const { format: _format, name: _name, ...records } = rulesOf(level);
  return { ...records, source: level.source };
}

export function designIn({ source, ...records }: Draft, name = UNTITLED): Design {
  const rules = parseDraftRules({ ...records, format: RULE_FORMAT, name: oneLine(name) });
  return { ...rules, source: NEW_DEALS.find((one) => one === source)! };
}

export function levelIn(draft: Draft, name: string): Level {
  const { source, ...rules } = designIn(draft, name);
  return levelOf({ rules, source });
}

/** A paste may bring tabs, which a file of rules refuses. */
export function oneLine(text: string): string {
  return text.replaceAll(/\p{Cc}/gu, ' ');
}
