// A play or a level, as an export or a profile holds it. Only the worker loads this.
import * as z from 'zod/mini';
import { about } from '../../../core/bad-input.ts';
import type { LoadGame } from '../../../core/contract.ts';
import { isDay } from '../../../core/daily.ts';
import { date, gameData, listOfAtMost, parser, storedId } from '../../../core/parser.ts';
import { MAX_INPUTS, parseRecording, rulesOf } from '../../../core/recording.ts';
import { replay } from '../../../core/replay.ts';
import { rivalSchema, type SavedPlay, toSavedPlay } from './saved-play.ts';
import { shallowJson } from './shallow-json.ts';
import { parseStoredLevel, type StoredLevel } from './stored-level.ts';

const parseEntry = parser(
  z.object({
    id: storedId,
    playedAt: date,
    givenUp: z.boolean(),
    challenge: z.nullable(
      z.object({ rival: z.nullable(rivalSchema), afterStart: z.exactOptional(z.literal(true)) }),
    ),
    daily: z.exactOptional(z.object({ day: z.string().check(z.refine(isDay)), dueAt: date })),
    undone: listOfAtMost(MAX_INPUTS),
    notes: z.optional(shallowJson),
    recording: gameData,
  }),
);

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
