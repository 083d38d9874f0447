import { BadInput } from '../../../core/bad-input.ts';
import type { FileFormats, Game, Imported, LoadGame, Recording } from '../../../core/contract.ts';
import { bytesOf } from '../../../core/files/bytes.ts';
import { isRecord, type Json } from '../../../core/json.ts';
import { readJsonFile } from '../../../core/files/json.ts';
import { readLevelFile } from '../../../core/files/level-file.ts';
import { t } from '../../../core/language.ts';
import { MAX_RECORDING_BYTES, parseRecording } from '../../../core/recording.ts';
import { replay } from '../../../core/replay.ts';
import { decodeText, readTextFile } from '../../../core/files/text.ts';
import { isExport } from '../../base/storage/saved-play.ts';
import {
  levelFileLimit,
  PICTURES_FIELD_BYTES,
  readPicturedLevel,
  splitPictures,
} from '../../../core/pictures/files.ts';
import { keepPictures } from '../../base/pictures/database.ts';

export async function readLevels(game: Game, file: Blob): Promise<readonly Json[]> {
  const bytes = await bytesOf(file, levelFileLimit(game));
  if (game.pictured) {
    const { level, pictures } = await readPicturedLevel(game, bytes);
    await keepPictures([...pictures.values()]);
    return [level];
  }
  if (game.levelText && !/^\s*[{[]/.test(decodeText(bytes)))
    return readTextFile(bytes, game.levelText.read).map(game.parseLevel);
  // A game that reads files of its own may have one in JSON, which needs no level file round it.
  const isBare = (raw: unknown): boolean =>
    game.levelText !== undefined && isRecord(raw) && 'format' in raw && !('game' in raw || 'kind' in raw);
  return [
    await readJsonFile(bytes, (raw) => (isBare(raw) ? game.parseLevel(raw) : readLevelFile(game, raw))),
  ];
}

export async function readModule(game: Game, file: Blob): Promise<unknown> {
  if (!game.modules) throw new Error(`${game.id} has no modules`);
  const reader = await game.modules.load();
  return reader.read(await bytesOf(file, reader.maxBytes));
}

export async function importFile(game: Game, file: Blob): Promise<Imported> {
  const files = await filesOf(game);
  return files.read(await bytesOf(file, files.maxBytes));
}

export async function exportFile(game: Game, format: string, recording: Recording): Promise<Blob> {
  const content = (await filesOf(game)).write(format, recording);
  // With no type, some browsers add an extension of their own to the file's name.
  return new Blob([content], { type: 'application/octet-stream' });
}

export async function readRecording(loadGame: LoadGame, file: Blob): Promise<Recording> {
  const { rest, read } = splitPictures(
    await bytesOf(file, await recordingLimit(loadGame, file)),
    MAX_RECORDING_BYTES,
  );
  const checked = await readJsonFile(rest, async (raw) => {
    if (isExport(raw))
      throw new BadInput(t('it is a whole export, not one recording. Import it in the settings'));
    const recording = parseRecording(raw);
    return replay(await loadGame(recording.game), recording).recording();
  });
  await keepPictures([...read(checked.setup).values()]);
  return checked;
}

/** A file that is too large is refused unread, unless it starts by naming a game that has pictures. */
async function recordingLimit(loadGame: LoadGame, file: Blob): Promise<number> {
  if (file.size <= MAX_RECORDING_BYTES) return MAX_RECORDING_BYTES;
  const [, id = ''] = /"game":\s*"(.*?)"/.exec(await file.slice(0, 200).text()) ?? [];
  const game = await loadGame(id).catch(() => undefined);
  return MAX_RECORDING_BYTES + (game?.pictured ? PICTURES_FIELD_BYTES : 0);
}

function filesOf(game: Game): Promise<FileFormats> {
  if (!game.files) throw new Error(`${game.id} has no files of other programs`);
  return game.files.load();
}
