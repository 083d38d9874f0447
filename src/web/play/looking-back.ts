import type { Game, Recording } from '../../core/contract.ts';
import { Playhead } from '../../core/replay.ts';
import type { Port } from '../../ui/contract.ts';
import type { Site } from '../base/site.ts';

/** The coach's help with a play that is over. It takes no move back. */
export function lookingBack(site: Site, game: Game, recording: Recording): NonNullable<Port['help']> {
  const past = new Playhead(game, recording);
  return {
    ask: (question, cancelled) => site.backstage.run((jobs) => jobs.coach(recording, question), cancelled),
    choose: () => Promise.resolve(undefined),
    rewind: () => undefined,
    sceneAfter: (seat, inputs) => past.seek(Infinity, inputs).scene(seat),
  };
}
