import { toBase64 } from '../../core/base64.ts';
import type { Json } from '../../core/json.ts';
import type { Rival } from '../storage/saved-play.ts';

export type Challenge = {
  readonly game: string;
  readonly version: number;
  readonly setup: Json;
  readonly rival: Rival | null;
};

export const FORMAT = 1;

/** `1.` and then the JSON, deflated and in URL-safe base 64. The zlib wrapping carries a checksum. */
export async function packChallenge(challenge: Challenge): Promise<string> {
  const packed = new Blob([JSON.stringify(challenge)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = toBase64(bytes);
  return `${FORMAT}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}
