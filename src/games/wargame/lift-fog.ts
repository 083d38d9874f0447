import type { Recording } from '../../core/contract.ts';
import { parseSetup } from './rules/parse.ts';

/** The same play, in which the spectator sees everything at every point. Only whoever holds a recording can ask for it. */
export function liftFog(recording: Recording): Recording {
  return { ...recording, setup: { ...parseSetup(recording.setup), lifted: true } };
}
