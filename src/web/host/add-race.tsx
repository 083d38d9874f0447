import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../core/contract.ts';
import type { Json } from '../../core/json.ts';
import { t } from '../../core/language.ts';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Select } from '../../ui/widgets/fields.tsx';
import { request } from '../base/client/api.ts';
import { useAttempt } from '../base/client/use-attempt.tsx';
import { isSwitchedOff } from '../base/host.ts';
import { notifyMissingPart } from '../base/page/missing-parts.ts';
import type { Site } from '../base/site.ts';
import { LevelList } from '../designer/level-list.tsx';
import { Chooser } from '../play/levels/chooser.tsx';
import { isBetweenSides } from '../play/records/sides.ts';

type Props = { readonly site: Site; readonly code: string; readonly onClose: () => void };

export function AddRaceDialog({ site, code, onClose }: Props): VNode {
  const boxes = site.boxes.filter(({ id }) => !isSwitchedOff(id));
  const [box, setBox] = useState(boxes[0]);
  const { fault, attempt } = useAttempt();
  const add = (level: Json): void =>
    attempt(() => request('POST', `host/series/${code}/races`, { game: box?.id, level }).then(onClose));
  return (
    <Dialog title={t('Add a race')} wide onClose={onClose}>
      <Select
        label={t('Game')}
        choices={boxes.map(({ id, title }) => [id, title] as const)}
        value={box?.id ?? ''}
        onChange={(game) => setBox(boxes.find(({ id }) => id === game))}
      />
      {fault && <div class="host-sticky">{fault}</div>}
      {box && <LevelChoice key={box.id} site={site} box={box} onChoose={add} />}
    </Dialog>
  );
}

function LevelChoice({
  site,
  box,
  onChoose,
}: {
  site: Site;
  box: GameBox;
  onChoose: (level: Json) => void;
}): VNode | undefined {
  const [[game, ui] = [], setParts] = useState<[Game, GameUi]>();
  useLayoutEffect(
    () => void Promise.all([site.loadGame(box.id), box.open()]).then(setParts, notifyMissingPart),
    [],
  );
  if (!game || !ui) return undefined;
  if (isBetweenSides(game))
    return <p class="soft">{t('This game is played between sides, so it cannot be raced.')}</p>;
  return (
    <>
      <Chooser ui={ui} level={Object.values(game.levels)[0]!} begin={onChoose} isOnline />
      {ui.workshop && (
        <LevelList
          site={site}
          game={game}
          ui={ui}
          workshop={ui.workshop}
          current={null}
          onChoose={onChoose}
        />
      )}
    </>
  );
}
