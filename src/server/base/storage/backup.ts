// A backup is gzipped JSON Lines: a heading, then each table's name followed by its rows, then the number of rows.
// It owes nothing to either database, which is how it moves data from one to the other.
import { sql } from 'kysely';
import * as z from 'zod/mini';
import { about, BadInput, messageOf, quote } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { checkFormat, parser, wholeNumber } from '../../../core/parser.ts';
import { refillBests } from './bests.ts';
import { bests } from './migrations/8-bests.ts';
import { beginEpoch, migrate, MIGRATIONS, migrationsDone } from './migrations/index.ts';
import { DERIVED, KEYS, type Queries, SHORT_LIVED } from './schema.ts';
import type { Store } from './store.ts';
import { isOutage } from './trouble.ts';

const KIND = 'pastimery-backup';
const FORMAT = 1;
/** Rows can be megabytes each, so few are held at once. */
const PAGE = 50;
const BATCH = { rows: 500, characters: 4_000_000 };

/** Rows, by table. */
export type Counts = Record<string, number>;
type Row = Record<string, unknown>;

/** Hands over the lines of a backup of one moment. A server may be at work meanwhile. */
export function backUp(store: Store, put: (line: string) => Promise<void>): Promise<Counts> {
  return store.snapshot(async (snapshot) => {
    const counts: Counts = {};
    // The tables are written as they are. They may be an earlier release's, whose server is still running.
    const migrations = await migrationsDone(snapshot, store.engine);
    const tables = await store.engine.tableNames(snapshot);
    await put(JSON.stringify({ kind: KIND, format: FORMAT, migrations }));
    const earlier = migrations <= MIGRATIONS.indexOf(bests) && { moves: ['matchCode', 'number'] };
    for (const [table, keys] of Object.entries({ ...KEYS, ...earlier })) {
      if (table === 'facts' || !tables.includes(table)) continue;
      await put(JSON.stringify({ table }));
      counts[table] = 0;
      for await (const row of rowsOf(snapshot, table, keys)) {
        await put(JSON.stringify({ row: mapValues(row, asJson) }));
        counts[table]++;
      }
    }
    await put(JSON.stringify({ rows: total(counts) }));
    return counts;
  });
}

async function* rowsOf(queries: Queries, table: string, keys: readonly string[]): AsyncGenerator<Row> {
  const key = sql.join(keys.map((name) => sql.id(name)));
  let last: Row | undefined;
  do {
    const after = last && sql`where (${key}) > (${sql.join(keys.map((name) => last?.[name]))})`;
    const query = sql<Row>`select * from ${sql.id(table)} ${after ?? sql``} order by ${key} limit ${PAGE}`;
    const { rows } = await query.execute(queries);
    yield* rows;
    last = rows[PAGE - 1];
  } while (last);
}

const parseHeading = parser(z.object({ format: z.literal(FORMAT), migrations: wholeNumber(1, 1_000_000) }));
const value = z.union([z.string(), z.number(), z.null(), z.object({ base64: z.string() })]);
const parseLine = parser(
  z.union([
    z.object({ row: z.record(z.string(), value) }),
    z.object({ table: z.string() }),
    z.object({ rows: z.number() }),
  ]),
);

/** Who is in a database or a backup: nobody, only names that came by a sync, or players who can sign in. */
export const PEOPLE = ['nobody', 'names', 'profiles'] as const;
export type People = (typeof PEOPLE)[number];

export async function peopleInStore({ read, engine }: Store): Promise<People> {
  if ((await migrationsDone(read, engine)) === 0) return 'nobody';
  const players = read.selectFrom('players').select('id').limit(1);
  if (await players.where('recoveryHash', 'is not', null).executeTakeFirst()) return 'profiles';
  return (await players.executeTakeFirst()) ? 'names' : 'nobody';
}

/** It reads no further than the players, who come first. What is not a backup holds nobody. */
export async function peopleInBackup(lines: AsyncIterable<string>): Promise<People> {
  let [people, number]: [People, number] = ['nobody', 0];
  try {
    for await (const text of lines) {
      // The heading, and the table's name.
      if (++number <= 2) continue;
      const line = parseLine(JSON.parse(text));
      if (!('row' in line)) break;
      if (line.row.recoveryHash) return 'profiles';
      people = 'names';
    }
  } catch {
    // It is judged by what could be read.
  }
  return people;
}

