import { about, BadInput } from '../../../../core/bad-input.ts';
import type { Parser } from '../../../../core/contract.ts';
import { parseName } from '../../../../core/design.ts';
import { deepFreeze, isRecord } from '../../../../core/json.ts';
import { phrase } from '../../../../core/language.ts';
import { parser } from '../../../../core/parser.ts';
import type { Input, Signal } from '../input.ts';
import { problemsOf } from './problems.ts';
import { inputShape, secretsShape, signalShape, tableShape } from './schemas.ts';
import type { Setup, Table } from '../table.ts';

const parseShape = parser(tableShape);
const parseSecrets = parser(secretsShape);

/** These are frozen, so they need no second check. */
const sound = new WeakMap<object, Table>();

/** Fills in what may be left out. Throws `BadInput` that names the first field at fault. */
export function parseTable(raw: unknown): Table {
  const known = isRecord(raw) && sound.get(raw);
  if (known) return known;
  const shape = parseShape(raw);
  const table: Table = { ...shape, name: parseName(shape.name) };
  const [problem] = problemsOf(table);
  if (problem)
    throw new BadInput(
      phrase('{field} {fault}', { field: `"${problem.path.join('.')}"`, fault: problem.message }),
      problem.path,
    );
  sound.set(table, table);
  return deepFreeze(table);
}

export function parseSetup(raw: unknown): Setup {
  const { table, ...secrets } = parseSecrets(raw);
  try {
    return { ...secrets, table: parseTable(table) };
  } catch (error) {
    throw about(phrase('table'), ['table'], error);
  }
}

export const parseInput: Parser<Input> = parser(inputShape);
export const parseSignal: Parser<Signal> = parser(signalShape);
