import * as z from 'zod/mini';
import { phrase } from './language.ts';
import { about, BadInput, pathOf } from './bad-input.ts';
import type { Entry, Game, Recording, Rules } from './contract.ts';
import { checkFormat, gameData, gameId, listOfAtMost, parser, rulesVersion, wholeNumber } from './parser.ts';

export const RECORDING_FORMAT = 1;
export const MAX_INPUTS = 500_000;
/** Room for the longest log. */
export const MAX_RECORDING_BYTES = 32 * 1024 * 1024;
/** Ten years: a game by correspondence can last for months. */
export const MAX_MS = 10 * 365 * 24 * 60 * 60 * 1000;

const parseOutline = parser(
  z.object({
    format: z.literal(RECORDING_FORMAT),
    game: gameId,
    version: rulesVersion,
    setup: gameData,
    log: listOfAtMost(MAX_INPUTS),
    until: wholeNumber(0, MAX_MS),
    assisted: z.boolean(),
  }),
);

/** Checks a recording's shape and the order of its times. Only replaying it shows that it is legal. */
export function parseRecording(raw: unknown): Recording {
  checkFormat(raw, phrase('recording'), RECORDING_FORMAT);
  const outline = parseOutline(raw);
  let earliest = 0;
  const log = outline.log.map((item, index) => {
    try {
      const entry = parseEntry(item, earliest, outline.until);
      earliest = entry[0];
      return entry;
    } catch (error) {
      throw aboutMove(index, error);
    }
  });
  return { ...outline, log };
}

function parseEntry(raw: unknown, earliest: number, until: number): Entry {
  if (!isEntry(raw))
    throw new BadInput(phrase('it should be [time, seat, input], with whole numbers for the first two'));
  const [at, seat, input] = raw;
  if (at < earliest)
    throw new BadInput(phrase('its time goes back from {earliest} ms to {at} ms', { earliest, at }));
  if (at > until)
    throw new BadInput(phrase('it is at {at} ms, but the recording stops at {until} ms', { at, until }));
  return [at, seat, input];
}

function isEntry(raw: unknown): raw is Entry {
  return Array.isArray(raw) && raw.length === 3 && Number.isInteger(raw[0]) && Number.isInteger(raw[1]);
}

/** Says which move of a log an error is about. People count moves from 1. */
export function aboutMove(index: number, error: unknown): unknown {
  // A fault with a path of its own lies in the input, which is the entry's third part.
  const inInput = error instanceof BadInput && pathOf(error).length > 0;
  return about(
    phrase('move {number}', { number: index + 1 }),
    inInput ? ['log', index, 2] : ['log', index],
    error,
  );
}

export function rulesOf(game: Game, version: number): Rules {
  const rules = game.rules.find((candidate) => candidate.version === version);
  if (rules) return rules;
  const newest = game.rules[0].version;
  throw new BadInput(
    version > newest
      ? phrase(
          'it needs a newer Pastimery ({id} rules version {version}; this one has up to {newest}). Update to open it',
          { id: game.id, version, newest },
        )
      : phrase('{id} has no rules version {version}', { id: game.id, version }),
    ['version'],
  );
}
