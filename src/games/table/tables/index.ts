import { parseTable } from '../rules/parse/index.ts';
import type { Table } from '../rules/table.ts';
import { chess } from './chess.ts';
import { hex } from './hex.ts';
import { lesson } from './lesson.ts';
import { marengo } from './marengo.ts';

/** The lesson comes first. */
export const TABLES: Readonly<Record<string, Table>> = {
  lesson: parseTable(lesson),
  marengo: parseTable(marengo),
  hex: parseTable(hex),
  'hexagonal-chess': parseTable(chess),
};
