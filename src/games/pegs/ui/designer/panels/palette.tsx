import {
  BoxSelect,
  CircleDotDashed,
  ClipboardPaste,
  Copy,
  Ellipsis,
  Eraser,
  FlipVertical2,
  Grid3x3,
  type LucideIcon,
  Orbit,
  Paintbrush,
  PenTool,
  Rainbow,
  RotateCw,
  Scaling,
  SlidersHorizontal,
  Sparkles,
  Trash2,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { IconButton } from '../../../../../ui/widgets/button.tsx';
import { copy, mirror, paste, sprinkle, turn } from '../actions.ts';
import type { Editor } from '../editor.ts';
import { newPortal } from '../draft/edits.ts';
import { LevelSettings } from './settings.tsx';
import { sampleOf, Swatch } from './swatch.tsx';
import { isStamp, pieceOf, type Tool, TOOL_KEYS, TURN } from '../draft/tools.ts';
import { pegName } from '../words.ts';
import './palette.css';

/** A tool with no icon shows what it adds. */
function tools(): (readonly [Tool, label: string, icon?: LucideIcon])[] {
  return [
    ['blue', pegName('blue')],
    ['orange', pegName('orange')],
    ['green', pegName('green')],
    ['brick', t('Brick')],
    ['block', t('Block')],
    ['bumper', t('Bumper')],
    ['portal', t('Portals')],
    ['paint', t('Paint'), Paintbrush],
    ['line', t('Line'), Ellipsis],
    ['arc', t('Arc'), Rainbow],
    ['ring', t('Ring'), CircleDotDashed],
    ['pen', t('Curve pen'), PenTool],
    ['select', t('Select'), BoxSelect],
    ['motion', t('Motion'), Orbit],
    ['reshape', t('Rotate/resize'), Scaling],
    ['erase', t('Erase'), Eraser],
  ];
}

export function Palette({ editor }: { editor: Editor }): VNode {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const nothingSelected = editor.selection.value.length === 0;
  return (
    <div class="pegs-palette">
      <div role="radiogroup" aria-label={t('Tool')}>
        {tools().map(([tool, label, Icon]) => (
          <label key={tool} class="pegs-tool" title={`${label} (${TOOL_KEYS[tool]})`}>
            <input
              type="radio"
              name="pegs-tool"
              checked={editor.tool.value === tool}
              onChange={() => editor.choose(tool)}
            />
            {Icon ? (
              <Icon size={22} />
            ) : (
              <Swatch
                object={
                  isStamp(tool) ? sampleOf(pieceOf(tool, editor.piece.value)) : newPortal({ x: 0, y: 0 }, 0)
                }
              />
            )}
            <span>{label}</span>
          </label>
        ))}
      </div>
      <div class="pegs-actions">
        <label class="pegs-tool" title={t('Snap to the grid')}>
          <input
            type="checkbox"
            aria-label={t('Snap to the grid')}
            checked={editor.snapping.value}
            onChange={({ currentTarget }) => (editor.snapping.value = currentTarget.checked)}
          />
          <Grid3x3 size={22} />
        </label>
        <IconButton icon={FlipVertical2} label={t('Add a mirror image')} onClick={() => mirror(editor)} />
        <IconButton icon={Sparkles} label={t('Sprinkle orange and green')} onClick={() => sprinkle(editor)} />
        <IconButton
          icon={RotateCw}
          label={t('Turn the selection')}
          disabled={nothingSelected}
          onClick={() => turn(editor, TURN)}
        />
        <IconButton icon={Copy} label={t('Copy')} disabled={nothingSelected} onClick={() => copy(editor)} />
        <IconButton icon={ClipboardPaste} label={t('Paste')} onClick={() => paste(editor)} />
        <IconButton
          icon={Trash2}
          label={t('Erase the selection')}
          disabled={nothingSelected}
          onClick={() => editor.erase()}
        />
        <button
          type="button"
          class="button quiet pegs-settings"
          title={t('Rules and scenery')}
          onClick={() => setSettingsOpen(true)}
        >
          <SlidersHorizontal size={22} />
          <span>{t('Rules and scenery')}</span>
        </button>
      </div>
      {settingsOpen && <LevelSettings editor={editor} onClose={() => setSettingsOpen(false)} />}
    </div>
  );
}
