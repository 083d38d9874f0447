import { BadInput } from '../bad-input.ts';
import { parseJson, type Place, TOP, withLine } from './json-text.ts';
import { decodeText, LOST, refuseGarbled } from './text.ts';

type Options<T> = {
  /** For one part of a larger file: where that begins. */
  readonly start?: Place;
  /** What must not be garbled by bytes that are not UTF-8, if that is not just the result. */
  readonly kept?: (result: T) => unknown;
};

/** Hands a JSON file's content to `read`. Any `BadInput`, from the syntax or from `read`, names its line. */
export async function readJsonFile<T>(
  bytes: Uint8Array,
  read: (raw: unknown) => T | Promise<T>,
  { start = TOP, kept = (result) => result }: Options<T> = {},
): Promise<T> {
  const text = decodeText(bytes).trimEnd();
  const raw = parseJson(text, start);
  let result: T;
  try {
    result = await read(raw);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    refuseGarbled(bytes, error.message, start.line);
    throw withLine(text, start, error);
  }
  if (text.includes(LOST)) refuseGarbled(bytes, kept(result), start.line);
  return result;
}
