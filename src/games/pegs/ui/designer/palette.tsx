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
  Rainbow,
  Scaling,
  SlidersHorizontal,
  Trash2,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Choice } from '../../../../ui/widgets/fields.tsx';
import { SHOTS } from '../../rules/setup.ts';
import { designOf } from './draft.ts';
import type { Editor, Tool } from './editor.ts';
import { Slider } from './panel.tsx';

export const TOOLS: readonly (readonly [Tool, label: string, icon?: LucideIcon])[] = [
  ['blue', 'Blue peg'],
  ['orange', 'Orange peg'],
  ['green', 'Green peg'],
  ['block', 'Block'],
  ['erase', 'Erase', Eraser],
  ['reshape', 'Rotate/resize', Scaling],
  ['select', 'Select', BoxSelect],
  ['line', 'Line', Ellipsis],
  ['arc', 'Arc', Rainbow],
  ['ring', 'Ring', CircleDotDashed],
];

export function Palette({ editor }: { editor: Editor }): VNode {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const nothingSelected = editor.selection.value.length === 0;
  return (
    <div class={`pegs-palette made-of-${editor.kind.value}`}>
      <div role="radiogroup" aria-label="Tool">
        {TOOLS.map(([tool, label, Icon]) => (
          <label key={tool} class={`pegs-tool ${tool}`} title={label}>
            <input
              type="radio"
              name="pegs-tool"
              checked={editor.tool.value === tool}
              onChange={() => editor.choose(tool)}
            />
            {Icon ? <Icon size={22} /> : <i />}
            <span>{label}</span>
          </label>
        ))}
      </div>
      <div>
        <label class="pegs-tool snap" title="Snap to the grid">
          <input
            type="checkbox"
            aria-label="Snap to the grid"
            checked={editor.snapping.value}
            onChange={({ currentTarget }) => (editor.snapping.value = currentTarget.checked)}
          />
          <Grid3x3 size={22} />
        </label>
        <IconButton icon={FlipVertical2} label="Add a mirror image" onClick={() => editor.mirror()} />
        <IconButton icon={Copy} label="Copy" disabled={nothingSelected} onClick={() => editor.copy()} />
        <IconButton icon={ClipboardPaste} label="Paste" onClick={() => editor.paste()} />
        <IconButton
          icon={Trash2}
          label="Erase the selection"
          disabled={nothingSelected}
          onClick={() => editor.erase()}
        />
        <IconButton icon={SlidersHorizontal} label="Goal and shots" onClick={() => setSettingsOpen(true)} />
      </div>
      {settingsOpen && <LevelSettings editor={editor} onClose={() => setSettingsOpen(false)} />}
    </div>
  );
}

const USES: Readonly<Record<Tool, string>> = {
  blue: 'Blue peg: tap to add, drag to move, hold to erase',
  orange: 'Orange peg: tap to add, drag to move, hold to erase',
  green: 'Green peg: tap to add, drag to move, hold to erase',
  block: 'Block: tap to add, drag to move, hold to erase',
  erase: 'Erase: tap, or rub',
  reshape: 'Rotate/resize: tap a peg or a block',
  select: 'Select: tap, or drag a box',
  line: 'Line: drag, or tap its two ends',
  arc: 'Arc: draw it, or tap its two ends',
  ring: 'Ring: drag out from its middle',
};

/** A finger gets no tooltip, and a phone's tools have no names. */
export function ToolHint({ editor }: { editor: Editor }): VNode | null {
  return editor.inspected.value === undefined ? (
    <p class="pegs-tool-hint">{USES[editor.tool.value]}</p>
  ) : null;
}

function LevelSettings({ editor, onClose }: { editor: Editor; onClose: () => void }): VNode {
  const { goal, shots } = designOf(editor.draft.value, '');
  const [sliding, setSliding] = useState<number>();
  return (
    <Dialog title="Goal and shots" onClose={onClose}>
      <Choice
        label="Goal"
        hint={
          goal === 'score'
            ? 'The target is 100 for each peg.'
            : 'A moving bucket gives back the balls that it catches.'
        }
        choices={[
          ['score', 'Reach the score'],
          ['orange', 'Clear the orange pegs'],
        ]}
        value={goal}
        onChange={(chosen) => editor.bench.commit({ goal: chosen })}
      />
      <Slider
        label="Shots"
        range={SHOTS}
        value={sliding ?? shots}
        onSlide={(value) => {
          setSliding(value);
          return value;
        }}
        onDone={(value) => {
          editor.bench.commit({ shots: value });
          setSliding(undefined);
        }}
      />
    </Dialog>
  );
}
