import type { Migration } from './migration.ts';

const MAP = 'text not null references maps (id) on delete cascade';

export const maps: Migration = ({ bytes }) => [
  `create table maps (
    id text primary key, "playerId" text not null references players (id) on delete cascade, origin text not null,
    title text not null, revision bigint not null, folded bigint not null, size bigint not null, bytes bigint not null,
    "createdAt" bigint not null, "editedAt" bigint not null, clocks text not null)`,
  `create index maps_of_player on maps ("playerId")`,
  `create table "mapEdits" (
    "mapId" ${MAP}, revision bigint not null, size integer not null, brings text not null, body ${bytes} not null,
    primary key ("mapId", revision))`,
  `create table "mapImages" (
    "mapId" ${MAP}, hash text not null, piece integer not null, size integer not null, "createdAt" bigint not null,
    body ${bytes} not null, primary key ("mapId", hash, piece))`,
  `create table "mapLinks" (
    id text primary key, "mapId" ${MAP}, "keyHash" text not null unique, role text not null, label text not null,
    "createdAt" bigint not null)`,
  `create index links_of_map on "mapLinks" ("mapId")`,
];
