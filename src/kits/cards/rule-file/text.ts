// A file of rules as text. It is apart from the bytes, so that a game loads no decoder.
import { BadInput } from '../../../core/bad-input.ts';
import { readJsonText } from '../../../core/files/json-text.ts';
import { isRecord } from '../../../core/json.ts';
import { phrase } from '../../../core/language.ts';
import { parseRuleFile, parseRulesIn } from './reader.ts';
import type { RuleFile } from './rule-file.ts';

/** Many times the longest file that the format can fill. */
export const MAX_RULE_BYTES = 64 * 1024;

/** It also takes the rules out of a level that the designer has saved. */
export function readRuleText(text: string): RuleFile {
  checkLength(text.length);
  return readJsonText(text, (raw) => {
    if (!isRecord(raw) || raw.kind !== 'pastimery-level') return parseRuleFile(raw);
    if (!isRecord(raw.level) || !isRecord(raw.level.rules))
      throw new BadInput(phrase('it is a level with no rules in it'));
    return parseRulesIn(['level', 'rules'], raw.level.rules);
  });
}

export function checkLength(length: number): void {
  if (length > MAX_RULE_BYTES)
    throw new BadInput(phrase('it is larger than the limit of {most} KB', { most: MAX_RULE_BYTES / 1024 }));
}
