// What a file is, by its content. Only the worker loads this.
import { BadInput } from '../../core/bad-input.ts';
import type { Game, Imported, LoadGame, Recording } from '../../core/contract.ts';
import { bytesOf } from '../../core/files/bytes.ts';
import type { Json } from '../../core/json.ts';
import { MAX_LEVEL_BYTES } from '../../core/files/level-file.ts';
import { readTextFile } from '../../core/files/text.ts';
import { t } from '../../core/language.ts';
import { kindOf, notHexes, TELLING_BYTES } from '../../maps/formats/common/file-kinds.ts';
import { JsonParts } from '../settings/json-parts.ts';
import { inUtf8 } from '../settings/read-export.ts';
import { isExport } from '../base/storage/saved-play.ts';
import { importFile, readLevels, readModule, readRecording } from '../play/files/file-jobs.ts';

export type Found =
  | { readonly is: 'export' | 'map' }
  | { readonly is: 'recording'; readonly recording: Recording }
  | { readonly is: 'levels'; readonly game: string; readonly levels: readonly Json[] }
  | { readonly is: 'module'; readonly game: string; readonly read: unknown }
  | ({ readonly is: 'board'; readonly game: string } & Imported);

/** `game` is undefined for the reader of maps. */
export type Refusal = { readonly game: string | undefined; readonly why: string };
/** Other programs' files do not say what they are, so several readers may take one, or none. */
export type Identified = { readonly found: readonly Found[]; readonly refusals: readonly Refusal[] };

/** More than any file of ours has at its top. */
const MOST_FIELDS = 100;

/** Throws `BadInput` for a file that says what it is, and is at fault. */
export async function identify(
  file: File,
  gameIds: readonly string[],
  loadGame: LoadGame,
): Promise<Identified> {
  const start = await file.slice(0, 16).text();
  if (file.size === 0) throw new BadInput(t('it is empty'));
  const kind = kindOf(new Uint8Array(await file.slice(0, TELLING_BYTES).arrayBuffer()));
  if (kind === 'Worldographer') return { found: [{ is: 'map' }], refusals: [] };
  // A zip may be anyone's.
  if (kind && kind !== 'zip') throw notHexes(kind);
  if (start.startsWith('\u001F\uFFFD') || start.startsWith('SQLite format'))
    throw new BadInput(
      t('it is packed, or is a database. A server’s backups and sync files are for the pastimery command'),
    );
  if (start.startsWith('\uFFFDHEXMAP') || /\.hexmap$/i.test(file.name))
    return { found: [{ is: 'map' }], refusals: [] };

  const [found, refusals]: [Found[], Refusal[]] = [[], []];
  async function attempt(game: string | undefined, read: () => Promise<Found | undefined>): Promise<void> {
    try {
      found.push(...[(await read()) ?? []].flat());
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      refusals.push({ game, why: error.message });
    }
  }
  async function tryModules(): Promise<void> {
    for (const id of gameIds) {
      const game = await loadGame(id);
      const read = async (): Promise<Found> => ({
        is: 'module',
        game: id,
        read: await readModule(game, file),
      });
      if (game.modules?.names.test(file.name)) found.push(await read());
      else if (game.modules && kind === 'zip') await attempt(id, read);
    }
  }
  // A module may be very large, so no other reader is troubled with one.
  if (kind === 'zip') await tryModules();
  if (found.length > 0) return { found, refusals };
  const { head, fields } = await headOf(file);
  const own = await ownJson(file, head, loadGame);
  if (own) return { found: [own], refusals: [] };

  if (kind !== 'zip') await tryModules();
  for (const id of gameIds) await attempt(id, async () => foreign(await loadGame(id), file));
  await attempt(undefined, async () => {
    const { LARGEST_IMPORT, readForeignMap } = await import('../../maps/formats/import.ts');
    await readForeignMap(await bytesOf(file, LARGEST_IMPORT), file.name);
    return { is: 'map' };
  });
  for (const { game, why } of found.length === 0 ? refusals : []) {
    const tellingFields = (game !== undefined && (await loadGame(game)).levelText?.tellingFields) || [];
    if (tellingFields.filter((field) => fields.has(field)).length >= 2) throw new BadInput(why);
  }
  return { found, refusals };
}

/** The names of a JSON object's fields, and the values of those that say what a file of ours is. */
async function headOf(file: File): Promise<{ head: Record<string, unknown>; fields: Set<string> }> {
  const fields = new Set<string>();
  const parts = new JsonParts(await inUtf8(file));
  const head: Record<string, unknown> = {};
  try {
    for await (const part of parts.all()) {
      if (fields.size < MOST_FIELDS) fields.add(part.key);
      if (['kind', 'game', 'setup'].includes(part.key)) head[part.key] = await parts.plain(part);
      if (isExport(head)) break;
    }
  } catch (error) {
    // A damaged file is still known by how it starts, and its own reader says what is wrong.
    if (!(error instanceof BadInput)) throw error;
  }
  return { head, fields };
}

async function ownJson(
  file: File,
  head: Record<string, unknown>,
  loadGame: LoadGame,
): Promise<Found | undefined> {
  if (isExport(head)) return { is: 'export' };
  if (typeof head.game !== 'string') return undefined;
  if (head.kind === 'pastimery-level')
    return { is: 'levels', game: head.game, levels: await readLevels(await loadGame(head.game), file) };
  return { is: 'recording', recording: await readRecording(loadGame, file) };
}

async function foreign(game: Game, file: File): Promise<Found | undefined> {
  if (game.files) return { is: 'board', game: game.id, ...(await importFile(game, file)) };
  if (!game.levelText) return undefined;
  const levels = readTextFile(await bytesOf(file, MAX_LEVEL_BYTES), game.levelText.read);
  return { is: 'levels', game: game.id, levels: levels.map(game.parseLevel) };
}
