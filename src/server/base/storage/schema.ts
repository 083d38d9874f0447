// The tables as they are after the last migration. Both databases get the same ones, so booleans are 0 or 1, JSON is
// text, and times are milliseconds since 1970. Text that may hold any character is JSON too: PostgreSQL refuses NUL.
import type { Generated, Kysely } from 'kysely';
import type { Reason } from '../../../protocol/host.ts';

/** The ids of the pictures that a row names, between commas, if it names any. */
type PictureList = string | null;

export interface Schema {
  /** `last removal` is there until the files have been scrubbed of what was removed. */
  facts: {
    name: 'migrations' | 'epoch' | 'probe' | 'last removal' | 'last naming' | 'last series' | 'address';
    value: string;
  };
  players: {
    id: string;
    /** As it is shown. `chosenName` is null unless a number has been added to tell it from another. */
    name: string;
    chosenName: string | null;
    /** The keys by which names that look alike are known. They are null in what an earlier release stored. */
    likeness: string | null;
    spelling: string | null;
    /** The likeness of the last name that the host took from them. */
    barredName: string | null;
    isHost: Generated<0 | 1>;
    /** Null for a player who cannot sign in here. */
    recoveryHash: string | null;
    /** The player came by a sync. Their profile's home is another installation, even if they may sign in here. */
    fromElsewhere: Generated<0 | 1>;
    /** Counts the changes to the player's belongings. */
    revision: number;
    storedBytes: number;
    createdAt: number;
    namedAt: number;
  };
  devices: { tokenHash: string; playerId: string; createdAt: number };
  linkCodes: { playerId: string; codeHash: string; expiresAt: number };
  belongings: {
    playerId: string;
    kind: string;
    key: string;
    revision: number;
    bytes: number;
    /** Null once it has been deleted, which the player's other devices must learn. */
    body: string | null;
    pictures: PictureList;
  };
  recordings: {
    id: string;
    playerId: string;
    game: string;
    /** JSON. */
    tableName: string;
    proof: 'replayed' | 'refereed';
    /** Sorts the best first. Null if it has no place in the table. */
    standing: string | null;
    /** The hash of the body, which partners in one play share. */
    digest: string;
    /** A `Feat`. */
    feat: string;
    body: string;
    pictures: PictureList;
    createdAt: number;
  };
  /** A row for each recording that has a standing and each of its game's rankings, once its table has been asked for. */
  ranks: {
    recordingId: string;
    ranking: string;
    /** That of the game's rankings. */
    version: number;
    /** Both are null if it has no place in this ranking. The rank is JSON. */
    standing: string | null;
    rank: string | null;
  };
  /** A row for each recording that has a standing. `rankedIn` is the version of its `ranks`, or -1 before it has any. */
  wins: { recordingId: string; game: string; tableName: string; rankedIn: number };
  /** Each player's best in a table, by its own order and by each ranking. The rest is as in `recordings` or `ranks`. */
  bests: {
    game: string;
    tableName: string;
    proof: 'replayed' | 'refereed';
    /** Empty for the table's own order, whose rank the feat has. */
    ranking: string;
    playerId: string;
    recordingId: string;
    version: number;
    standing: string;
    rank: string | null;
    createdAt: number;
    digest: string;
  };
  /** How many players have a best in a table, by each proof and by either, and when its latest win was. */
  scoreTables: {
    game: string;
    tableName: string;
    replayed: number;
    refereed: number;
    players: number;
    wonAt: number;
  };
  levels: {
    id: string;
    playerId: string;
    game: string;
    /** JSON. */
    tableName: string;
    /** JSON. */
    name: string;
    /** The name, folded for searching. */
    words: string;
    /** The size of `level`. */
    bytes: number;
    level: string;
    /** The recording that shows that it can be played to its end. */
    solution: string;
    pictures: PictureList;
    remixOf: string | null;
    plays: number;
    createdAt: number;
  };
  links: { code: string; playerId: string; target: string; createdAt: number };
  /** What has been deleted, so that neither a device nor another installation brings it back. */
  removals: { kind: string; id: string; removedAt: number };
  matches: {
    code: string;
    hostId: string | null;
    game: string;
    version: number;
    /** `Terms`. */
    terms: string;
    /** JSON. */
    tableName: string;
    setup: string;
    pictures: PictureList;
    phase: 'gathering' | 'playing' | 'over';
    createdAt: number;
    startedAt: number | null;
    turn: number | null;
    deadline: number | null;
    /** When a referee must look at it, even if nobody is there. Once it is over, when it is deleted. */
    wakeAt: number | null;
    rematch: string | null;
  };
  places: {
    matchCode: string;
    place: number;
    playerId: string | null;
    /** 0 unless the computer plays it. Otherwise its place among the game's strengths, from 1. */
    computer: number;
    awaited: 0 | 1;
    /** The time played when the place's play ended or was given up. */
    until: number | null;
    gaveUp: 0 | 1;
    /** Set while a seat of a match that has begun has no player. Anyone may take an open one. */
    vacancy: 'open' | 'closed' | null;
    /** Its player has missed something, and has not been back since. */
    hasNews: 0 | 1;
    /** How many inputs had been made before that. It is kept until their own next move. */
    lastHere: number | null;
  };
  /** What each player pays for a match. `playerId` is null until someone takes over from one who was deleted. */
  matchCharges: { id: string; matchCode: string; playerId: string | null; bytes: number };
  chat: {
    matchCode: string;
    /** When it was said, made a little later if another line has that time. */
    number: number;
    playerId: string;
    place: number | null;
    /** How many inputs had been made, or 0 where that is a secret. */
    after: number;
    ticket: string;
    /** JSON. */
    text: string;
  };
  /** Its key is unique, so two referees can never both make the next move. */
  moves: {
    /** The `madeAt` of the match's move before, or 0 for its first. */
    after: number;
    matchCode: string;
    number: number;
    place: number;
    at: number;
    madeAt: number;
    /** The sender's name for the move, by which a repeat is known. */
    ticket: string | null;
    /** Null only marks a change to the match, or how far a real-time play has got. */
    input: string | null;
  };
  /** `playerId` is whose quota it counts against. `wantedAt` is when it was last sent, or offered. */
  pictures: { id: string; playerId: string | null; type: string; size: number; wantedAt: number };
  picturePieces: { pictureId: string; piece: number; body: Buffer };
  maps: {
    id: string;
    playerId: string;
    origin: string;
    /** JSON. Only for lists: the map itself has the true one. */
    title: string;
    /** The number of the last edit, and of the one into which all before it are folded. */
    revision: number;
    folded: number;
    /** Of its edits, unpacked. */
    size: number;
    /** Of its edits and images, as stored. */
    bytes: number;
    createdAt: number;
    editedAt: number;
    clocks: string;
    /** Marks of its parts, between commas. Empty for a map of schema 2, until its next edit has it folded. */
    parts: string;
  };
  mapEdits: { mapId: string; revision: number; size: number; brings: string; body: Buffer };
  mapImages: { mapId: string; hash: string; piece: number; size: number; createdAt: number; body: Buffer };
  /** The label is JSON. */
  mapLinks: {
    id: string;
    mapId: string;
    keyHash: string;
    role: 'editor' | 'viewer';
    label: string;
    createdAt: number;
  };
  /** The keys of the links that make a host. */
  hostKeys: { keyHash: string; expiresAt: number };
  /** Those that the host has moved from how a new club has them. */
  switches: { name: string };
  /** A recording goes by its digest, which is the same whoever sends it. */
  takedowns: { kind: 'player' | 'recording' | 'level' | 'match'; id: string };
  /** What a player has yet to be told of the host's doings. `number` is when, and `notice` is a `Notice`. */
  notices: { playerId: string; number: number; notice: string };
  /** Levels that wait for the host's approval. */
  submissions: Omit<Schema['levels'], 'words' | 'plays'>;
  /** One for each thing and each who reported it. It goes with the thing, and with either player. */
  reports: {
    kind: 'name' | 'level' | 'message';
    /** The id of the player or the level, or a match's code, a dot and the line's number. */
    subject: string;
    /** `reporterId`, or empty for all who have no profile. */
    reporter: string;
    reporterId: string | null;
    playerId: string;
    levelId: string | null;
    matchCode: string | null;
    reason: Reason;
    /** The host has let the thing stay, so it is not queued again. */
    isDismissed: 0 | 1;
    createdAt: number;
  };
  /** A series of races. The name is JSON. */
  series: { code: string; name: string; createdAt: number; endedAt: number | null };
  seriesRaces: {
    seriesCode: string;
    /** From 1. */
    number: number;
    game: string;
    /** JSON. */
    tableName: string;
    /** Null until it is called. The results outlast the match. */
    matchCode: string | null;
    isScored: 0 | 1;
    level: string;
  };
  seriesPlayers: { seriesCode: string; playerId: string };
  seriesResults: { seriesCode: string; number: number; playerId: string; place: number; points: number };
}

