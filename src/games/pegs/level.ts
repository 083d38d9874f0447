import { designTable, parseRequestOr, type Request } from '../../core/design.ts';
import { type Design, parseDesign, type Setup } from './rules/setup.ts';

export type Level = Design | Request;

export function parseLevel(raw: unknown): Level {
  return parseRequestOr(parseDesign, raw);
}

export function designOf({ name, shots, goal, objects }: Setup): Design {
  return { name, shots, goal, objects };
}

export function levelOf(setup: Setup): Level {
  return setup.generated ? { generate: setup.generated } : designOf(setup);
}

export function tableOf({ name, shots, goal, objects, generated }: Setup): string {
  return designTable(name, [shots, goal, objects], generated);
}
