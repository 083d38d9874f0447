import type { Migration } from './migration.ts';

/** Nothing that is stored already names a picture. */
export const pictures: Migration = ({ bytes, text }) => [
  `create table pictures (
    id ${text} primary key, "playerId" ${text} references players (id) on delete set null, type ${text} not null,
    size integer not null, "wantedAt" bigint not null)`,
  `create index pictures_of_player on pictures ("playerId")`,
  `create table "picturePieces" (
    "pictureId" ${text} not null references pictures (id) on delete cascade, piece integer not null,
    body ${bytes} not null, primary key ("pictureId", piece))`,
  ...Object.entries({
    belongings: 'playerId',
    recordings: 'playerId',
    levels: 'playerId',
    matches: 'hostId',
  }).flatMap(([table, owner]) => [
    `alter table ${table} add column pictures ${text}`,
    `create index ${table}_with_pictures on ${table} ("${owner}") where pictures is not null`,
  ]),
];
