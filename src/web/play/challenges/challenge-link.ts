import { toBase64 } from '../../../core/base64.ts';
import type { Day } from '../../../core/daily.ts';
import type { Json } from '../../../core/json.ts';
import type { Rival } from '../../base/storage/saved-play.ts';

export type Challenge = {
  readonly game: string;
  readonly version: number;
  readonly setup: Json;
  readonly rival: Rival | null;
  /** Set if it is that day's challenge, as its sender claims. */
  readonly day?: Day;
};

export const FORMAT = 1;
/** Several times the largest Minesweeper board, and within what browsers accept. */
export const MAX_CHARACTERS = 60_000;
export const MAX_UNPACKED_BYTES = 1024 * 1024;

/** Whether the link, once packed, is one that a friend's browser will open. */
export function fitsInLink(challenge: Challenge, packed: string): boolean {
  return packed.length <= MAX_CHARACTERS && new Blob([JSON.stringify(challenge)]).size <= MAX_UNPACKED_BYTES;
}

/** `1.` and then the JSON, deflated and in URL-safe base 64. The zlib wrapping carries a checksum. */
export async function packChallenge(challenge: Challenge): Promise<string> {
  const packed = new Blob([JSON.stringify(challenge)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = toBase64(bytes);
  return `${FORMAT}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}
