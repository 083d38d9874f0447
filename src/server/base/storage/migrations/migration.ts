import type { Engine } from '../engine.ts';

/** The SQL statements of one step, with the database's own names for the types of columns. */
export type Migration = (types: Engine['types']) => readonly string[];
