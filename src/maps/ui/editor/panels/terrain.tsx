import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sameJson } from '../../../../core/json.ts';
import { translated, t } from '../../../../core/language.ts';
import { trimmedName } from '../../../../core/words.ts';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import { Confirm } from '../../../../ui/widgets/confirm.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Select, Switch, TextField } from '../../../../ui/widgets/fields.tsx';
import { removeTerrainKind, setTerrainKind } from '../../../document/meta.ts';
import { hexesOfKind, repaintKind, standInFor } from '../../../document/edits/terrain.ts';
import { STANDARD_TERRAINS, SYMBOLS, type TerrainKind } from '../../../document/terrain.ts';
import { drown } from '../../../document/edits/water.ts';
import type { Editor } from '../state/editor.ts';
import { Swatch } from './swatch.tsx';
import './terrain.css';

const SYMBOL_NAMES = {
  none: t('None'),
  waves: t('Waves'),
  hills: t('Hills'),
  mountains: t('Mountains'),
  trees: t('Trees'),
  reeds: t('Reeds'),
  grass: t('Grass'),
  dunes: t('Dunes'),
  dots: t('Dots'),
  ice: t('Ice'),
  crosses: t('Crosses'),
  hatching: t('Hatching'),
};

export function TerrainDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): VNode {
  const { terrains } = editor.meta.value;
  const [name, setName] = useState('');
  // The id is what exports show, and stays when the kind is renamed.
  const id = trimmedName(name).toLowerCase();
  const taken = terrains.some((kind) => kind.id === id);

  function add(event?: Event): void {
    event?.preventDefault();
    if (id === '' || taken) return;
    editor.history.commit(
      setTerrainKind({ id, name: name.trim(), colour: '#e9cf8f', symbol: 'dots', water: false }),
    );
    editor.ink.value = { terrain: id };
    setName('');
  }

  return (
    <Dialog title={t('Your own terrain')} onClose={onClose}>
      <form class="map-row" onSubmit={add}>
        <TextField label={t('A new kind')} placeholder={t('Such as Desert')} value={name} onInput={setName} />
        <Button icon={Plus} disabled={id === '' || taken} onClick={add}>
          {t('Add')}
        </Button>
      </form>
      {taken && (
        <p class="fault" role="alert">
          {t('The map has that kind already.')}
        </p>
      )}
      {terrains
        .filter((kind) => !STANDARD_TERRAINS.some((standard) => standard.id === kind.id))
        .map((kind) => (
          <Kind key={kind.id} editor={editor} kind={kind} />
        ))}
    </Dialog>
  );
}

function Kind({ editor, kind }: { editor: Editor; kind: TerrainKind }): VNode {
  const { map } = editor;
  const shown = translated(kind.name);
  const [painted, setPainted] = useState<number>();
  const change = (parts: Partial<TerrainKind>): void =>
    editor.history.commit([
      ...setTerrainKind({ ...kind, ...parts }),
      ...(parts.water ? drown(map, hexesOfKind(map, kind.id)) : []),
    ]);

  function remove(): void {
    editor.history.commit([...removeTerrainKind(kind.id), ...repaintKind(map, kind)]);
    if (sameJson(editor.ink.peek(), { terrain: kind.id })) editor.ink.value = { terrain: 'plain' };
  }

  return (
    <div class="map-stack map-kind" role="group" aria-label={shown}>
      <div class="map-row">
        <Swatch editor={editor} sample={{ terrain: kind }} />
        <TextField
          label={t('Name')}
          value={shown}
          onChange={(name) => change({ name: trimmedName(name) || kind.id })}
        />
        <IconButton
          icon={Trash2}
          label={t('Remove {name}', { name: shown })}
          onClick={() => setPainted(hexesOfKind(map, kind.id).length)}
        />
      </div>
      {painted !== undefined && (
        <Confirm
          title={t('Remove {name}?', { name: shown })}
          text={
            painted > 0
              ? t('{count, plural, one {# hex} other {# hexes}} will become {name}, in every variant.', {
                  count: painted,
                  name: translated(standInFor(kind).name),
                })
              : t('No hex is painted with it.')
          }
          action={t('Remove it')}
          onConfirm={remove}
          onClose={() => setPainted(undefined)}
        />
      )}
      <div class="map-row">
        <TextField
          label={t('Colour')}
          type="color"
          value={kind.colour}
          onChange={(colour) => change({ colour })}
        />
        <Select
          label={t('Symbol')}
          choices={SYMBOLS.map((symbol) => [symbol, SYMBOL_NAMES[symbol]] as const)}
          value={kind.symbol}
          onChange={(symbol) => change({ symbol })}
        />
        <Switch label={t('Water')} on={kind.water} onChange={(water) => change({ water })} />
      </div>
    </div>
  );
}
