import type { Migration } from './migration.ts';

/** Fills the tables that are worked out from the recordings, which must be empty. A restore does this too. */
export const FILL_BESTS = [
  `insert into wins ("recordingId", game, "tableName", "rankedIn")
    select id, game, "tableName", -1 from recordings where standing is not null`,
  `insert into bests (
      game, "tableName", proof, ranking, "playerId", "recordingId", version, standing, rank, "createdAt", digest)
    select game, "tableName", proof, '', "playerId", tries.id, 0, tries.standing, null, tries."createdAt",
        (select digest from recordings where recordings.id = tries.id)
      from (
        select game, "tableName", proof, "playerId", id, standing, "createdAt", row_number() over (
            partition by game, "tableName", proof, "playerId" order by standing, "createdAt", id) as try
          from recordings where standing is not null) as tries
      where try = 1`,
  `insert into "scoreTables" (game, "tableName", replayed, refereed, players, "wonAt")
    select game, "tableName", count(case when proof = 'replayed' then 1 end),
        count(case when proof = 'refereed' then 1 end), count(distinct "playerId"),
        (select max("createdAt") from recordings
          where game = bests.game and "tableName" = bests."tableName" and standing is not null)
      from bests group by game, "tableName"`,
];

/** Each player's best in each table, and a log of moves that grows only at its end. Rankings are worked out afresh. */
export const bests: Migration = ({ text }) => {
  const recording = `"recordingId" ${text} not null references recordings (id) on delete cascade`;
  const table = `game ${text} not null, "tableName" ${text} not null`;
  return [
    `create index recordings_in_time on recordings (game, "tableName", "createdAt") where standing is not null`,
    `drop index recordings_of_player`,
    `create index recordings_of_player on recordings ("playerId", id)`,
    `create table wins (${recording} primary key, ${table}, "rankedIn" integer not null)`,
    `create index wins_to_rank on wins (game, "tableName", "rankedIn")`,
    `create table bests (
      ${table}, proof ${text} not null, ranking ${text} not null, "playerId" ${text} not null, ${recording},
      version integer not null, standing ${text} not null, rank ${text}, "createdAt" bigint not null,
      digest ${text} not null, primary key (game, "tableName", ranking, proof, "playerId"))`,
    `create index bests_in_order on bests (game, "tableName", ranking, proof, standing, "createdAt", digest)`,
    `create index bests_of_recording on bests ("recordingId")`,
    `create table "scoreTables" (
      ${table}, replayed integer not null, refereed integer not null, players integer not null,
      "wonAt" bigint not null, primary key (game, "tableName"))`,
    `create index busiest_tables on "scoreTables" (game, players, "wonAt")`,
    `delete from ranks`,
    ...FILL_BESTS,

    `create table "moveLog" (
      after bigint not null, "matchCode" ${text} not null, number integer not null, place integer not null,
      at bigint not null, "madeAt" bigint not null, ticket text, input text, primary key (after, "matchCode", number))`,
    `insert into "moveLog"
      select coalesce(lag("madeAt") over (partition by "matchCode" order by number), 0), "matchCode", number, place, at,
        "madeAt", ticket, input from moves`,
    `drop table moves`,
    `alter table "moveLog" rename to moves`,
  ];
};
