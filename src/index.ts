// The public face of the package. Whatever is exported here must keep working in every later release.
export { BadInput } from './core/bad-input.ts';
export type {
  Entry,
  Foresight,
  Game,
  Outcome,
  Parser,
  Recording,
  Rules,
  Seat,
  Tally,
} from './core/contract.ts';
export type { Json } from './core/json.ts';
export { cosine, sine } from './core/maths.ts';
export { Play } from './core/play.ts';
export { type Below, seededRandom } from './core/random.ts';
export { parseRecording } from './core/recording.ts';
export { replay } from './core/replay.ts';
export { loadGame } from './games/index.ts';
