import type { Migration } from './migration.ts';

/** What a host looks after. The names that are stored already are told apart when a server next starts. */
export const host: Migration = ({ text }) => {
  const player = `${text} references players (id) on delete cascade`;
  const series = `"seriesCode" ${text} not null references series (code) on delete cascade`;
  return [
    `alter table players add column "isHost" integer not null default 0`,
    ...['chosenName', 'likeness', 'spelling', 'barredName'].map(
      (column) => `alter table players add column "${column}" ${text}`,
    ),
    `create unique index players_by_likeness on players (likeness)`,
    `create unique index players_by_spelling on players (spelling)`,
    `create index hosts on players (id) where "isHost" = 1`,
    `create index matches_in_order on matches ("createdAt")`,
    `create table "hostKeys" ("keyHash" ${text} primary key, "expiresAt" bigint not null)`,
    `create table switches (name ${text} primary key)`,
    `create table takedowns (kind ${text} not null, id ${text} not null, primary key (kind, id))`,
    `create table notices (
      "playerId" ${player} not null, number bigint not null, notice ${text} not null, primary key ("playerId", number))`,
    `create table submissions (
      id ${text} primary key, "playerId" ${player} not null, game ${text} not null, "tableName" ${text} not null,
      name ${text} not null, "remixOf" ${text}, "createdAt" bigint not null, bytes integer not null, pictures ${text},
      level ${text} not null, solution ${text} not null)`,
    `create index submissions_of_player on submissions ("playerId")`,
    `create table reports (
      kind ${text} not null, subject ${text} not null, reporter ${text} not null, "reporterId" ${player},
      "playerId" ${player} not null, "levelId" ${text} references levels (id) on delete cascade,
      "matchCode" ${text} references matches (code) on delete cascade, reason ${text} not null,
      "isDismissed" integer not null, "createdAt" bigint not null, primary key (kind, subject, reporter))`,
    ...['reporterId', 'playerId', 'levelId', 'matchCode'].map(
      (column) => `create index "reports_by_${column}" on reports ("${column}")`,
    ),
    `create table series (
      code ${text} primary key, name ${text} not null, "createdAt" bigint not null, "endedAt" bigint)`,
    `create table "seriesRaces" (
      ${series}, number integer not null, game ${text} not null, "tableName" ${text} not null, "matchCode" ${text},
      "isScored" integer not null, level ${text} not null, primary key ("seriesCode", number))`,
    `create table "seriesPlayers" (${series}, "playerId" ${player} not null, primary key ("seriesCode", "playerId"))`,
    `create index series_of_player on "seriesPlayers" ("playerId")`,
    `create table "seriesResults" (
      ${series}, number integer not null, "playerId" ${player} not null, place integer not null,
      points integer not null, primary key ("seriesCode", number, "playerId"))`,
    `create index results_of_player on "seriesResults" ("playerId")`,
  ];
};
