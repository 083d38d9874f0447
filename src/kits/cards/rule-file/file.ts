import { readTextFile } from '../../../core/files/text.ts';
import type { RuleFile } from './rule-file.ts';
import { checkLength, readRuleText } from './text.ts';

/** A fault names its line and its field. */
export function readRuleFile(bytes: Uint8Array): RuleFile {
  checkLength(bytes.length);
  return readTextFile(bytes, readRuleText);
}
