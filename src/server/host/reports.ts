// Anyone can report a name, a level or a message. A report holds no words of its own, so it cannot itself offend.
import * as z from 'zod/mini';
import { phrase } from '../../core/language.ts';
import { tidyCode } from '../../protocol/codes.ts';
import { type QueuedReport, type Reason, report, type Reported, PAGE } from '../../protocol/host.ts';
import type { Club } from '../base/club.ts';
import { ANYONE_OR_PLAYER, type Api, atMost, INTERNAL } from '../base/http/api.ts';
import { found, Refused } from '../base/refused.ts';
import type { Queries, Schema } from '../base/storage/schema.ts';
import { playerCalled } from '../players/names.ts';
import { FOR_HOSTS } from './access.ts';

type Row = Schema['reports'];
type Thing = Pick<Row, 'kind' | 'subject' | 'playerId' | 'levelId' | 'matchCode'>;

/** Reports that wait: of one thing, by one player, by all visitors with no profile together, and in all. */
const MOST = { ofOne: 10, byOne: 20, byVisitors: 50, inAll: 1000 };
/** From one address, which may be a whole class's. */
const MOST_A_MINUTE = 60;

export function subjectOfLine(matchCode: string, number: number): string {
  return `${matchCode}.${number}`;
}

async function thingOf(queries: Queries, about: Reported): Promise<Thing> {
  const plain = { kind: about.kind, levelId: null, matchCode: null };
  if (about.kind === 'name') {
    const playerId = found(await playerCalled(queries, about.name), 'player');
    return { ...plain, subject: playerId, playerId };
  }
  if (about.kind === 'level') {
    const levelId = tidyCode(about.level);
    const level = await queries
      .selectFrom('levels')
      .select('playerId')
      .where('id', '=', levelId)
      .executeTakeFirst();
    return { ...plain, ...found(level, 'level'), subject: levelId, levelId };
  }
  const [matchCode, { number }] = [tidyCode(about.match), about];
  const line = await queries
    .selectFrom('chat')
    .select('playerId')
    .where((row) => row.and({ matchCode, number }))
    .where('text', '!=', '""')
    .executeTakeFirst();
  return { ...plain, ...found(line, 'message'), subject: subjectOfLine(matchCode, number), matchCode };
}

async function addReport(
  queries: Queries,
  thing: Thing,
  reason: Reason,
  reporterId: string | null,
): Promise<void> {
  const [{ kind, subject }, reporter] = [thing, reporterId ?? ''];
  const earlier = await queries
    .selectFrom('reports')
    .select(['reporter', 'isDismissed'])
    .where((row) => row.and({ kind, subject }))
    .execute();
  // The host knows of it already.
  if (earlier.length >= MOST.ofOne || earlier.some((row) => row.isDismissed || row.reporter === reporter))
    return;
  const open = await queries.selectFrom('reports').select('reporter').where('isDismissed', '=', 0).execute();
  const own = open.filter((row) => row.reporter === reporter).length;
  if (open.length >= MOST.inAll || (!reporterId && own >= MOST.byVisitors))
    throw new Refused(409, phrase('the host has many reports to look at already. Try again another day'));
  if (reporterId && own >= MOST.byOne)
    throw new Refused(
      409,
      phrase('you have {most} reports waiting. Let the host look at those first', { most: MOST.byOne }),
    );
  await queries
    .insertInto('reports')
    .values({ ...thing, reporter, reporterId, reason, isDismissed: 0, createdAt: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function addReporting(api: Api, club: Club): void {
  api.post(
    '/reports',
    {
      onRequest: atMost(api, club, MOST_A_MINUTE),
      schema: {
        ...INTERNAL,
        summary: 'Ask the host to look at a name, a level or a message',
        security: ANYONE_OR_PLAYER,
        body: report,
      },
    },
    async ({ body, player }, reply) => {
      const thing = await thingOf(club.store.read, body.about);
      await club.store.write((queries) => addReport(queries, thing, body.reason, player?.id ?? null));
      return reply.code(204).send();
    },
  );
}

export async function countReported(queries: Queries): Promise<number> {
  const things = queries.selectFrom('reports').select(['kind', 'subject']).distinct();
  return (await things.where('isDismissed', '=', 0).execute()).length;
}

/** One for each thing, and the oldest first. */
export async function queuedReports(queries: Queries): Promise<QueuedReport[]> {
  const rows = await queries
    .selectFrom('reports')
    .innerJoin('players as owner', 'owner.id', 'playerId')
    .leftJoin('players as by', 'by.id', 'reporterId')
    .select(['kind', 'subject', 'playerId', 'reason', 'reports.createdAt', 'owner.name', 'by.name as byName'])
    .where('isDismissed', '=', 0)
    .orderBy('reports.createdAt')
    .execute();
  const things = new Map<string, typeof rows>();
  for (const row of rows)
    things.set(row.kind + row.subject, [...(things.get(row.kind + row.subject) ?? []), row]);
  const queued: QueuedReport[] = [];
  for (const same of [...things.values()].slice(0, PAGE)) {
    const { kind, subject, playerId, name, createdAt } = same[0]!;
    queued.push({
      ...(await wordsOf(queries, kind, subject, name)),
      subject,
      player: { id: playerId, name },
      reasons: [...new Set(same.map(({ reason }) => reason))],
      reporters: same.map(({ byName }) => byName),
      at: createdAt,
    });
  }
  return queued;
}

/** The text is empty for a line that has since dropped off the end of a long chat. */
async function wordsOf(
  queries: Queries,
  kind: Row['kind'],
  subject: string,
  name: string,
): Promise<Pick<QueuedReport, 'about' | 'text'>> {
  if (kind === 'name') return { about: { kind, name }, text: name };
  if (kind === 'level') {
    const level = await queries
      .selectFrom('levels')
      .select('name')
      .where('id', '=', subject)
      .executeTakeFirst();
    return { about: { kind, level: subject }, text: JSON.parse(level?.name ?? '""') };
  }
  const [matchCode, number] = [subject.split('.')[0]!, Number(subject.split('.')[1])];
  const line = await queries
    .selectFrom('chat')
    .select('text')
    .where((row) => row.and({ matchCode, number }))
    .executeTakeFirst();
  return { about: { kind, match: matchCode, number }, text: JSON.parse(line?.text ?? '""') };
}

export function addReportCare(host: Api, { store }: Club): void {
  host.delete(
    '/reports/:kind/:subject',
    {
      schema: {
        ...FOR_HOSTS,
        summary: 'Let something stay. Further reports of it are not queued',
        params: z.object({
          kind: z.enum(['name', 'level', 'message']),
          subject: z.string().check(z.regex(/^[\w.-]{1,100}$/)),
        }),
      },
    },
    async ({ params: { kind, subject } }, reply) => {
      await store.write(async (queries) => {
        const reports = queries.deleteFrom('reports').where((row) => row.and({ kind, subject }));
        const [first] = await reports.returningAll().execute();
        // One row remembers it, and names nobody, so that it outlasts whoever reported it.
        if (first)
          await queries
            .insertInto('reports')
            .values({ ...first, reporter: '', reporterId: null, isDismissed: 1 })
            .execute();
      });
      return reply.code(204).send();
    },
  );

  host.delete(
    '/reports',
    { schema: { ...FOR_HOSTS, summary: 'Empty the queue. The same things can be reported again' } },
    async (_request, reply) => {
      await store.write((queries) => queries.deleteFrom('reports').where('isDismissed', '=', 0).execute());
      return reply.code(204).send();
    },
  );
}
