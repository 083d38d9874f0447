import type { Migration } from './migration.ts';

/**
 * Matches, refereed recordings and links to maps count against quotas, and text counts by its bytes. The matches start
 * unpaid, and the server finds who pays.
 */
export const charges: Migration = ({ text }) => [
  `create table "matchCharges" (
    id ${text} primary key, "matchCode" ${text} not null references matches (code) on delete cascade,
    "playerId" ${text} references players (id) on delete set null, bytes bigint not null,
    unique ("matchCode", "playerId"))`,
  `create index charges_of_player on "matchCharges" ("playerId")`,
  `insert into "matchCharges" (id, "matchCode", bytes) select code, code, octet_length(setup) from matches`,
  `update players set "storedBytes" = "storedBytes" + (
    select coalesce(sum(octet_length(body) - case when proof = 'refereed' then 0 else length(body) end), 0)
    from recordings where "playerId" = players.id
  ) + (
    select coalesce(sum(octet_length(level) - bytes + octet_length(solution) - length(solution)), 0)
    from levels where "playerId" = players.id
  ) + 300 * (
    select count(*) from "mapLinks" join maps on maps.id = "mapId" where "playerId" = players.id)`,
  `update levels set bytes = octet_length(level) where bytes <> octet_length(level)`,
];
