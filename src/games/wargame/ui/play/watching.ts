import type { Entry, Recording } from '../../../../core/contract.ts';
import { rules } from '../../rules/index.ts';
import { parseSetup } from '../../rules/reading/parse.ts';
import { reportsSince } from './reports/phase-reports.ts';
import { lengthOf } from './reports/playback.ts';

/** Time to take in the map between one turn's playback and the next. */
const BREATH_MS = 900;

/** With the fog lifted, and a turn as long as its playback in place of as long as its players took. */
export function forWatching(recording: Recording): Recording {
  const setup = { ...parseSetup(recording.setup), lifted: true } as const;
  const war = rules.start(setup);
  let [time, played] = [BREATH_MS, 0];
  const log = recording.log.map(([, seat, input]): Entry => {
    const at = time;
    rules.apply(war, seat, rules.parseInput(input));
    const scene = rules.scene(war, null);
    const fresh = reportsSince(scene, played + 1);
    played = fresh.at(-1)?.phase ?? played;
    if (fresh.length > 0) time += Math.ceil(lengthOf(scene, fresh)) + BREATH_MS;
    return [at, seat, input];
  });
  return { ...recording, setup, log, until: time };
}
