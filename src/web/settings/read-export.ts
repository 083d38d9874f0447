// Checks an export of any size, holding one entry of it at a time. Only the worker loads this.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import * as z from 'zod/mini';
import { about, BadInput } from '../../core/bad-input.ts';
import type { LoadGame } from '../../core/contract.ts';
import { digest } from '../../core/digest.ts';
import { phrase, t } from '../../core/language.ts';
import { checkFormat, date, gameData, gameId, parser, storedId } from '../../core/parser.ts';
import { pictureFromText } from '../../core/pictures/files.ts';
import { pictureId } from '../../core/pictures/ids.ts';
import { decodeText } from '../../core/files/text.ts';
import { DEVICE_EXPORT, PROFILE_EXPORT, type SavedPlay } from '../base/storage/saved-play.ts';
import type { Card } from '../maps/storage/store.ts';
import { parseSettings, type Settings } from '../base/storage/settings-format.ts';
import type { StoredLevel } from '../base/storage/stored-level.ts';
import { FORMAT } from './export-file.ts';
import { JsonParts, type Part } from './json-parts.ts';
import { readEntry, readLevel } from '../base/storage/entries.ts';

export type Batch = { readonly plays: SavedPlay[]; readonly levels: StoredLevel[] };

/** What is sound in an export, ready to be stored. The bulk is in Blobs, which the browser keeps on disk if need be. */
export type CheckedExport = {
  /** A server's export has none. */
  settings?: Settings;
  /** Each is the JSON of a `Batch`. */
  readonly batches: Blob[];
  readonly maps: { readonly entry: Blob; readonly card: Card }[];
  /** Their entries, in batches. */
  readonly pictures: Blob[][];
  /** The games that this Pastimery lacks. Their plays and levels were passed over. */
  readonly absent: Set<string>;
  /** What whoever wrote the file could not put in it. */
  readonly missing: readonly string[];
  /** The entries that are not sound. */
  faults?: { readonly count: number; readonly first: string };
};

type Readers = { readonly loadGame: LoadGame; readonly checkMap: (entry: unknown) => Promise<Card> };
type Outline = { readonly parts: JsonParts; readonly kind: keyof typeof NOUNS; readonly missing: string[] };

/** What is read of each kind. A profile's scores, matches and short links mean nothing away from their server. */
const NOUNS = {
  [DEVICE_EXPORT]: new Map([
    ['settings', 'settings'],
    ['plays', 'play'],
    ['levels', 'level'],
    ['maps', 'map'],
    ['pictures', 'picture'],
  ]),
  [PROFILE_EXPORT]: new Map([
    ['belongings', 'belonging'],
    ['levels', 'published level'],
    ['maps', 'map'],
    ['pictures', 'picture'],
  ]),
};
const BATCH_BYTES = 1024 * 1024;
const MOST_MISSING = 1000;
/** A file with more faults than this is past saving, and each takes time to place. */
const MOST_FAULTS = 1000;

const parseBelonging = parser(z.object({ kind: z.string(), body: gameData }));
const parsePicture = parser(z.object({ id: pictureId, base64: z.string() }));
const parsePublished = parser(z.object({ id: storedId, game: gameId, createdAt: date, level: gameData }));

/** Throws `BadInput` unless the file is an export that can be read here, and goes on to its end. */
export async function outlineOf(file: Blob): Promise<Outline> {
  const parts = new JsonParts(await inUtf8(file));
  const head: Record<string, unknown> = {};
  const missing: string[] = [];
  for await (const part of parts.all()) {
    if (part.key === 'kind' || part.key === 'format') head[part.key] = await parts.plain(part);
    else if (part.key === 'log') head.log = true;
    else if (part.key === 'missing' && missing.length < MOST_MISSING) {
      const what = await parts.plain(part);
      missing.push(typeof what === 'string' ? what.replaceAll(/\p{C}/gu, '?') : 'something');
    }
  }
  const { kind } = head;
  if (kind !== DEVICE_EXPORT && kind !== PROFILE_EXPORT) {
    throw new BadInput(
      head.log
        ? t('it is one recording, not an export. Open it under “Watch a recording”')
        : t('it is not a Pastimery export'),
    );
  }
  checkFormat(head, phrase('export'), FORMAT);
  return { parts, kind, missing };
}

/** By streaming, since the file may be too large to hold as text. */
export async function inUtf8(file: Blob): Promise<Blob> {
  const start = new Uint8Array(await file.slice(0, 16).arrayBuffer());
  // This refuses UTF-16 that has no mark.
  decodeText(start);
  const encoding = getBOMEncoding(start) ?? 'utf-8';
  if (encoding === 'utf-8') return file;
  const text = file.stream().pipeThrough(new TextDecoderStream(encoding));
  return new Response(text.pipeThrough(new TextEncoderStream())).blob();
}

