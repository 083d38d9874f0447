// Only a page that was opened from a challenge link loads this.
import * as z from 'zod/mini';
import { BadInput, checkSize } from '../../../core/bad-input.ts';
import { fromBase64 } from '../../../core/base64.ts';
import { isDay } from '../../../core/daily.ts';
import { phrase, t } from '../../../core/language.ts';
import { checkFormat, gameData, gameId, parser, rulesVersion } from '../../../core/parser.ts';
import { rivalSchema } from '../../base/storage/saved-play.ts';
import { type Challenge, FORMAT, MAX_CHARACTERS, MAX_UNPACKED_BYTES } from './challenge-link.ts';

const parseChallenge = parser(
  z.object({
    game: gameId,
    version: rulesVersion,
    setup: gameData,
    rival: z.nullable(rivalSchema),
    day: z.exactOptional(z.string().check(z.refine(isDay))),
  }),
);

/** Throws `BadInput`. Only the game's own rules can check the setup. */
export async function unpackChallenge(text: string): Promise<Challenge> {
  if (text.length > MAX_CHARACTERS)
    throw new BadInput(t('the link is longer than the limit of {most} characters', { most: MAX_CHARACTERS }));
  // Mail folds a long link, and a sentence leaves its full stop or bracket on the end.
  const [, format, base64] = /^(\d{1,6})\.(.*)$/.exec(text.replaceAll(/\s/g, '')) ?? [];
  if (base64 === undefined) throw damaged();
  checkFormat({ format: Number(format) }, phrase('link'), FORMAT);
  const [, packed] = /^([\w-]+)[^\w-]{0,5}$/.exec(base64) ?? [];
  if (packed === undefined || Number(format) !== FORMAT) throw damaged();

  let raw: unknown;
  try {
    raw = JSON.parse(await inflate(packed));
  } catch (error) {
    throw error instanceof BadInput
      ? new BadInput(t('the link unpacks to too much: {message}', { message: error.message }))
      : damaged();
  }
  return parseChallenge(raw);
}

function damaged(): BadInput {
  return new BadInput(t('the link is damaged or cut short. Ask for it again, and copy all of it'));
}

/** Stops at the limit, since a short link can unpack to a thousand times its length. */
async function inflate(base64: string): Promise<string> {
  const bytes = fromBase64(base64.replaceAll('-', '+').replaceAll('_', '/'));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    checkSize(size, MAX_UNPACKED_BYTES);
    parts.push(part.value);
  }
  return new Blob(parts).text();
}
