import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../core/contract.ts';
import { t } from '../../core/language.ts';
import { replay } from '../../core/replay.ts';
import type { GameUi } from '../../ui/contract.ts';
import type { Site } from '../base/site.ts';
import type { Summary } from '../base/storage/saved-play.ts';

/** What each finished play's end screen said, by its id. They are replayed one at a time, so that the page stays alive. */
export function useHeadlines(
  site: Site,
  game: Game,
  ui: GameUi,
  plays: readonly Summary[],
): Readonly<Record<string, string>> {
  const [headlines, setHeadlines] = useState<Record<string, string>>({});
  const next = plays.find(({ id, finished }) => finished && !Object.hasOwn(headlines, id));
  useEffect(() => {
    if (!next) return;
    void site.plays
      .get(next.id)
      .then(
        (stored) =>
          ui.ending(replay(game, stored!.play.recording).scene(0), next, stored!.play.notes).headline,
      )
      .catch(() => t('Finished'))
      .then((headline) => setHeadlines((known) => ({ ...known, [next.id]: headline })));
  }, [next?.id]);
  return headlines;
}
