// A file of rules as bytes and as text.
import { BadInput } from '../../../core/bad-input.ts';
import { readJsonText } from '../../../core/files/json.ts';
import { readTextFile } from '../../../core/files/text.ts';
import { isRecord } from '../../../core/json.ts';
import { parseRuleFile, parseRulesIn } from './reader.ts';
import type { RuleFile } from './rule-file.ts';

/** Many times the longest file that the format can fill. */
export const MAX_RULE_BYTES = 64 * 1024;

/** A fault names its line and its field. */
export function readRuleFile(bytes: Uint8Array): RuleFile {
  checkLength(bytes.length);
  return readTextFile(bytes, readRuleText);
}

/** It also takes the rules out of a level that the designer has saved. */
export function readRuleText(text: string): RuleFile {
  checkLength(text.length);
  return readJsonText(text, (raw) => {
    if (!isRecord(raw) || raw.kind !== 'pastimery-level') return parseRuleFile(raw);
    if (!isRecord(raw.level) || !isRecord(raw.level.rules))
      throw new BadInput('it is a level with no rules in it');
    return parseRulesIn(['level', 'rules'], raw.level.rules);
  });
}

function checkLength(length: number): void {
  if (length > MAX_RULE_BYTES)
    throw new BadInput(`it is larger than the limit of ${MAX_RULE_BYTES / 1024} KB`);
}
