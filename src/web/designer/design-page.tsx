import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../core/language.ts';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { gameAddress } from '../base/addresses.ts';
import { newId } from '../base/random.ts';
import { EditedLevel } from './edited-level.ts';
import type { MapLending } from './bench.ts';
import { LevelDesigner } from './level-designer.tsx';
import { noteTrial } from '../library/proof.ts';
import { openLevel } from '../play/live/opening.ts';
import { Player } from '../play/player.tsx';
import { Session } from '../play/live/session.ts';
import { notifyFault } from '../base/page/notify.ts';
import { titled, useTitle } from '../base/page/page.tsx';
import { catchBack } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';

export async function openDesigner(
  site: Site,
  box: GameBox,
  fragment: URLSearchParams,
  lending: MapLending,
): Promise<VNode> {
  const [game, ui] = await Promise.all([site.loadGame(box.id), box.open(), site.levels.load(box.id)]);
  if (!ui.workshop) throw new Error(`${box.title} has no designer`);
  const edited = new EditedLevel(game, ui.workshop, await ui.workshop.open(), site.levels);
  const draftId = typeof history.state === 'string' ? history.state : (fragment.get('draft') ?? undefined);
  // Coming from a map starts a new draft, and leaves the last one as it is.
  edited.resume(lending.cameFromMap ? newId() : draftId);
  const creating = fragment.has('new') || (edited.untouched && history.state === null);
  return <DesignPage site={site} box={box} ui={ui} edited={edited} creating={creating} lending={lending} />;
}

type Props = {
  site: Site;
  box: GameBox;
  ui: GameUi;
  edited: EditedLevel;
  creating: boolean;
  lending: MapLending;
};

function DesignPage({ site, box, ui, edited, creating, lending }: Props): VNode {
  const [trial, setTrial] = useState<Session>();
  useTitle(titled(t('{game} designer', { game: box.title })));
  useLayoutEffect(() => edited.level.subscribe(() => edited.autosave()), [edited]);
  // The history entry remembers its level, so that a reload returns to it whatever other tabs have done.
  useLayoutEffect(
    () => edited.keptAs.subscribe((id) => history.replaceState(id, '', gameAddress('design', box.id))),
    [edited, box],
  );
  useLayoutEffect(() => trial?.attend(), [trial]);
  useLayoutEffect(() => trial && catchBack(() => setTrial(undefined)), [trial]);
  useLayoutEffect(
    () =>
      effect(() => {
        const local = trial?.current.value.local;
        if (local?.over.value) noteTrial(local.play);
      }),
    [trial],
  );

  function start(): void {
    openLevel(site, edited.game, edited.level.peek()).then(
      (opening) => setTrial(new Session(site, { ...opening, trial: true })),
      (error: unknown) => notifyFault(t('The level could not be started'), error),
    );
  }

  return (
    <>
      {trial && <Player box={box} ui={ui} session={trial} backToDesigner={() => history.back()} />}
      <LevelDesigner
        site={site}
        box={box}
        ui={ui}
        edited={edited}
        hidden={trial !== undefined}
        creating={creating}
        lending={lending}
        onStart={start}
      />
    </>
  );
}
