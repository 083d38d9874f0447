import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { gameAddress, playDailyAddress } from '../base/addresses.ts';
import { DesignedLevels } from './dialogs.tsx';
import type { Opening } from './opening.ts';
import { Player } from './player.tsx';
import { openRequested } from './requested.ts';
import { Sitting } from './session.ts';
import { takeHandedOver } from './handed-over.ts';
import { Awaited } from '../base/page/awaited.tsx';
import { titled, useTitle } from '../base/page/page.tsx';
import type { Route } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';

export function PlayPage({
  site,
  box,
  route: { fragment },
}: {
  site: Site;
  box: GameBox;
  route: Route;
}): VNode {
  const challenge = fragment.get('challenge');

  async function load(): Promise<VNode> {
    const shown = typeof history.state === 'string' ? history.state : undefined;
    const [game, ui, library] = await Promise.all([
      site.loadGame(box.id),
      box.open(),
      box.designed && import('../library/playing.ts'),
      box.designed && DesignedLevels.fetch(),
    ]);
    const published = shown === undefined && fragment.get('library');
    const day = fragment.get('daily');
    const openDaily =
      day === null
        ? undefined
        : async (): Promise<Opening> => (await import('../daily/progress.tsx')).openDaily(site, game, day);
    const opened = fragment.has('opened') ? takeHandedOver('opening') : undefined;
    const opening =
      opened ??
      (await (library && published
        ? library.openPublished(site, game, published)
        : openRequested(site, game, { shown, play: fragment.get('play'), challenge, openDaily })));
    const sitting = new Sitting(site, opening, ui.asksToRestart);
    if (library && shown === undefined && (published || challenge || opened))
      void site.levels.forgetFormerId(sitting.level);
    library?.countPlays(sitting);
    return <Seated box={box} ui={ui} sitting={sitting} choosing={fragment.has('levels')} />;
  }

  return (
    <Awaited load={load} failure={`This ${challenge === null ? 'game' : 'challenge'} could not be opened`} />
  );
}

function Seated({
  box,
  ui,
  sitting,
  choosing,
}: {
  box: GameBox;
  ui: GameUi;
  sitting: Sitting;
  choosing: boolean;
}): VNode {
  useTitle(titled(box.title));
  useLayoutEffect(() => sitting.attend(), [sitting]);

  // The history entry remembers its play, so that a reload or Back returns to it, even once it is finished.
  const kept = sitting.current.value;
  const id = kept.id.value;
  useLayoutEffect(() => {
    const keepLink = kept.challenge && location.hash.startsWith('#challenge=');
    const page = gameAddress('play', box.id);
    const address = kept.daily ? playDailyAddress(box.id, kept.daily.day) : page;
    history.replaceState(id, '', keepLink ? page + location.hash : address);
  }, [box, kept, id]);

  return <Player box={box} ui={ui} sitting={sitting} choosing={choosing} />;
}
