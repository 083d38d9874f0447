import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sameJson } from '../../../../core/json.ts';
import { capitalised, trimmedName } from '../../../../core/words.ts';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import { Confirm } from '../../../../ui/widgets/confirm.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Select, Switch, TextField } from '../../../../ui/widgets/fields.tsx';
import { hexCount } from '../../../copies/words.ts';
import { removeTerrainKind, setTerrainKind } from '../../../document/meta.ts';
import { hexesOfKind, repaintKind, standInFor } from '../../../document/own-terrain.ts';
import { STANDARD_TERRAINS, SYMBOLS, type TerrainKind } from '../../../document/terrain.ts';
import { drown } from '../../../document/water.ts';
import type { Editor } from '../state/editor.ts';
import { Swatch } from './swatch.tsx';
import './terrain.css';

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
    <Dialog title="Your own terrain" onClose={onClose}>
      <form class="map-row" onSubmit={add}>
        <TextField label="A new kind" placeholder="Such as Desert" value={name} onInput={setName} />
        <Button icon={Plus} disabled={id === '' || taken} onClick={add}>
          Add
        </Button>
      </form>
      {taken && (
        <p class="fault" role="alert">
          The map has that kind already.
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
    <div class="map-stack map-kind" role="group" aria-label={kind.name}>
      <div class="map-row">
        <Swatch editor={editor} sample={{ terrain: kind }} />
        <TextField
          label="Name"
          value={kind.name}
          onChange={(name) => change({ name: trimmedName(name) || kind.id })}
        />
        <IconButton
          icon={Trash2}
          label={`Remove ${kind.name}`}
          onClick={() => setPainted(hexesOfKind(map, kind.id).length)}
        />
      </div>
      {painted !== undefined && (
        <Confirm
          title={`Remove ${kind.name}?`}
          text={
            painted > 0
              ? `${hexCount(painted)} will become ${standInFor(kind).name}, in every variant.`
              : 'No hex is painted with it.'
          }
          action="Remove it"
          onConfirm={remove}
          onClose={() => setPainted(undefined)}
        />
      )}
      <div class="map-row">
        <TextField
          label="Colour"
          type="color"
          value={kind.colour}
          onChange={(colour) => change({ colour })}
        />
        <Select
          label="Symbol"
          choices={SYMBOLS.map((symbol) => [symbol, capitalised(symbol)] as const)}
          value={kind.symbol}
          onChange={(symbol) => change({ symbol })}
        />
        <Switch label="Water" on={kind.water} onChange={(water) => change({ water })} />
      </div>
    </div>
  );
}
