// A level names each of its pictures by its hash. The name can be told from any other text, so whatever stores or
// sends a level finds its pictures without the game's help.
import { phrase } from '../language.ts';
import { matching } from '../parser.ts';

export const MOST_PICTURES = 5000;
export const MAX_PICTURE_BYTES = 32 * 1024 * 1024;
/** Of all the pictures of one level. */
export const MAX_PICTURES_BYTES = 128 * 1024 * 1024;

export const PICTURE_ID = /^sha256-[\da-f]{64}$/;
export const pictureId = matching(PICTURE_ID, phrase('a picture’s id: "sha256-" and 64 hex digits'));

/** The pictures that a level, a setup or a recording names, each once. */
export function picturesIn(value: unknown): string[] {
  return picturesInText(JSON.stringify(value) ?? '');
}

/** The same, for one that is JSON already. */
export function picturesInText(json: string): string[] {
  return [...new Set(json.match(/(?<=")sha256-[\da-f]{64}(?=")/g))];
}
