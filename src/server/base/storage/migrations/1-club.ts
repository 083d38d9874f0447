import type { Migration } from './migration.ts';

const PLAYER = 'text not null references players (id) on delete cascade';
const MATCH = 'text not null references matches (code) on delete cascade';

export const club: Migration = () => [
  `create table players (
    id text primary key, name text not null, "recoveryHash" text unique, revision bigint not null,
    "storedBytes" bigint not null, "createdAt" bigint not null, "namedAt" bigint not null)`,
  `create table devices ("tokenHash" text primary key, "playerId" ${PLAYER}, "createdAt" bigint not null)`,
  `create index devices_of_player on devices ("playerId")`,
  `create table "linkCodes" (
    "playerId" ${PLAYER} primary key, "codeHash" text not null unique, "expiresAt" bigint not null)`,
  `create table belongings (
    "playerId" ${PLAYER}, kind text not null, key text not null, revision bigint not null, bytes integer not null,
    body text, primary key ("playerId", kind, key))`,
  `create index belongings_in_order on belongings ("playerId", revision)`,
  `create table recordings (
    id text primary key, "playerId" ${PLAYER}, game text not null, "tableName" text not null, proof text not null,
    standing text, digest text not null, "createdAt" bigint not null, feat text not null, body text not null)`,
  `create index recordings_in_table on recordings (game, "tableName", proof, "playerId", standing, "createdAt", id)
    where standing is not null`,
  `create index recordings_of_player on recordings ("playerId")`,
  `create index recordings_by_digest on recordings (digest)`,
  `create table levels (
    id text primary key, "playerId" ${PLAYER}, game text not null, "tableName" text not null, name text not null,
    words text not null, "remixOf" text, plays bigint not null, "createdAt" bigint not null, bytes integer not null,
    level text not null, solution text not null)`,
  `create index levels_of_game on levels (game, "createdAt")`,
  `create index levels_of_player on levels ("playerId")`,
  `create table links (code text primary key, "playerId" ${PLAYER}, "createdAt" bigint not null, target text not null)`,
  `create index links_of_player on links ("playerId")`,
  `create table removals (kind text not null, id text not null, "removedAt" bigint not null, primary key (kind, id))`,
  `create table matches (
    code text primary key, "hostId" text references players (id) on delete set null, game text not null,
    version integer not null, "tableName" text not null, phase text not null, "createdAt" bigint not null,
    "startedAt" bigint, turn integer, deadline bigint, "wakeAt" bigint, rematch text, terms text not null,
    setup text not null)`,
  `create index matches_to_wake on matches ("wakeAt") where "wakeAt" is not null`,
  `create index matches_of_host on matches ("hostId")`,
  `create table places (
    "matchCode" ${MATCH}, place integer not null, "playerId" text references players (id) on delete set null,
    computer integer not null, awaited integer not null, until bigint, "gaveUp" integer not null,
    primary key ("matchCode", place))`,
  `create index places_of_player on places ("playerId")`,
  `create table moves (
    "matchCode" ${MATCH}, number integer not null, place integer not null, at bigint not null,
    "madeAt" bigint not null, ticket text, input text, primary key ("matchCode", number))`,
];
