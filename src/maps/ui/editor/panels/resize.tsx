import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../../core/bad-input.ts';
import { t } from '../../../../core/language.ts';
import { sizeOf } from '../../../../kits/hex/index.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Switch, TextField } from '../../../../ui/widgets/fields.tsx';
import { sentence } from '../../../../ui/words.ts';
import { setBounds } from '../../../document/meta.ts';
import type { MapEdit } from '../../../document/patch.ts';
import { type GrowingMap, growingMapOf } from '../../../geography/earth/growing-map.ts';
import type { Editor } from '../state/editor.ts';

const EDGES = ['left', 'right', 'top', 'bottom'] as const;
const EDGE_NAMES = { left: t('Left'), right: t('Right'), top: t('Top'), bottom: t('Bottom') };

/** Finds the geography of a real map's new hexes. A warning says that it is less than it should be. */
type Grow = (map: GrowingMap, signal: AbortSignal) => Promise<{ edit: MapEdit; warning: string | undefined }>;

type Props = { readonly editor: Editor; readonly grow: Grow; readonly onClose: () => void };

export function ResizeDialog({ editor, grow, onClose }: Props): VNode {
  const [growth, setGrowth] = useState({ left: '0', right: '0', top: '0', bottom: '0' });
  const [fills, setFills] = useState(true);
  // A map of several variants is likely to be of several times.
  const [withTowns, setWithTowns] = useState(editor.map.variants.length === 1);
  const [filling, setFilling] = useState<{ busy?: boolean; fault?: string; warning?: string }>({});
  const [closed] = useState(() => new AbortController());
  useEffect(() => () => closed.abort(), []);
  const { left, top, right, bottom } = editor.meta.value.bounds;
  const bounds = {
    left: left - Number(growth.left),
    top: top - Number(growth.top),
    right: right + Number(growth.right),
    bottom: bottom + Number(growth.bottom),
  };
  const { columns, rows } = sizeOf(bounds);
  let [patch, verdict]: [MapEdit | undefined, string] = [
    undefined,
    t('It will be {columns}×{rows} hexes.', { columns, rows }),
  ];
  try {
    patch = setBounds(bounds);
  } catch (error) {
    verdict = sentence(messageOf(error));
  }

  const canFill = editor.meta.value.geography !== undefined && EDGES.some((edge) => Number(growth[edge]) > 0);

  async function resize(edit: MapEdit): Promise<void> {
    if (canFill && fills) {
      const isWarned = filling.warning !== undefined;
      setFilling({ busy: true });
      try {
        const filled = await grow(
          growingMapOf(editor.map, bounds, editor.variant.value, withTowns),
          closed.signal,
        );
        if (filled.warning && !isWarned) return setFilling({ warning: filled.warning });
        edit = [...edit, ...filled.edit];
      } catch (error) {
        return setFilling({ fault: sentence(messageOf(error)) });
      }
    }
    onClose();
    editor.clear();
    editor.history.commit(edit);
  }

  return (
    <Dialog title={t('Grow or crop')} onClose={onClose}>
      <p class="soft">
        {t('Hexes to add on each edge. A minus crops, and growing again brings back what was there.')}
      </p>
      <div class="map-row" dir="ltr">
        {EDGES.map((edge) => (
          <TextField
            key={edge}
            label={EDGE_NAMES[edge]}
            type="number"
            value={growth[edge]}
            onInput={(text) => setGrowth({ ...growth, [edge]: text })}
          />
        ))}
      </div>
      {canFill && (
        <Switch
          label={t('Fill the new hexes')}
          hint={t('With coasts, relief, rivers and cover from the atlas')}
          on={fills}
          onChange={setFills}
        />
      )}
      {canFill && fills && (
        <Switch
          label={t('With today’s towns')}
          hint={t('And roads, countries and labels, in the variant that is in view')}
          on={withTowns}
          onChange={setWithTowns}
        />
      )}
      <p class={patch && !filling.fault ? '' : 'fault'} role="status">
        {verdict} {canFill && fills && (filling.fault ?? filling.warning)}
      </p>
      <Button look="primary" disabled={!patch || filling.busy} onClick={() => void resize(patch!)}>
        {filling.busy
          ? t('Filling…')
          : canFill && fills && filling.warning
            ? t('Resize anyway')
            : t('Resize')}
      </Button>
    </Dialog>
  );
}
