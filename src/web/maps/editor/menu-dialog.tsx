import { Download, Expand, Eye, History, LayoutGrid, Palette, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../core/language.ts';
import type { Editor } from '../../../maps/ui/editor/state/editor.ts';
import { KEYS } from '../../../maps/ui/editor/view/keys.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { Dialog } from '../../../ui/widgets/dialog.tsx';
import { Switch } from '../../../ui/widgets/fields.tsx';
import { MAPS } from '../../base/addresses.ts';
import { FRAME_KEYS } from '../../designer/frame.tsx';
import { Terms } from '../../base/page/pairs.tsx';
import { downloadHexmap } from './download.ts';

type Props = {
  editor: Editor;
  hasHistory: boolean;
  /** Without it the only way out is Back, which asks first. */
  mayLeave: boolean;
  /** The games' designers that can make a level on this map. */
  designers: readonly { label: string; address: string }[];
  onOpen: (dialog: 'versions' | 'resize' | 'style') => void;
  onPreview: () => void;
  onClose: () => void;
};

export function MenuDialog({
  editor,
  hasHistory,
  mayLeave,
  designers,
  onOpen,
  onPreview,
  onClose,
}: Props): VNode {
  const hasSecrets = editor.secrets.any.value;
  function preview(): void {
    onClose();
    onPreview();
  }
  return (
    <Dialog title={t('Map')} onClose={onClose}>
      <div class="map-stack">
        <Button icon={Download} onClick={() => downloadHexmap(editor)}>
          {hasSecrets ? t('Save a .hexmap file, with your secrets') : t('Save a .hexmap file')}
        </Button>
        {hasSecrets && !editor.readOnly.value && (
          <Button icon={Eye} onClick={preview}>
            {t('See it as they do')}
          </Button>
        )}
        {hasHistory && (
          <Button icon={History} onClick={() => onOpen('versions')}>
            {t('Versions')}
          </Button>
        )}
        <Button icon={Expand} disabled={editor.readOnly.value} onClick={() => onOpen('resize')}>
          {t('Grow or crop')}
        </Button>
        <Button icon={Palette} disabled={editor.readOnly.value} onClick={() => onOpen('style')}>
          {t('Style and caption')}
        </Button>
        {mayLeave &&
          designers.map(({ label, address }) => (
            <Button key={address} icon={Swords} href={address}>
              {label}
            </Button>
          ))}
        {mayLeave && (
          <Button icon={LayoutGrid} href={MAPS}>
            {t('All maps')}
          </Button>
        )}
      </div>
      <Switch
        label={t('Hex numbers')}
        hint={t('They show when you are close enough.')}
        on={editor.numbers.value}
        onChange={(on) => (editor.numbers.value = on)}
      />
      <p class="soft">
        {t(
          'Two fingers, the wheel or the middle button move the map. Pinch, or hold Ctrl and turn the wheel, to zoom. The right button inspects a hex.',
        )}
      </p>
      <h3>{t('Keys')}</h3>
      <Terms
        keys
        pairs={[...KEYS, [t('Ctrl+F'), t('Find')], [t('Ctrl+P'), t('Export and print')], ...FRAME_KEYS]}
      />
    </Dialog>
  );
}
