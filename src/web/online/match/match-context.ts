import type { Game } from '../../../core/contract.ts';
import { t } from '../../../core/language.ts';
import type { Action, MatchView } from '../../../protocol/matches.ts';
import type { GameBox, GameUi } from '../../../ui/contract.ts';
import { notifyFault } from '../../base/page/notify.ts';
import type { Site } from '../../base/site.ts';
import { needProfile } from '../../profile/join.tsx';
import { OFFLINE, type RemoteMatch } from '../remote/remote-match.ts';

/** What every part of a match's page is given. */
export type MatchContext = {
  readonly site: Site;
  readonly remote: RemoteMatch;
  readonly game: Game;
  readonly box: GameBox;
  readonly ui: GameUi;
  readonly match: MatchView;
  readonly you: number | null;
};

/** Resolves to whether it was done. If not, the player has been told why. */
export async function act({ remote }: MatchContext, action: Action): Promise<boolean> {
  const refusal = await remote.act(action);
  if (refusal !== undefined && refusal !== OFFLINE) notifyFault(t('That did not work'), refusal);
  return refusal === undefined;
}

export async function sit(context: MatchContext, place?: number): Promise<void> {
  if (await needProfile(context.site, t('The others will know you by your name.')))
    await act(context, place === undefined ? { do: 'sit' } : { do: 'sit', place });
}
