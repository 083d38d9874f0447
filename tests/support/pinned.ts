import { readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(`tests/recordings/${path}`, 'utf8'));

/** The stored recordings of a game, with the results that they must always give. */
export function pinnedOf(gameId) {
  return Object.entries(read(`${gameId}/pins.json`)).map(([name, expected]) => ({
    name,
    recording: read(`${gameId}/${name}`),
    expected,
  }));
}
