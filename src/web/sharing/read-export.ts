// Only the worker loads this.
import * as z from 'zod/mini';
import { about, BadInput, type Path } from '../../core/bad-input.ts';
import type { LoadGame } from '../../core/contract.ts';
import { isDay } from '../../core/daily.ts';
import { digest } from '../../core/digest.ts';
import { isRecord, type Json } from '../../core/json.ts';
import {
  checked,
  checkFormat,
  date,
  gameData,
  gameId,
  listOfAtMost,
  parser,
  storedId,
} from '../../core/parser.ts';
import { MAX_INPUTS, parseRecording, rulesOf } from '../../core/recording.ts';
import { replay } from '../../core/replay.ts';
import { rivalSchema, type SavedPlay, toSavedPlay } from '../storage/saved-play.ts';
import { parseSettings, type Settings } from '../storage/settings-format.ts';
import { parseStoredLevel, type StoredLevel } from '../storage/stored-level.ts';
import { FORMAT, KIND, MOST, type PlayerData } from './export-file.ts';

export type ReadExport = Omit<PlayerData, 'settings'> & {
  /** A server's export has none. */
  readonly settings?: Settings;
  /** The games that this Pastimery lacks, if any. Their plays and levels were passed over. */
  readonly absent?: readonly string[];
};

/** What a server gives a player who asks for everything. */
const PROFILE = { kind: 'pastimery-profile', format: 1 } as const;

const packedMaps = z.prefault(
  z.array(z.object({ id: storedId, file: z.string() })).check(z.maxLength(MOST.maps)),
  [],
);

const parseOutline = parser(
  z.object({
    format: z.literal(FORMAT),
    settings: gameData,
    plays: listOfAtMost(MOST.plays),
    levels: z.prefault(listOfAtMost(MOST.levels), []),
    maps: packedMaps,
  }),
);

const parseProfile = parser(
  z.object({
    format: z.literal(PROFILE.format),
    belongings: listOfAtMost(MOST.plays + MOST.levels),
    levels: listOfAtMost(MOST.levels),
    maps: packedMaps,
  }),
);
const parseBelonging = parser(z.object({ kind: z.string(), body: gameData }));
const parsePublished = parser(z.object({ id: storedId, game: gameId, createdAt: date, level: gameData }));

/** No game's parser reads a play's notes before they are stored, and the database cannot copy very deep ones. */
const NOTES_DEPTH = 32;
const shallowJson = checked<Json>(
  (value) => isWithin(value, NOTES_DEPTH),
  `at most ${NOTES_DEPTH} levels deep`,
);

function isWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => isWithin(part, depth - 1));
}

const parseEntry = parser(
  z.object({
    id: storedId,
    playedAt: date,
    givenUp: z.boolean(),
    challenge: z.nullable(z.object({ rival: z.nullable(rivalSchema) })),
    daily: z.exactOptional(z.object({ day: z.string().check(z.refine(isDay)), dueAt: date })),
    undone: listOfAtMost(MAX_INPUTS),
    notes: z.optional(shallowJson),
    recording: gameData,
  }),
);

export function isExport(raw: unknown): boolean {
  return isRecord(raw) && (raw.kind === KIND || raw.kind === PROFILE.kind);
}

/** Replays every play, and throws `BadInput` at the first fault. The maps are still packed, and unchecked. */
export async function readExport(raw: unknown, loadGame: LoadGame): Promise<ReadExport> {
  if (!isRecord(raw) || !isExport(raw)) {
    throw new BadInput(
      isRecord(raw) && 'log' in raw
        ? 'it is one recording, not an export. Open it under “Watch a recording”'
        : 'it is not a Pastimery export',
    );
  }
  const absent = new Set<string>();
  const loadIfHere: LoadGame = (id) =>
    loadGame(id).catch((error: unknown) => {
      if (!(error instanceof BadInput)) throw error;
      absent.add(id);
      throw new AbsentGame();
    });
  const data = await (raw.kind === KIND ? readDevice : readProfile)(raw, loadIfHere);
  return { ...data, ...(absent.size > 0 && { absent: [...absent] }) };
}

async function readDevice(raw: unknown, loadGame: LoadGame): Promise<ReadExport> {
  checkFormat(raw, 'export', FORMAT);
  const { settings, plays, levels, maps } = parseOutline(raw);
  return {
    settings: await within('settings', ['settings'], () => parseSettings(settings)),
    plays: await readEach('play', 'plays', plays, (entry) => readEntry(entry, loadGame)),
    levels: await readEach('level', 'levels', levels, (entry) => readLevel(entry, loadGame)),
    maps,
  };
}

/** Its scores, matches and short links mean nothing away from their server, and are left in the file. */
async function readProfile(raw: unknown, loadGame: LoadGame): Promise<ReadExport> {
  checkFormat(raw, 'export', PROFILE.format);
  const { belongings, levels, maps } = parseProfile(raw);
  const own = await readEach('belonging', 'belongings', belongings, async (entry) => {
    const { kind, body } = parseBelonging(entry);
    // Other programs may keep other kinds of things in a profile.
    if (kind !== 'play' && kind !== 'level') return undefined;
    checkFormat(body, kind, FORMAT);
    return kind === 'play' ? readEntry(body, loadGame) : readLevel(body, loadGame);
  });
  const published = await readEach('level', 'levels', levels, (entry) => {
    const { createdAt, ...level } = parsePublished(entry);
    return readLevel({ ...level, draft: false, savedAt: createdAt }, loadGame);
  });

  const kept = own.filter((item) => 'level' in item);
  const saved = new Set(kept.filter(({ draft }) => !draft).map(({ level }) => digest(level)));
  return {
    plays: own.filter((item) => 'summary' in item),
    levels: [...kept, ...published.filter(({ level }) => !saved.has(digest(level)))],
    maps,
  };
}

/** A game from another package may have been removed, and that must not cost the rest of the file. */
class AbsentGame extends Error {}

/** Reads a list whose key is `key`. A fault says which entry it is in. */
async function readEach<Item>(
  noun: string,
  key: string,
  entries: readonly unknown[],
  read: (entry: unknown) => Promise<Item | undefined>,
): Promise<Item[]> {
  const items: Item[] = [];
  for (const [index, entry] of entries.entries()) {
    const item = await within(`${noun} ${index + 1}`, [key, index], () => read(entry));
    if (item !== undefined) items.push(item);
  }
  return items;
}

async function within<Item>(
  part: string,
  path: Path,
  read: () => Item | Promise<Item>,
): Promise<Item | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof AbsentGame) return undefined;
    throw about(part, path, error);
  }
}

export async function readLevel(raw: unknown, loadGame: LoadGame): Promise<StoredLevel> {
  const stored = parseStoredLevel(raw);
  return { ...stored, level: (await loadGame(stored.game)).parseLevel(stored.level) };
}

export async function readEntry(raw: unknown, loadGame: LoadGame): Promise<SavedPlay> {
  const { recording: rawRecording, undone, notes, ...label } = parseEntry(raw);
  try {
    const recording = parseRecording(rawRecording);
    const game = await loadGame(recording.game);
    const { parseInput } = rulesOf(game, recording.version);
    return toSavedPlay(
      replay(game, recording),
      label,
      undone.map((input) => parseInput(input)),
      notes,
    );
  } catch (error) {
    throw about('recording', ['recording'], error);
  }
}
