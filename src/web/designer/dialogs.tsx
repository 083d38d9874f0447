import { BookOpen, Download, FilePlus, Globe, Link, PackageOpen, Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { writeLevelFile } from '../../core/files/level-file.ts';
import { t } from '../../core/language.ts';
import { nounOf } from '../../ui/designed/words.ts';
import { Button, FileButton } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { helpAddress } from '../base/addresses.ts';
import { hasServer } from '../base/host.ts';
import { fileStem } from '../base/page/download.ts';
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
  /** Resolves to why it could not be opened, if so. */
  onFile: (file: File) => Promise<string | undefined>;
  onModule: (file: File) => void;
  onClose: () => void;
};

export function DesignerMenu({
  site,
  edited,
  onShare,
  onPublish,
  onNew,
  onFile,
  onModule,
  onClose,
}: MenuProps): VNode {
  const { game, workshop, designer } = edited;
  const [fault, setFault] = useState<string>();

  function exportLevel(): void {
    const level = edited.level.peek();
    const name = `${fileStem(workshop.nameOf(level), 'level')}.${game.id}.json`;
    void downloadWithPictures(site.workers, name, writeLevelFile(game.id, level));
  }

  function importLevel(file: File): void {
    if (game.modules?.names.test(file.name)) onModule(file);
    else void onFile(file).then(setFault);
  }

  return (
    <Dialog title={t('Designer')} onClose={onClose}>
      <div class="menu designer-menu">
        {hasServer() && (
          <Button icon={Globe} onClick={onPublish}>
            {t('Publish to the library')}
          </Button>
        )}

        <Button icon={Link} onClick={onShare}>
          {t('Share a link')}
        </Button>
        <FileButton icon={Upload} onFile={importLevel}>
          {t('Import a file')}
        </FileButton>
        <Button icon={Download} onClick={exportLevel}>
          {t('Export a file')}
        </Button>
        <PaperButtons site={site} edited={edited} onClose={onClose} />
        <Button icon={FilePlus} onClick={onNew}>
          {t('{noun, select, game {New game} table {New table} other {New level}}', {
            noun: nounOf(workshop),
          })}
        </Button>
        <Button icon={BookOpen} href={helpAddress(game.id, workshop.gallery && edited.level.peek())}>
          {t('How to play')}
        </Button>
      </div>
      {game.modules && (
        <FileButton icon={PackageOpen} onFile={onModule}>
          {t('Open {module}', { module: game.modules.called })}
        </FileButton>
      )}
      {fault && (
        <p class="fault user-text" role="alert">
          {fault}
        </p>
      )}
      <h3>{t('Keys')}</h3>
      <Terms keys pairs={[...designer.keys, ...FRAME_KEYS]} />
    </Dialog>
  );
}
