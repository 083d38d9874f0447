import type { Migration } from './migration.ts';

/** Where recordings stand in their games' further rankings. It starts empty, since only a game can fill it. */
export const ranks: Migration = ({ text }) => [
  `create table ranks (
    "recordingId" ${text} not null references recordings (id) on delete cascade, ranking ${text} not null,
    version integer not null, standing ${text}, rank ${text}, primary key ("recordingId", ranking))`,
];
