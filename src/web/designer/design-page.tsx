import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { gameAddress } from '../base/addresses.ts';
import { newId } from '../base/random.ts';
import { Desk } from './edited-level.ts';
import { DesignerShell } from './level-designer.tsx';
import { noteTrial } from '../library/proof.ts';
import type { FromMap } from '../maps/lending.ts';
import { openLevel } from '../play/opening.ts';
import { Player } from '../play/player.tsx';
import { Sitting } from '../play/session.ts';
import { notifyFault } from '../base/page/notify.ts';
import { titled, useTitle } from '../base/page/page.tsx';
import { catchBack, type Route } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';

export async function openDesigner(site: Site, box: GameBox, { fragment }: Route): Promise<VNode> {
  const [game, ui] = await Promise.all([site.loadGame(box.id), box.open(), site.levels.load(box.id)]);
  if (!ui.workshop) throw new Error(`${box.title} has no designer`);
  const desk = new Desk(game, ui.workshop, await ui.workshop.open(), site.levels);
  const id = fragment.get('map');
  const fromMap = id === null ? undefined : { id, variant: fragment.get('variant') ?? undefined };
  const draftId = typeof history.state === 'string' ? history.state : (fragment.get('draft') ?? undefined);
  // Coming from a map starts a new draft, and leaves the last one as it is.
  desk.resume(fromMap === undefined ? draftId : newId());
  const creating = fragment.has('new') || (desk.untouched && history.state === null);
  return <DesignPage site={site} box={box} ui={ui} desk={desk} creating={creating} fromMap={fromMap} />;
}

type Props = {
  site: Site;
  box: GameBox;
  ui: GameUi;
  desk: Desk;
  creating: boolean;
  fromMap: FromMap | undefined;
};

function DesignPage({ site, box, ui, desk, creating, fromMap }: Props): VNode {
  const [trial, setTrial] = useState<Sitting>();
  useTitle(titled(`${box.title} designer`));
  useLayoutEffect(() => desk.level.subscribe(() => desk.autosave()), [desk]);
  // The history entry remembers its level, so that a reload returns to it whatever other tabs have done.
  useLayoutEffect(
    () => desk.keptAs.subscribe((id) => history.replaceState(id, '', gameAddress('design', box.id))),
    [desk, box],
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
    openLevel(site, desk.game, desk.level.peek()).then(
      (opening) => setTrial(new Sitting(site, { ...opening, trial: true })),
      (error: unknown) => notifyFault('The level could not be started', error),
    );
  }

  return (
    <>
      {trial && <Player box={box} ui={ui} sitting={trial} backToDesigner={() => history.back()} />}
      <DesignerShell
        site={site}
        box={box}
        ui={ui}
        desk={desk}
        hidden={trial !== undefined}
        creating={creating}
        fromMap={fromMap}
        onStart={start}
      />
    </>
  );
}
