import { FileUp } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sizeOf } from '../../kits/hex/index.ts';
import { COVERS } from '../../maps/document/fields.ts';
import type { TileTable } from '../../maps/formats/build-map.ts';
import type { ForeignMap, Meaning } from '../../maps/formats/common/foreign-map.ts';
import { Button, FileButton } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Select } from '../../ui/widgets/fields.tsx';
import type { Site } from '../base/site.ts';
import { useMapJob } from './run-job.ts';
import { Result } from './preview.tsx';
import './import-dialog.css';

const ROWS_AT_ONCE = 40;

type Props = { site: Site; foreign: ForeignMap; onTileset: (file: File) => void; onClose: () => void };

/** The table from another program's tiles to terrain. */
export function ImportDialog({ site, foreign, onTileset, onClose }: Props): VNode {
  const [table, setTable] = useState<TileTable>(new Map());
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const outcome = useMapJob(site, (jobs) => jobs.build(foreign, table), [foreign, table]);
  const { columns, rows } = sizeOf(foreign.bounds);
  const tiles = foreign.tiles.filter(({ count }) => count > 0).toSorted((a, b) => b.count - a.count);
  // No kind's id is empty or has a line break.
  const [OWN, EMPTY] = ['', '\n'];
  const terrains = [
    [OWN, 'None'],
    ...foreign.terrains.map(({ id, name }) => [id, name] as const),
    [EMPTY, 'Empty hex'],
  ] as const;

  return (
    <Dialog title={`Import from ${foreign.format}`} wide onClose={onClose}>
      <div class="map-making">
        <div class="map-form">
          <p class="user-text">
            <strong>{foreign.title}</strong>, {columns}×{rows} hexes. Check what each tile becomes.
          </p>
          {foreign.missingFiles.length > 0 && (
            <FileButton icon={FileUp} onFile={onTileset}>
              <span class="user-text">Add {foreign.missingFiles[0]} for better guesses</span>
            </FileButton>
          )}
          {foreign.skipped.length > 0 && (
            <details class="map-details" open={foreign.skipped.length <= 3}>
              <summary>Skipped or changed ({foreign.skipped.length})</summary>
              <ul class="user-text">
                {foreign.skipped.map((what, index) => (
                  <li key={index}>{what}</li>
                ))}
              </ul>
            </details>
          )}
          <p class="map-row map-tile-heads" aria-hidden="true">
            <span>Tile</span>
            <span>Terrain</span>
            <span>Cover</span>
          </p>
          <ul class="map-tiles" aria-label="Tiles">
            {tiles.slice(0, shown).map(({ name, count, guess }) => {
              const meaning = table.get(name) ?? guess;
              const change = (parts: Meaning): void =>
                setTable(new Map([...table, [name, { ...meaning, ...parts }]]));
              return (
                <li key={name} class="map-row">
                  <span class="user-text">
                    {name} <small>×{count}</small>
                  </span>
                  <Select
                    label={`Terrain of ${name}`}
                    choices={terrains}
                    value={meaning.terrain === null ? EMPTY : (meaning.terrain ?? OWN)}
                    onChange={(id) => change({ terrain: id === EMPTY ? null : id || undefined })}
                  />
                  <Select
                    label={`Cover of ${name}`}
                    choices={[
                      ['', 'Open'],
                      ['forest', 'Forest'],
                      ['marsh', 'Marsh'],
                    ]}
                    value={meaning.cover ?? ''}
                    onChange={(word) => change({ cover: COVERS.find((cover) => cover === word) })}
                  />
                </li>
              );
            })}
          </ul>
          {tiles.length > shown && (
            <Button onClick={() => setShown(2 * shown)}>
              Show rarer tiles ({tiles.length - shown} more)
            </Button>
          )}
        </div>
        <Result outcome={outcome} action="Import this map" />
      </div>
    </Dialog>
  );
}
