// A series' races are ordinary matches. It keeps nothing in memory, so any process can take its next step.
import { BadInput } from '../../core/bad-input.ts';
import type { Json } from '../../core/json.ts';
import { phrase } from '../../core/language.ts';
import { CODE_LENGTHS } from '../../protocol/codes.ts';
import type { Person } from '../../protocol/fields.ts';
import type { Action, MatchView, VisitorView } from '../../protocol/matches.ts';
import { MOST_IN_SERIES, type SeriesRace, type SeriesStep, type SeriesView } from '../../protocol/series.ts';
import type { Club } from '../base/club.ts';
import { found, Refused } from '../base/refused.ts';
import { newCode, newId } from '../base/secrets.ts';
import { writeFact } from '../base/storage/facts.ts';
import type { Queries } from '../base/storage/schema.ts';
import { checkGameIsOn } from '../base/storage/switches.ts';
import { despiteFailures } from '../matches/referee/dealing.ts';
import { visit } from '../matches/one-request.ts';
import type { MatchRegistry } from '../matches/registry.ts';
import { addMatch, type Dealt } from '../matches/stored/rows.ts';
import { resultsOf } from './points.ts';
import { racesOf, runningSeries, seriesView } from './rows.ts';

export type Needs = { readonly club: Club; readonly registry: MatchRegistry };

function isUnderWay({ phase }: SeriesRace): boolean {
  return phase === 'gathering' || phase === 'playing';
}

/** Changes to series take turns, in whichever process they are made, and then those who watch are told. */
export async function change<T>(
  { store }: Club,
  code: string,
  work: (queries: Queries) => Promise<T>,
): Promise<T> {
  const result = await store.write(async (queries) => {
    await writeFact(queries, 'last series', code);
    return work(queries);
  });
  store.peers.tellAll(`series ${code}`, null);
  return result;
}

export async function checkRunning(queries: Queries, code: string): Promise<void> {
  const series = await queries
    .selectFrom('series')
    .select('endedAt')
    .where('code', '=', code)
    .executeTakeFirst();
  if (found(series, 'series').endedAt !== null) throw new Refused(409, phrase('this series is over'));
}

/** It first gives the points of a race that has ended. */
export async function readSeries(needs: Needs, code: string): Promise<SeriesView> {
  const { read } = needs.club.store;
  const due = (await racesOf(read, code)).find(({ isDue }) => isDue);
  if (due) await givePoints(needs, code, due);
  return seriesView(read, code, await racesOf(read, code));
}

async function givePoints(
  { club, registry }: Needs,
  seriesCode: string,
  { number, match }: SeriesRace,
): Promise<void> {
  const view: VisitorView = JSON.parse((await visit(registry, match!, undefined, {})).view.toString());
  if (view.match.phase !== 'over') return;
  await change(club, seriesCode, async (queries) => {
    const scored = await queries
      .updateTable('seriesRaces')
      .set({ isScored: 1 })
      .where((row) => row.and({ seriesCode, number, isScored: 0 }))
      .returning('number')
      .executeTakeFirst();
    const results = resultsOf(view.match).map((result) => ({ ...result, seriesCode, number }));
    if (scored && results.length > 0) await queries.insertInto('seriesResults').values(results).execute();
  });
}

export async function beginSeries(club: Club, name: string): Promise<string> {
  const code = newCode(CODE_LENGTHS.link);
  await change(club, code, async (queries) => {
    if (await runningSeries(queries))
      throw new Refused(409, phrase('another series is running. Finish it first'));
    await queries
      .insertInto('series')
      .values({ code, name: JSON.stringify(name), createdAt: Date.now(), endedAt: null })
      .execute();
  });
  return code;
}

async function deal({ workers }: Club, hostId: string, game: string, level: string): Promise<Dealt> {
  const invitation = Buffer.from(`{"game":${JSON.stringify(game)},"level":${level}}`);
  const { dealt } = await despiteFailures(() => workers.run(hostId, 'dealInvitation', invitation));
  if (dealt.seats !== 1) throw new BadInput(phrase('a race needs a level for one player'));
  return dealt;
}

/** It is dealt now only to check it. Its real deal is made when it is called. */
export async function addRace(
  club: Club,
  host: Person,
  seriesCode: string,
  game: string,
  asked: Json,
): Promise<void> {
  const level = textOf(asked);
  const { table } = await deal(club, host.id, game, level);
  await change(club, seriesCode, async (queries) => {
    await checkRunning(queries, seriesCode);
    await checkGameIsOn(queries, game);
    const races = await racesOf(queries, seriesCode);
    if (races.length >= MOST_IN_SERIES.races)
      throw new Refused(409, phrase('a series can have {races} races', { races: MOST_IN_SERIES.races }));
    const number = (races.at(-1)?.number ?? 0) + 1;
    await queries
      .insertInto('seriesRaces')
      .values({
        seriesCode,
        number,
        game,
        tableName: JSON.stringify(table),
        matchCode: null,
        isScored: 0,
        level,
      })
      .execute();
  });
}

