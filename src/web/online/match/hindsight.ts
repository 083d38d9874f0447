// A finished match shows its recording, so its players can keep it and look back over it as they would at home.
import { useEffect, useState } from 'preact/hooks';
import type { Recording } from '../../../core/contract.ts';
import { parseRecording } from '../../../core/recording.ts';
import { replay } from '../../../core/replay.ts';
import type { Port } from '../../../ui/contract.ts';
import { resumeAddress } from '../../base/addresses.ts';
import { ask } from '../../base/client/api.ts';
import { helpAfterPlay } from '../../play/replay/replayer.ts';
import { goTo } from '../../base/page/router.ts';
import { keepPicturesOf } from '../../base/pictures/lent.ts';
import { toSavedPlay } from '../../base/storage/saved-play.ts';
import type { MatchContext } from './match-context.ts';

/** A finished play joins the player's own records, unless it was finished without them. Returns its recording then. */
export function useKeptRecording({ site, game, match, you }: MatchContext): Recording | undefined {
  const own = match.places[you ?? -1];
  const id = own?.gaveUp ? undefined : own?.result?.recording;
  const [kept, setKept] = useState<Recording>();
  useEffect(() => {
    const keep = async (): Promise<Recording | undefined> => {
      if (!id) return undefined;
      const stored = await site.plays.get(id);
      if (stored) return stored.play.recording;
      const recording = parseRecording(await ask('GET', `recordings/${id}`));
      keepPicturesOf(recording.setup);
      const label = { id, playedAt: Date.now(), givenUp: false, challenge: null };
      await site.plays.merge([toSavedPlay(replay(game, recording), label, [])]);
      return recording;
    };
    // It is on the server whatever happens here, and the next visit tries again.
    keep().then(setKept, () => {});
  }, [id]);
  return id ? kept : undefined;
}

/** Lends a racer's view the coach. */
export function withCoach({ site, game, match, you }: MatchContext, port: Port, recording: Recording): Port {
  if (!match.race) return port;
  return {
    ...port,
    help: {
      ...helpAfterPlay(site, game, recording),
      // The referee takes no move back, but the copy on this device does.
      rewind: () => goTo(resumeAddress({ game: game.id, id: match.places[you!]!.result!.recording! })),
    },
  };
}
