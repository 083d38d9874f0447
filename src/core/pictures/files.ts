// A level's file or a recording's carries its pictures in one more field: `"pictures": {ID: BASE64}`.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { phrase } from '../language.ts';
import { about, BadInput, checkSize, quote } from '../bad-input.ts';
import { fromBase64, toBase64 } from '../base64.ts';
import type { Game } from '../contract.ts';
import { readJsonFile } from '../files/json.ts';
import { levelLimit, readLevelFile } from '../files/level-file.ts';
import { decodeText } from '../files/text.ts';
import type { Json } from '../json.ts';
import { MAX_PICTURES_BYTES, MOST_PICTURES, picturesIn } from './ids.ts';
import { type Picture, readPicture } from './picture.ts';

/** What the most pictures add to a file: a third more than their size, and their ids. */
export const PICTURES_FIELD_BYTES = 172 * 1024 * 1024;
const KEY = '"pictures"';
const [QUOTE, BACKSLASH, NEW_LINE] = [0x22, 0x5c, 0x0a];

export type Pictured = { readonly level: Json; readonly pictures: ReadonlyMap<string, Picture> };

/** Adds the field to a JSON object's text. The file comes in parts, since it may be large. */
export function withPictures(json: string, pictures: Iterable<Pick<Picture, 'id' | 'bytes'>>): string[] {
  const lines = Array.from(
    pictures,
    ({ id, bytes }, index) => `${index === 0 ? '' : ','}\n    "${id}": "${toBase64(bytes)}"`,
  );
  if (lines.length === 0) return [json];
  return [`${json.trimEnd().slice(0, -1).trimEnd()},\n  ${KEY}: {`, ...lines, '\n  }\n}\n'];
}

/** The most bytes of a game's level file, with its pictures. */
export function levelFileLimit(game: Game): number {
  return levelLimit(game) + (game.pictured ? PICTURES_FIELD_BYTES : 0);
}

/** The file may lack some of the level's pictures. Any that the level does not name are left out. Throws `BadInput`. */
export async function readPicturedLevel(game: Game, bytes: Uint8Array): Promise<Pictured> {
  const { rest, read } = splitPictures(bytes, levelLimit(game));
  const level = await readJsonFile(rest, (raw) => readLevelFile(game, raw));
  return { level, pictures: read(level) };
}

/**
 * Cuts the pictures out of a JSON file unread, so that the `rest` can be held to its own limit, and judged first. Its
 * lines keep their numbers. `read` gives the pictures that something names. Both throw `BadInput`.
 */
export function splitPictures(
  file: Uint8Array,
  limit: number,
): { readonly rest: Uint8Array; readonly read: (naming: unknown) => Map<string, Picture> } {
  // Windows may have saved it as UTF-16, whose mark starts with one of these.
  const bytes = (file[0] ?? 0) >= 0xfe ? utf8ToBytes(decodeText(file)) : file;
  const start = fieldStart(bytes, limit);
  const { texts, end, lines } = start < 0 ? { texts: [], end: -1, lines: 0 } : textsFrom(bytes, start);
  checkSize(bytes.length - (end - start) + lines, limit);
  let rest = bytes;
  if (start >= 0) {
    rest = new Uint8Array(start + lines + bytes.length - end).fill(NEW_LINE);
    rest.set(bytes.subarray(0, start));
    rest.set(bytes.subarray(end), start + lines);
  }
  return { rest, read: (naming) => readTexts(texts, new Set(picturesIn(naming))) };
}

/** One that a file, an export or another server brings. Throws `BadInput` unless it is what its id says. */
export function pictureFromText(id: string, base64: string): Picture {
  try {
    const picture = readPicture(decoded(base64));
    if (picture.id !== id) throw new BadInput(phrase('it is damaged: its SHA-256 is not the one given'));
    return picture;
  } catch (error) {
    throw about(phrase('the picture {id}', { id: quote(id) }), [], error);
  }
}

export function checkPictures(count: number, bytes: number): void {
  if (count > MOST_PICTURES)
    throw new BadInput(phrase('it has more than {most} pictures', { most: MOST_PICTURES }));
  if (bytes > MAX_PICTURES_BYTES)
    throw new BadInput(
      phrase('its pictures are larger than the limit of {most} MB', {
        most: MAX_PICTURES_BYTES / 1024 / 1024,
      }),
    );
}

function decoded(base64: string): Uint8Array {
  try {
    // Some writers of JSON put a backslash before each slash.
    return fromBase64(base64.replaceAll('\\/', '/'));
  } catch {
    throw new BadInput(phrase('it is damaged: it is not base 64'));
  }
}

function readTexts(texts: readonly Uint8Array[], wanted: ReadonlySet<string>): Map<string, Picture> {
  const pictures = new Map<string, Picture>();
  let bytes = 0;
  for (let at = 0; at < texts.length; at += 2) {
    const id = decodeText(texts[at]!);
    if (!wanted.has(id) || pictures.has(id)) continue;
    const picture = pictureFromText(id, decodeText(texts[at + 1]!));
    checkPictures(wanted.size, (bytes += picture.bytes.length));
    pictures.set(id, picture);
  }
  return pictures;
}

/** Just inside the braces of the outermost object's `pictures`, if that comes within the limit. Otherwise -1. */
function fieldStart(bytes: Uint8Array, limit: number): number {
  let [depth, isKey] = [0, false];
  for (let at = 0; at < Math.min(bytes.length, limit); at++) {
    const letter = String.fromCharCode(bytes[at]!);
    if (letter === '"') {
      const from = at;
      for (at++; at < limit && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
      isKey =
        depth === 1 &&
        at + 1 - from === KEY.length &&
        String.fromCharCode(...bytes.subarray(from, at + 1)) === KEY;
    } else if (letter === '{' && isKey) return at + 1;
    else if (letter === '{' || letter === '[') [depth, isKey] = [depth + 1, false];
    else if (letter === '}' || letter === ']') depth--;
  }
  return -1;
}

/** The keys and values in turn, up to the closing brace. */
function textsFrom(bytes: Uint8Array, start: number): { texts: Uint8Array[]; end: number; lines: number } {
  const texts: Uint8Array[] = [];
  let lines = 0;
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at]!;
    if (byte === QUOTE) {
      const end = bytes.indexOf(QUOTE, at + 1);
      if (end < 0) break;
      checkPictures(texts.push(bytes.subarray(at + 1, end)) / 2, 0);
      at = end;
    } else if (byte === NEW_LINE) lines++;
    else if (byte === 0x7d && texts.length % 2 === 0) return { texts, end: at, lines };
    else if (byte > 0x20 && byte !== 0x2c && byte !== 0x3a)
      throw new BadInput(
        phrase('{key} is damaged: it should give each picture’s id and its base 64', { key: KEY }),
      );
  }
  throw new BadInput(phrase('it is cut off before the end of its pictures'));
}
