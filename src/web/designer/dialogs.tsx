import { BookOpen, Download, FilePlus, Globe, Link, Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BadInput, messageOf } from '../../core/bad-input.ts';
import { writeLevelFile } from '../../core/files/level-file.ts';
import { counted } from '../../core/words.ts';
import { nounOf } from '../../ui/designed/words.ts';
import { Button, FileButton } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { sentence } from '../../ui/words.ts';
import { helpAddress } from '../base/addresses.ts';
import { hasServer } from '../base/host.ts';
import { fileStem } from '../base/page/download.ts';
import { notify } from '../base/page/notify.ts';
import { Terms } from '../base/page/pairs.tsx';
import { downloadWithPictures } from '../base/pictures/carrying.ts';
import type { Site } from '../base/site.ts';
import type { EditedLevel } from './edited-level.ts';
import { FRAME_KEYS } from './frame.tsx';
import { PaperButtons } from './paper.tsx';

type MenuProps = {
  site: Site;
  edited: EditedLevel;
  onShare: () => void;
  onPublish: () => void;
  onNew: () => void;
  onAdded: () => void;
  onClose: () => void;
};

export function DesignerMenu({
  site,
  edited,
  onShare,
  onPublish,
  onNew,
  onAdded,
  onClose,
}: MenuProps): VNode {
  const { game, workshop, designer } = edited;
  const [fault, setFault] = useState<string>();

  function exportLevel(): void {
    const level = edited.level.peek();
    const name = `${fileStem(workshop.nameOf(level), 'level')}.${game.id}.json`;
    void downloadWithPictures(site.workers, name, writeLevelFile(game.id, level));
  }

  async function importLevel(file: File): Promise<void> {
    try {
      const levels = await site.workers.run((jobs) => jobs.readLevels(game.id, file));
      // A request for a random level is a level too, but there is nothing in it to edit.
      if (workshop.nameOf(levels[0]!) === '') throw new BadInput('it holds no design');
      if (levels.length > 1) {
        const added = await edited.addToOwn(levels);
        notify(
          `Added ${counted(added, 'level')} to yours.${added < levels.length ? ` Already here: ${levels.length - added}.` : ''}`,
        );
        onAdded();
      } else {
        edited.load(levels[0]!);
        onClose();
      }
    } catch (error) {
      setFault(
        `${sentence(`Could not open ${file.name}: ${messageOf(error)}`)} Nothing of yours was changed.`,
      );
    }
  }

  return (
    <Dialog title="Designer" onClose={onClose}>
      <div class="menu designer-menu">
        {hasServer() && (
          <Button icon={Globe} onClick={onPublish}>
            Publish to the library
          </Button>
        )}

        <Button icon={Link} onClick={onShare}>
          Share a link
        </Button>
        <FileButton icon={Upload} onFile={(file) => void importLevel(file)}>
          Import a file
        </FileButton>
        <Button icon={Download} onClick={exportLevel}>
          Export a file
        </Button>
        <PaperButtons site={site} edited={edited} onClose={onClose} />
        <Button icon={FilePlus} onClick={onNew}>
          New {nounOf(workshop)}
        </Button>
        <Button icon={BookOpen} href={helpAddress(game.id, workshop.gallery && edited.level.peek())}>
          How to play
        </Button>
      </div>
      {fault && (
        <p class="fault user-text" role="alert">
          {fault}
        </p>
      )}
      <h3>Keys</h3>
      <Terms keys pairs={[...designer.keys, ...FRAME_KEYS]} />
    </Dialog>
  );
}
