import type { Migration } from './migration.ts';

/** Matches and refereed recordings count against quotas. The matches start unpaid, and the server finds who pays. */
export const charges: Migration = ({ text }) => [
  `create table "matchCharges" (
    id ${text} primary key, "matchCode" ${text} not null references matches (code) on delete cascade,
    "playerId" ${text} references players (id) on delete set null, bytes bigint not null,
    unique ("matchCode", "playerId"))`,
  `create index charges_of_player on "matchCharges" ("playerId")`,
  `insert into "matchCharges" (id, "matchCode", bytes) select code, code, length(setup) from matches`,
  `update players set "storedBytes" = "storedBytes" + (
    select coalesce(sum(length(body)), 0) from recordings where "playerId" = players.id and proof = 'refereed')`,
];