/** A database or a transaction. */
export type Queries = Kysely<Schema>;

/** These are worked out from the others, so a backup leaves them out. */
export const DERIVED = ['ranks', 'wins', 'bests', 'scoreTables'] as const;
/** A link that was used after a backup must not work again once that is restored. */
export const SHORT_LIVED = ['hostKeys'] as const;
type BackedUp = Exclude<keyof Schema, (typeof DERIVED | typeof SHORT_LIVED)[number]>;

/** Each other table's primary key. A table comes after those that it refers to, which is the order of a backup. */
export const KEYS: { readonly [Table in BackedUp]: readonly (keyof Schema[Table] & string)[] } = {
  facts: ['name'],
  players: ['id'],
  devices: ['tokenHash'],
  linkCodes: ['playerId'],
  belongings: ['playerId', 'kind', 'key'],
  recordings: ['id'],
  levels: ['id'],
  links: ['code'],
  removals: ['kind', 'id'],
  matches: ['code'],
  places: ['matchCode', 'place'],
  moves: ['after', 'matchCode', 'number'],
  chat: ['matchCode', 'number'],
  matchCharges: ['id'],
  pictures: ['id'],
  picturePieces: ['pictureId', 'piece'],
  maps: ['id'],
  mapEdits: ['mapId', 'revision'],
  mapImages: ['mapId', 'hash', 'piece'],
  mapLinks: ['id'],
  switches: ['name'],
  takedowns: ['kind', 'id'],
  notices: ['playerId', 'number'],
  submissions: ['id'],
  reports: ['kind', 'subject', 'reporter'],
  series: ['code'],
  seriesRaces: ['seriesCode', 'number'],
  seriesPlayers: ['seriesCode', 'playerId'],
  seriesResults: ['seriesCode', 'number', 'playerId'],
};