/** A step that has been taken already does nothing. */
export async function takeStep(needs: Needs, host: Person, code: string, step: SeriesStep): Promise<void> {
  const { club } = needs;
  const { races } = await readSeries(needs, code);
  await checkRunning(club.store.read, code);
  const race = found(
    races.find(({ number }) => number === step.race),
    'race',
  );
  switch (step.do) {
    case 'call':
      return race.phase === 'planned' ? call(club, host, code, race) : undefined;
    case 'start':
      if (race.phase === 'planned') throw new Refused(409, phrase('call the players to this race first'));
      if (race.phase === 'gathering' && race.racers === 0)
        throw new Refused(409, phrase('nobody has come to this race yet'));
      return race.phase === 'gathering' ? command(needs, code, race, { do: 'start' }) : undefined;
    case 'end':
      return isUnderWay(race) ? command(needs, code, race, { do: 'end' }) : undefined;
    case 'drop':
      if (isUnderWay(race)) throw new Refused(409, phrase('end this race first'));
      return change(club, code, async (queries) => {
        for (const table of ['seriesResults', 'seriesRaces'] as const)
          await queries
            .deleteFrom(table)
            .where('seriesCode', '=', code)
            .where('number', '=', race.number)
            .execute();
      });
  }
}

/** Its match has no places yet. Each page that follows the series takes one, so only those who are there will race. */
async function call(
  club: Club,
  host: Person,
  seriesCode: string,
  { number, game }: SeriesRace,
): Promise<void> {
  const planned = await club.store.read
    .selectFrom('seriesRaces')
    .select('level')
    .where((row) => row.and({ seriesCode, number }))
    .executeTakeFirst();
  const dealt = await deal(club, host.id, game, found(planned, 'race').level);
  await change(club, seriesCode, async (queries) => {
    await checkRunning(queries, seriesCode);
    const races = await racesOf(queries, seriesCode);
    if (races.find((race) => race.number === number)?.phase !== 'planned') return;
    if (races.some(isUnderWay)) throw new Refused(409, phrase('another race is under way. End it first'));
    const terms = { turnSeconds: null, showBoards: false, series: seriesCode };
    await queries
      .updateTable('seriesRaces')
      .set({ matchCode: await addMatch(queries, dealt, terms, host.id, null) })
      .where((row) => row.and({ seriesCode, number }))
      .execute();
  });
}

/** In the name of the match's own host, who need not be the one who is asking. */
async function command(
  { club, registry }: Needs,
  code: string,
  { match }: SeriesRace,
  action: Action,
): Promise<void> {
  const host = await club.store.read
    .selectFrom('matches')
    .innerJoin('players', 'id', 'hostId')
    .select(['id', 'name'])
    .where('code', '=', match)
    .executeTakeFirst();
  if (!host)
    throw new Refused(409, phrase('whoever called this race has gone. Remove its match, and call it again'));
  const { view, answer } = await visit(registry, match!, host, {
    message: { type: 'act', id: newId(), action },
  });
  const { phase }: MatchView = JSON.parse(view.toString()).match;
  const isDone = phase === 'over' || (action.do === 'start' && phase === 'playing');
  if (answer?.refusal !== undefined && !isDone) throw new Refused(409, answer.phrase ?? answer.refusal);
  club.store.peers.tellAll(`series ${code}`, null);
}

/** The races that were never called are dropped. */
export async function finishSeries(needs: Needs, code: string): Promise<void> {
  await readSeries(needs, code);
  await change(needs.club, code, async (queries) => {
    if ((await racesOf(queries, code)).some(isUnderWay))
      throw new Refused(409, phrase('a race is under way. End it first'));
    await queries
      .deleteFrom('seriesRaces')
      .where('seriesCode', '=', code)
      .where('isScored', '=', 0)
      .execute();
    const running = queries.updateTable('series').where('code', '=', code).where('endedAt', 'is', null);
    await running.set({ endedAt: Date.now() }).execute();
  });
}

/** JSON can be read to a greater depth than it can be written. */
function textOf(level: Json): string {
  try {
    return JSON.stringify(level);
  } catch {
    throw new Refused(422, phrase('it is nested too deeply'));
  }
}
