// The menu's ways to play a level by hand: on paper, or in the game that it opens as.
import { signal } from '@preact/signals';
import { Download, ExternalLink, Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../core/contract.ts';
import { type Json, sameJson } from '../../core/json.ts';
import { t } from '../../core/language.ts';
import { picturesIn } from '../../core/pictures/ids.ts';
import type { Printing } from '../../core/printing.ts';
import { PAPER_NAMES, type Paper } from '../../maps/pictures/paper.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Select, Switch } from '../../ui/widgets/fields.tsx';
import { sentence } from '../../ui/words.ts';
import { gameAddress } from '../base/addresses.ts';
import { download, fileStem } from '../base/page/download.ts';
import { longWork, notify, notifyFault } from '../base/page/notify.ts';
import { goTo } from '../base/page/router.ts';
import { pictures } from '../base/pictures/lent.ts';
import { newId } from '../base/random.ts';
import type { Site } from '../base/site.ts';
import type { EditedLevel } from './edited-level.ts';

/** A level as the game that prints it has it. */
type Printable = { readonly game: Game; readonly level: Json };

/** It outlives the dialog, as the printer does. */
const paper = signal<Paper>('a4');

export function PaperButtons({
  site,
  edited,
  onClose,
}: {
  site: Site;
  edited: EditedLevel;
  onClose: () => void;
}): VNode {
  const { opensAs, printing } = edited.game;
  const other = site.boxes.find(({ id }) => id === opensAs?.game);
  const [chosen, setChosen] = useState<Printable>();

  function withLevel(act: (printable: Printable) => unknown): void {
    const obstacle = edited.obstacleTo('start');
    if (obstacle !== undefined) {
      onClose();
      return void notify(obstacle);
    }
    printableOf(site, edited)
      .then(act)
      .catch((error: unknown) => notifyFault(t('It could not be laid out'), error));
  }

  async function openInOther({ game, level }: Printable): Promise<void> {
    await site.levels.load(game.id);
    const kept = site.levels.list(game.id).find((each) => sameJson(each.level, level));
    const id = kept?.id ?? newId();
    if (!kept) await site.levels.put({ id, game: game.id, draft: true, savedAt: Date.now(), level });
    goTo(`${gameAddress('design', game.id)}#draft=${id}`);
  }

  return (
    <>
      {(printing ?? other) && (
        <Button icon={Printer} onClick={() => withLevel(setChosen)}>
          {t('Print it')}
        </Button>
      )}
      {other && (
        <Button icon={ExternalLink} onClick={() => withLevel(openInOther)}>
          {t('Open it on {title}', { title: other.title })}
        </Button>
      )}
      {chosen?.game.printing && (
        <PrintDialog
          site={site}
          {...chosen}
          printing={chosen.game.printing}
          name={edited.workshop.nameOf(edited.level.peek())}
          onClose={onClose}
        />
      )}
    </>
  );
}

async function printableOf(site: Site, { game, level }: EditedLevel): Promise<Printable> {
  if (!game.opensAs) return { game, level: level.peek() };
  const other = await site.loadGame(game.opensAs.game);
  return { game: other, level: other.parseLevel(await game.opensAs.level(level.peek())) };
}

type PrintProps = Printable & { site: Site; printing: Printing; name: string; onClose: () => void };

function PrintDialog({ site, game, level, printing, name, onClose }: PrintProps): VNode {
  const [parts, setParts] = useState(printing.parts.flatMap(({ id, usual }) => (usual ? [id] : [])));

  async function save(): Promise<void> {
    // A dialog would cover the word of progress, and its Cancel button.
    onClose();
    try {
      const { pdf, warnings } = await longWork(t('Drawing the pages…'), async (cancelled) => {
        const files = new Map<string, Blob>();
        await Promise.allSettled(picturesIn(level).map(async (id) => files.set(id, await pictures.get(id))));
        return site.workers.run(
          (jobs) => jobs.printLevel(game.id, level, paper.peek(), parts, files),
          cancelled,
        );
      });
      download(`${fileStem(name, 'level')}.pdf`, new Blob([pdf], { type: 'application/pdf' }));
      for (const warning of warnings) notify(sentence(warning));
    } catch (error) {
      notifyFault(t('It could not be printed'), error);
    }
  }

  return (
    <Dialog title={t('Print')} onClose={onClose}>
      <div>
        {printing.parts.map(({ id, name: part }) => (
          <Switch
            key={id}
            label={part}
            on={parts.includes(id)}
            onChange={(on) => setParts(on ? [...parts, id] : parts.filter((each) => each !== id))}
          />
        ))}
      </div>
      <Select<Paper>
        label={t('Paper')}
        choices={PAPER_NAMES}
        value={paper.value}
        onChange={(size) => (paper.value = size)}
      />
      <p class="soft">{printing.advice}</p>
      <Button icon={Download} look="primary" disabled={parts.length === 0} onClick={() => void save()}>
        {t('Save the PDF')}
      </Button>
    </Dialog>
  );
}
