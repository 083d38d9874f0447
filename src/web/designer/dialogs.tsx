import { BookOpen, Download, FilePlus, Link, Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../core/bad-input.ts';
import { writeLevelFile } from '../../core/level-file.ts';
import type { Pair } from '../../ui/contract.ts';
import { Button, FileButton } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { sentence } from '../../ui/words.ts';
import { gameAddress } from '../addresses.ts';
import { download } from '../sharing/download.ts';
import { Terms } from '../shell/pairs.tsx';
import type { Site } from '../site.ts';
import type { Desk } from './desk.ts';

const SHELL_KEYS: readonly Pair[] = [
  ['Ctrl+Z', 'Undo'],
  ['Ctrl+Y', 'Redo'],
  ['Ctrl+S', 'Save'],
  ['?', 'List the keys'],
];

type ConfirmProps = {
  title: string;
  text: string;
  action: string;
  onConfirm: () => void;
  onClose: () => void;
};

export function Confirm({ title, text, action, onConfirm, onClose }: ConfirmProps): VNode {
  function confirm(): void {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="user-text">{text}</p>
      <div class="buttons">
        <Button look="primary" onClick={confirm}>
          {action}
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}

type MenuProps = { site: Site; desk: Desk; onShare: () => void; onClose: () => void };

export function DesignerMenu({ site, desk, onShare, onClose }: MenuProps): VNode {
  const { game, workshop, designer } = desk;
  const [fault, setFault] = useState<string>();

  function exportLevel(): void {
    const level = desk.level.peek();
    const name = workshop
      .nameOf(level)
      .replaceAll(/[^\p{L}\p{N}]+/gu, '-')
      .replaceAll(/^-|-$/g, '');
    download(`${name || 'level'}.${game.id}.json`, [writeLevelFile(game.id, level)]);
  }

  async function importLevel(file: File): Promise<void> {
    try {
      desk.load(workshop.remix(await site.backstage.run((jobs) => jobs.readLevel(game.id, file))));
      onClose();
    } catch (error) {
      setFault(
        `${sentence(`Could not open ${file.name}: ${messageOf(error)}`)} Nothing of yours was changed.`,
      );
    }
  }

  function startAfresh(): void {
    desk.load(designer.blank);
    onClose();
  }

  return (
    <Dialog title="Designer" onClose={onClose}>
      <div class="menu">
        <Button icon={Link} onClick={onShare}>
          Share a link
        </Button>
        <FileButton icon={Upload} onFile={(file) => void importLevel(file)}>
          Import a file
        </FileButton>
        <Button icon={Download} onClick={exportLevel}>
          Export a file
        </Button>
        <Button icon={FilePlus} onClick={startAfresh}>
          New level
        </Button>
        <Button icon={BookOpen} href={gameAddress('help', game.id)}>
          How to play
        </Button>
      </div>
      {fault && (
        <p class="fault user-text" role="alert">
          {fault}
        </p>
      )}
      <h3>Keys</h3>
      <Terms keys pairs={[...designer.keys, ...SHELL_KEYS]} />
    </Dialog>
  );
}
