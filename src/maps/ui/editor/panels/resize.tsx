import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../../core/bad-input.ts';
import { capitalised } from '../../../../core/words.ts';
import { sizeOf } from '../../../../kits/hex/index.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { TextField } from '../../../../ui/widgets/fields.tsx';
import { sentence } from '../../../../ui/words.ts';
import { setBounds } from '../../../document/meta.ts';
import type { MapEdit } from '../../../document/patch.ts';
import type { Editor } from '../state/editor.ts';

const EDGES = ['left', 'right', 'top', 'bottom'] as const;

export function ResizeDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): VNode {
  const [growth, setGrowth] = useState({ left: '0', right: '0', top: '0', bottom: '0' });
  const { left, top, right, bottom } = editor.meta.value.bounds;
  const bounds = {
    left: left - Number(growth.left),
    top: top - Number(growth.top),
    right: right + Number(growth.right),
    bottom: bottom + Number(growth.bottom),
  };
  const { columns, rows } = sizeOf(bounds);
  let [patch, verdict]: [MapEdit | undefined, string] = [undefined, `It will be ${columns}×${rows} hexes.`];
  try {
    patch = setBounds(bounds);
  } catch (error) {
    verdict = sentence(messageOf(error));
  }

  function resize(): void {
    onClose();
    editor.clear();
    editor.history.commit(patch);
  }

  return (
    <Dialog title="Grow or crop" onClose={onClose}>
      <p class="soft">
        Hexes to add on each edge. A minus crops, and growing again brings back what was there.
      </p>
      <div class="map-row">
        {EDGES.map((edge) => (
          <TextField
            key={edge}
            label={capitalised(edge)}
            type="number"
            value={growth[edge]}
            onInput={(text) => setGrowth({ ...growth, [edge]: text })}
          />
        ))}
      </div>
      <p class={patch ? '' : 'fault'} role="status">
        {verdict}
      </p>
      <Button look="primary" disabled={!patch} onClick={resize}>
        Resize
      </Button>
    </Dialog>
  );
}
