import * as z from 'zod/mini';
import { about, BadInput } from '../../core/bad-input.ts';
import type { LoadGame } from '../../core/contract.ts';
import { isDay } from '../../core/daily.ts';
import type { Json } from '../../core/json.ts';
import { checkFormat, gameData, listOfAtMost, date, parser, storedId } from '../../core/parser.ts';
import { MAX_INPUTS, parseRecording, rulesOf } from '../../core/recording.ts';
import { replay } from '../../core/replay.ts';
import { parseStoredLevel, type StoredLevel } from '../storage/stored-level.ts';
import { rivalSchema, type SavedPlay, toSavedPlay } from '../storage/saved-play.ts';
import { parseSettings, type Settings } from '../storage/settings-format.ts';

/** `file` is a .hexmap file in base64. */
export type PackedMap = { readonly id: string; readonly file: string };

/** All of a player's data. */
export type PlayerData = {
  readonly settings: Settings;
  readonly plays: readonly SavedPlay[];
  readonly levels: readonly StoredLevel[];
  readonly maps: readonly PackedMap[];
  /** The games that this Pastimery lacks, if any. Their plays and levels were passed over. */
  readonly absent?: readonly string[];
};

const FORMAT = 1;
const KIND = 'pastimery-export';
export const MAX_EXPORT_BYTES = 256 * 1024 * 1024;
const MAX_PLAYS = 200_000;
const MAX_LEVELS = 10_000;
const MAX_MAPS = 1000;

/**
 * The file's text, in pieces. Each play has a line, so that a fault can be found. Records and statistics are
 * left out: they follow from the recordings.
 */
export function writeExport({ settings, plays, levels, maps }: PlayerData): string[] {
  const lines = plays.map((play, index) => `${index === 0 ? '' : ','}\n${JSON.stringify(entryOf(play))}`);
  return [
    `{"kind":"${KIND}","format":${FORMAT},\n"settings":${JSON.stringify(settings)},\n"plays":[`,
    ...lines,
    `\n],"levels":[${levels.map((level) => `\n${JSON.stringify(level)}`).join()}],"maps":[`,
    ...maps.map((map, index) => `${index === 0 ? '' : ','}\n${JSON.stringify(map)}`),
    ']}\n',
  ];
}

export function entryOf({ summary, recording, undone }: SavedPlay): Readonly<Record<string, Json>> {
  const { id, playedAt, givenUp, challenge, daily } = summary;
  return { id, playedAt, givenUp, challenge, ...(daily && { daily }), undone, recording };
}

const parseOutline = parser(
  z.object({
    format: z.literal(FORMAT),
    settings: gameData,
    plays: listOfAtMost(MAX_PLAYS),
    levels: z.prefault(listOfAtMost(MAX_LEVELS), []),
    maps: z.prefault(z.array(z.object({ id: storedId, file: z.string() })).check(z.maxLength(MAX_MAPS)), []),
  }),
);

const parseEntry = parser(
  z.object({
    id: storedId,
    playedAt: date,
    givenUp: z.boolean(),
    challenge: z.nullable(z.object({ rival: z.nullable(rivalSchema) })),
    daily: z.exactOptional(z.object({ day: z.string().check(z.refine(isDay)), dueAt: date })),
    undone: listOfAtMost(MAX_INPUTS),
    recording: gameData,
  }),
);

export function isExport(raw: unknown): boolean {
  return typeof raw === 'object' && raw !== null && 'kind' in raw && raw.kind === KIND;
}

/** A game from another package may have been removed, and that must not cost the rest of the file. */
class AbsentGame extends Error {}

/** Replays every play, and throws `BadInput` at the first fault. The maps are still packed, and unchecked. */
export async function readExport(raw: unknown, loadGame: LoadGame): Promise<PlayerData> {
  if (!isExport(raw)) {
    const isRecording = typeof raw === 'object' && raw !== null && 'log' in raw;
    throw new BadInput(
      isRecording
        ? 'it is one recording, not an export. Open it under “Watch a recording”'
        : 'it is not a Pastimery export',
    );
  }
  checkFormat(raw, 'export', FORMAT);
  const outline = parseOutline(raw);

  let settings: Settings;
  try {
    settings = parseSettings(outline.settings);
  } catch (error) {
    throw about('settings', ['settings'], error);
  }

  const absent = new Set<string>();
  const loadIfHere: LoadGame = (id) =>
    loadGame(id).catch((error: unknown) => {
      if (!(error instanceof BadInput)) throw error;
      absent.add(id);
      throw new AbsentGame();
    });

  const plays: SavedPlay[] = [];
  for (const [index, entry] of outline.plays.entries()) {
    try {
      plays.push(await readEntry(entry, loadIfHere));
    } catch (error) {
      if (!(error instanceof AbsentGame)) throw about(`play ${index + 1}`, ['plays', index], error);
    }
  }

  const levels: StoredLevel[] = [];
  for (const [index, entry] of outline.levels.entries()) {
    try {
      levels.push(await readLevel(entry, loadIfHere));
    } catch (error) {
      if (!(error instanceof AbsentGame)) throw about(`level ${index + 1}`, ['levels', index], error);
    }
  }
  return { settings, plays, levels, maps: outline.maps, ...(absent.size > 0 && { absent: [...absent] }) };
}

export async function readLevel(raw: unknown, loadGame: LoadGame): Promise<StoredLevel> {
  const stored = parseStoredLevel(raw);
  return { ...stored, level: (await loadGame(stored.game)).parseLevel(stored.level) };
}

export async function readEntry(raw: unknown, loadGame: LoadGame): Promise<SavedPlay> {
  const { recording: rawRecording, undone, ...label } = parseEntry(raw);
  try {
    const recording = parseRecording(rawRecording);
    const game = await loadGame(recording.game);
    const { parseInput } = rulesOf(game, recording.version);
    return toSavedPlay(
      replay(game, recording),
      label,
      undone.map((input) => parseInput(input)),
    );
  } catch (error) {
    throw about('recording', ['recording'], error);
  }
}
