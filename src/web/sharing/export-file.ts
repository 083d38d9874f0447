import type { Json } from '../../core/json.ts';
import type { SavedPlay } from '../storage/saved-play.ts';
import type { Settings } from '../storage/settings-format.ts';
import type { StoredLevel } from '../storage/stored-level.ts';

/** `file` is a .hexmap file in base64. */
export type PackedMap = { readonly id: string; readonly file: string };

/** All of a player's data. */
export type PlayerData = {
  readonly settings: Settings;
  readonly plays: readonly SavedPlay[];
  readonly levels: readonly StoredLevel[];
  readonly maps: readonly PackedMap[];
};

export const FORMAT = 1;
export const KIND = 'pastimery-export';
export const MAX_EXPORT_BYTES = 256 * 1024 * 1024;
export const MOST = { plays: 200_000, levels: 10_000, maps: 1000 };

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

/** The limit of an import that an export is over, in words. */
export function excessOf(data: PlayerData, bytes: number): string | undefined {
  if (bytes > MAX_EXPORT_BYTES) return `${MAX_EXPORT_BYTES / 2 ** 20} MB`;
  const list = (['plays', 'levels', 'maps'] as const).find((name) => data[name].length > MOST[name]);
  return list && `${MOST[list]} ${list}`;
}

export function entryOf({ summary, recording, undone, notes }: SavedPlay): Readonly<Record<string, Json>> {
  const { id, playedAt, givenUp, challenge, daily } = summary;
  return {
    id,
    playedAt,
    givenUp,
    challenge,
    ...(daily && { daily }),
    undone,
    ...(notes !== undefined && { notes }),
    recording,
  };
}