/** Replays every play, and opens every level and map. */
export async function checkExport(file: Blob, readers: Readers): Promise<CheckedExport> {
  const outline = await outlineOf(file);
  const checker = new Checker(outline, readers);
  for await (const part of outline.parts.all()) {
    const noun = NOUNS[outline.kind].get(part.key);
    if (noun) await checker.take(part, noun);
  }
  return checker.finish();
}

/** A game from another package may have been removed, and that must not cost the rest of the file. */
class AbsentGame extends Error {}

class Checker {
  readonly #parts: JsonParts;
  readonly #readers: Readers;
  readonly #checked: CheckedExport;
  /** A level that is both saved and published is in a profile twice. */
  readonly #savedLevels = new Set<string>();
  #batch: Batch = { plays: [], levels: [] };
  readonly #pictures: Blob[] = [];
  #batchBytes = 0;

  constructor({ parts, missing }: Outline, readers: Readers) {
    this.#parts = parts;
    this.#readers = readers;
    this.#checked = { batches: [], maps: [], pictures: [], absent: new Set(), missing };
  }

  async take(part: Part, noun: string): Promise<void> {
    const { key, index, start } = part;
    try {
      if ((index === undefined) !== (noun === 'settings'))
        throw new BadInput(
          index === undefined
            ? t('line {line}: "{key}" should be a list', { line: start.line, key })
            : t('line {line}: "{key}" should be an object', { line: start.line, key }),
        );
      await this.#parts.read(part, (raw) =>
        this.#read(noun, raw, part).catch((error: unknown) => {
          throw about(index === undefined ? t('settings') : entryName(noun, index + 1), [], error);
        }),
      );
    } catch (error) {
      if (error instanceof AbsentGame) return;
      if (!(error instanceof BadInput)) throw error;
      const { count = 0, first = error.message } = this.#checked.faults ?? {};
      if (count === MOST_FAULTS) throw new BadInput(first);
      this.#checked.faults = { count: count + 1, first };
    }
    this.#batchBytes += part.to - part.from;
    if (this.#batchBytes > BATCH_BYTES) this.#endBatch();
  }

  finish(): CheckedExport {
    this.#endBatch();
    return this.#checked;
  }

  async #read(noun: string, raw: unknown, part: Part): Promise<void> {
    if (noun === 'settings') this.#checked.settings = parseSettings(raw);
    else if (noun === 'play') this.#batch.plays.push(await readEntry(raw, this.#loadGame));
    else if (noun === 'level') {
      const stored = await readLevel(raw, this.#loadGame);
      this.#batch.levels.push(stored);
      if (!stored.draft) this.#savedLevels.add(digest(stored.level));
    } else if (noun === 'published level') {
      const { createdAt, ...level } = parsePublished(raw);
      const stored = await readLevel({ ...level, draft: false, savedAt: createdAt }, this.#loadGame);
      if (!this.#savedLevels.has(digest(stored.level))) this.#batch.levels.push(stored);
    } else if (noun === 'picture') {
      const { id, base64 } = parsePicture(raw);
      pictureFromText(id, base64);
      this.#pictures.push(this.#parts.file.slice(part.from, part.to));
    } else if (noun === 'map') {
      const card = await this.#readers.checkMap(raw);
      this.#checked.maps.push({ entry: this.#parts.file.slice(part.from, part.to), card });
    } else {
      const { kind, body } = parseBelonging(raw);
      // Other programs may keep other kinds of things in a profile.
      if (kind !== 'play' && kind !== 'level') return;
      checkFormat(body, kind === 'level' ? phrase('level') : phrase('play'), FORMAT);
      await this.#read(kind, body, part);
    }
  }

  readonly #loadGame: LoadGame = (id) =>
    this.#readers.loadGame(id).catch((error: unknown) => {
      if (!(error instanceof BadInput)) throw error;
      this.#checked.absent.add(id);
      throw new AbsentGame();
    });

  #endBatch(): void {
    const { plays, levels } = this.#batch;
    if (plays.length + levels.length > 0) this.#checked.batches.push(new Blob([JSON.stringify(this.#batch)]));
    this.#batch = { plays: [], levels: [] };
    if (this.#pictures.length > 0) this.#checked.pictures.push(this.#pictures.splice(0));
    this.#batchBytes = 0;
  }
}

function entryName(noun: string, number: number): string {
  if (noun === 'published level') return t('published level {number}', { number });
  return t(
    '{noun, select, play {play} level {level} map {map} picture {picture} other {belonging}} {number}',
    { noun, number },
  );
}
