import type { Playtest, TimedShot } from '../../../kits/playtest/report.ts';

export type Report = Playtest<Required<TimedShot>> & { readonly seed: number };

/** The coach's answer: where a cannon should aim its loaded bubble. Whoever fires it must still mind the chainsaw. */
export type Hint = { readonly aim: number };