/** Replaces all that the database holds with a backup, or, if that proves to be damaged, changes nothing. */
export function restore(store: Store, lines: AsyncIterable<string>): Promise<Counts> {
  return store.write(async (transaction) => {
    const writer = new RowWriter(transaction);
    let [number, ended] = [0, false];
    for await (const text of lines) {
      try {
        if (++number === 1) await startAgain(transaction, store, migrationsOf(text));
        else if (ended) throw new BadInput('there is more after the end');
        else ended = await writer.take(parseLine(JSON.parse(text)));
      } catch (error) {
        if (isOutage(error)) throw error;
        throw about(`line ${number}`, [], asDamage(error));
      }
    }
    if (!ended) throw new BadInput(number === 0 ? 'it is empty' : 'it is cut off before the end');
    await migrate(transaction, store.engine);
    await refillBests(transaction);
    await beginEpoch(transaction);
    return writer.counts;
  });
}

/** The engine's and the database's own messages may quote any amount of the file. */
function asDamage(error: unknown): BadInput {
  if (error instanceof BadInput) return error;
  const cause = error instanceof SyntaxError ? 'it is not valid JSON' : messageOf(error).slice(0, 200);
  return new BadInput(`it is damaged (${cause.replaceAll(/\p{C}/gu, '?')})`);
}

function migrationsOf(heading: string): number {
  if (!heading.includes(`"${KIND}"`)) throw new BadInput('it is not a Pastimery backup');
  const raw: unknown = JSON.parse(heading);
  checkFormat(raw, phrase('backup'), FORMAT);
  const { migrations } = parseHeading(raw);
  checkFormat({ format: migrations }, phrase('backup'), MIGRATIONS.length);
  return migrations;
}

/** An old backup goes into the tables as they were then, and is migrated like any old database. */
async function startAgain(transaction: Queries, store: Store, migrations: number): Promise<void> {
  // Otherwise, a table with one of these names is another program's.
  if ((await migrationsDone(transaction, store.engine)) > 0) {
    for (const table of [...Object.keys(KEYS), ...DERIVED, ...SHORT_LIVED].toReversed())
      await transaction.schema.dropTable(table).ifExists().execute();
  }
  await migrate(transaction, store.engine, MIGRATIONS.slice(0, migrations));
}

/** Puts rows into their tables, many at a time. */
class RowWriter {
  readonly counts: Counts = {};
  readonly #transaction: Queries;
  #table: string | undefined;
  #rows: Row[] = [];
  #characters = 0;

  constructor(transaction: Queries) {
    this.#transaction = transaction;
  }

  /** Resolves to true at the last line. */
  async take(line: ReturnType<typeof parseLine>): Promise<boolean> {
    if ('row' in line) {
      const row = mapValues(line.row, fromJson);
      this.#rows.push(row);
      for (const cell of Object.values(row)) this.#characters += sizeOf(cell);
      if (this.#rows.length >= BATCH.rows || this.#characters >= BATCH.characters) await this.#flush();
      return false;
    }
    await this.#flush();
    if ('table' in line) {
      // The database may be shared with other programs' tables.
      if (!Object.hasOwn(KEYS, line.table)) throw new BadInput(`there is no table ${quote(line.table)}`);
      this.counts[(this.#table = line.table)] = 0;
      return false;
    }
    if (line.rows !== total(this.counts))
      throw new BadInput(`it should have ${line.rows} rows, but has ${total(this.counts)}`);
    return true;
  }

  async #flush(): Promise<void> {
    const [table, rows] = [this.#table, this.#rows];
    [this.#rows, this.#characters] = [[], 0];
    if (!rows[0]) return;
    if (table === undefined) throw new BadInput('a row comes before the name of its table');
    const columns = Object.keys(rows[0]);
    const values = rows.map((row) => sql`(${sql.join(columns.map((name) => row[name] ?? null))})`);
    const names = sql.join(columns.map((name) => sql.id(name)));
    await sql`insert into ${sql.id(table)} (${names}) values ${sql.join(values)}`.execute(this.#transaction);
    this.counts[table]! += rows.length;
  }
}

function asJson(cell: unknown): unknown {
  return Buffer.isBuffer(cell) ? { base64: cell.toString('base64') } : cell;
}

function fromJson(cell: z.infer<typeof value>): unknown {
  return typeof cell === 'object' && cell !== null ? Buffer.from(cell.base64, 'base64') : cell;
}

function sizeOf(cell: unknown): number {
  return typeof cell === 'string' || Buffer.isBuffer(cell) ? cell.length : 8;
}

function mapValues<T>(row: Readonly<Record<string, T>>, change: (cell: T) => unknown): Row {
  return Object.fromEntries(Object.entries(row).map(([name, cell]) => [name, change(cell)]));
}

function total(counts: Counts): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}
