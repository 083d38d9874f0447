import { designTable, parseRequestOr, type Request } from '../../core/design.ts';
import { type Design, parseDesign, type Setup } from './rules/setup.ts';

export type Level = Design | Request;

export function parseLevel(raw: unknown): Level {
  return parseRequestOr(parseDesign, raw);
}

export function designOf({ name, grid, cannons, seconds, rows }: Setup): Design {
  return { name, grid, cannons, seconds, rows };
}

export function levelOf(setup: Setup): Level {
  return setup.generated ? { generate: setup.generated } : designOf(setup);
}

export function tableOf({ name, grid, cannons, seconds, rows, generated }: Setup): string {
  return designTable(name, [grid, cannons, seconds, rows], generated);
}
