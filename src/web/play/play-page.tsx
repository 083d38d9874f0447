import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../core/language.ts';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { gameAddress, playDailyAddress } from '../base/addresses.ts';
import type { Journey } from './live/journey.ts';
import type { Opening } from './live/opening.ts';
import { Player } from './player.tsx';
import { openRequested } from './live/requested.ts';
import { Session } from './live/session.ts';
import { takeHandedOver } from './live/handed-over.ts';
import { Awaited } from '../base/page/awaited.tsx';
import { titled, useTitle } from '../base/page/page.tsx';
import type { Site } from '../base/site.ts';

export function PlayPage({
  site,
  box,
  fragment,
}: {
  site: Site;
  box: GameBox;
  fragment: URLSearchParams;
}): VNode {
  const challenge = fragment.get('challenge');

  async function load(): Promise<VNode> {
    const shown = typeof history.state === 'string' ? history.state : undefined;
    const [game, ui, library, campaigns] = await Promise.all([
      site.loadGame(box.id),
      box.open(),
      box.designer && site.extras.loadLibrary(),
      box.designer && site.extras.loadCampaigns(),
      box.designer && site.extras.DesignedLevels.fetch(),
    ]);
    const journey = campaigns?.openJourney(site, game, ui);
    const published = shown === undefined && fragment.get('library');
    const day = fragment.get('daily');
    const openDaily =
      day === null
        ? undefined
        : async (): Promise<Opening> => (await site.extras.loadDaily()).openDaily(site, game, day);
    const opened = fragment.has('opened') ? takeHandedOver('opening') : undefined;
    const opening =
      opened ??
      (await (library && published
        ? library.openPublished(site, game, published)
        : openRequested(site, game, { shown, play: fragment.get('play'), challenge, openDaily, journey })));
    const session = new Session(site, opening, ui.asksToRestart);
    if (library && shown === undefined && (published || challenge || opened))
      void site.levels.forgetFormerId(session.level);
    library?.countPlays(session);
    const isAimless = shown === undefined && fragment.size === 0 && opening.stamp === undefined;
    const choosing = fragment.has('levels') || (isAimless && ui.workshop?.gallery !== undefined);
    return <LivePlay box={box} ui={ui} session={session} journey={journey} choosing={choosing} />;
  }

  return (
    <Awaited
      load={load}
      failure={
        challenge === null ? t('This game could not be opened') : t('This challenge could not be opened')
      }
    />
  );
}

function LivePlay({
  box,
  ui,
  session,
  journey,
  choosing,
}: {
  box: GameBox;
  ui: GameUi;
  session: Session;
  journey: Journey | undefined;
  choosing: boolean;
}): VNode {
  useTitle(titled(box.title));
  useLayoutEffect(() => session.attend(), [session]);

  // The history entry remembers its play, so that a reload or Back returns to it, even once it is finished.
  const kept = session.current.value;
  const id = kept.id.value;
  useLayoutEffect(() => {
    const keepLink = kept.challenge && location.hash.startsWith('#challenge=');
    const page = gameAddress('play', box.id);
    const address = kept.daily ? playDailyAddress(box.id, kept.daily.day) : page;
    history.replaceState(id, '', keepLink ? page + location.hash : address);
  }, [box, kept, id]);

  return <Player box={box} ui={ui} session={session} journey={journey} choosing={choosing} />;
}
