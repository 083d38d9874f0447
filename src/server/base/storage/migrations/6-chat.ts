import type { Migration } from './migration.ts';

/** Chat, what a player has missed, and the empty seats of a match that has begun. */
export const chat: Migration = ({ text }) => [
  `create table chat (
    "matchCode" ${text} not null references matches (code) on delete cascade, number bigint not null,
    "playerId" ${text} not null references players (id) on delete cascade, place integer, after integer not null,
    ticket text not null, text ${text} not null, primary key ("matchCode", number))`,
  `create index chat_of_player on chat ("playerId")`,
  `alter table places add column vacancy ${text}`,
  `alter table places add column "hasNews" integer not null default 0`,
  `alter table places add column "lastHere" integer`,
];
