// The library takes a level only with a recording that wins it or, in a game of turns, plays it to its end.
import type { Game, Recording } from '../../core/contract.ts';
import { isRecord, type Json, sameJson } from '../../core/json.ts';
import type { Play } from '../../core/play.ts';
import { parseRecording } from '../../core/recording.ts';
import { type Result, resultOf } from '../../core/result.ts';
import type { Workshop } from '../../ui/designer.ts';
import type { Site } from '../base/site.ts';
import { quietly } from '../base/storage/local-storage.ts';
import { tableOfLevel } from '../play/levels/listing.ts';
import { isBetweenSides } from '../play/records/sides.ts';

/** Test plays are not stored, so the tab keeps the last that would do. */
const trials = new Map<string, Recording>();
const KEY = 'pastimery.trial.';

function proves(game: Game, { finished, won }: Result): boolean {
  return isBetweenSides(game) ? finished : won;
}

export function noteTrial(play: Play): void {
  if (!proves(play.game, resultOf(play))) return;
  trials.set(play.game.id, play.recording());
  quietly(() => sessionStorage.setItem(KEY + play.game.id, JSON.stringify(play.recording())));
}

/** The maker's own: the last test play, or else a stored play of the level. */
export async function ownProof(
  { plays }: Site,
  game: Game,
  level: Json,
  workshop: Workshop,
): Promise<Recording | undefined> {
  const name = workshop.nameOf(level);
  const trial =
    trials.get(game.id) ??
    quietly(() => parseRecording(JSON.parse(sessionStorage.getItem(KEY + game.id) ?? '')));
  const tested = trial && quietly(() => asPlayOf(game, trial, level, name));
  if (tested) return tested;
  const table = tableOfLevel(game, level);
  const played = (await plays.list(game.id)).find((play) => play.table === table && proves(game, play));
  const stored = played && (await plays.get(played.id));
  return stored && asPlayOf(game, stored.play.recording, level, name);
}

/** A level is often named only after it was tested, and its name changes nothing in a play. */
export function asPlayOf(game: Game, recording: Recording, level: Json, name: string): Recording | undefined {
  const named = (part: Json): Json => (isRecord(part) && 'name' in part ? { ...part, name } : part);
  const { setup } = recording;
  // A setup is its level with a few fields added, or holds its level in one of them.
  const parts = isRecord(setup)
    ? Object.entries(setup).map(([key, part]) => ({ ...setup, [key]: named(part) }))
    : [];
  const fitting = [named(setup), ...parts].find((one) =>
    sameJson(game.parseLevel(game.levelOf(one)), game.parseLevel(level)),
  );
  return fitting === undefined ? undefined : { ...recording, setup: fitting };
}
