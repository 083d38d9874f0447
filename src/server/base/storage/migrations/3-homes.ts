import type { Migration } from './migration.ts';

/** The columns of text that rows are sorted, compared or grouped by: all but the bodies. */
const SORTED = {
  facts: ['name'],
  players: ['id', 'name', 'recoveryHash'],
  devices: ['tokenHash', 'playerId'],
  linkCodes: ['playerId', 'codeHash'],
  belongings: ['playerId', 'kind', 'key'],
  recordings: ['id', 'playerId', 'game', 'tableName', 'proof', 'standing', 'digest'],
  levels: ['id', 'playerId', 'game', 'tableName', 'name', 'words', 'remixOf'],
  links: ['code', 'playerId'],
  removals: ['kind', 'id'],
  matches: ['code', 'hostId', 'game', 'tableName', 'phase', 'rematch'],
  places: ['matchCode', 'playerId'],
  moves: ['matchCode'],
  maps: ['id', 'playerId', 'origin', 'title'],
  mapEdits: ['mapId'],
  mapImages: ['mapId', 'hash'],
  mapLinks: ['id', 'mapId', 'keyHash', 'role', 'label'],
};

/** Says which players belong to another installation, counts maps' parts, and sorts text by its bytes in any locale. */
export const homes: Migration = ({ text }) => [
  `alter table players add column "fromElsewhere" integer not null default 0`,
  `update players set "fromElsewhere" = 1 where "recoveryHash" is null`,
  `alter table maps add column parts ${text} not null default ''`,
  `insert into facts (name, value) select 'last removal', 'earlier' where exists (select 1 from removals)`,
  // SQLite's plain text is sorted so already.
  ...Object.entries(text === 'text' ? {} : SORTED).map(
    ([table, columns]) =>
      `alter table "${table}" ${columns.map((column) => `alter column "${column}" type ${text}`).join(', ')}`,
  ),
];
