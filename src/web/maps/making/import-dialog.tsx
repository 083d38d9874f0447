import { FileUp } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { translated, t } from '../../../core/language.ts';
import { sizeOf } from '../../../kits/hex/index.ts';
import { COVERS, SETTLEMENTS } from '../../../maps/document/fields.ts';
import { labelOf } from '../../../maps/document/words.ts';
import type { TileTable } from '../../../maps/formats/build-map.ts';
import type {
  ForeignLayer,
  ForeignMap,
  ForeignTile,
  Meaning,
} from '../../../maps/formats/common/foreign-map.ts';
import { isBlank } from '../../../maps/formats/common/guess.ts';
import { rich } from '../../../ui/rich.tsx';
import { Button, FileButton } from '../../../ui/widgets/button.tsx';
import { Dialog } from '../../../ui/widgets/dialog.tsx';
import { Select, Switch } from '../../../ui/widgets/fields.tsx';
import type { Site } from '../../base/site.ts';
import { useMapJob } from '../run-job.ts';
import { Result } from '../preview.tsx';
import './import-dialog.css';

const ROWS_AT_ONCE = 40;
/** More would push the tiles out of sight. */
const MOST_LAYERS_UNFOLDED = 4;

/** `linked` are the tilesets and templates that came with the file. */
export type Importing = {
  readonly file: File;
  readonly linked: readonly File[];
  readonly foreign: ForeignMap;
};

type Props = { site: Site; importing: Importing; onClose: () => void };

/** Which layers of another program's map are read, and what its tiles become. */
export function ImportDialog({ site, importing, onClose }: Props): VNode {
  const [linked, setLinked] = useState(importing.linked);
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const [table, setTable] = useState<TileTable>(new Map());
  const isAsOpened = linked === importing.linked && leftOut.length === 0;
  const read = useMapJob(
    site,
    async (jobs) => (isAsOpened ? importing.foreign : jobs.reread(importing.file, linked, leftOut)),
    [linked, leftOut],
  );
  const foreign = read.value ?? importing.foreign;
  const built = useMapJob(site, (jobs) => jobs.build(foreign, rowsFor(foreign, table)), [foreign, table]);
  const { columns, rows } = sizeOf(foreign.bounds);
  const layers = foreign.layers.filter(({ count }) => count > 0);
  const [missing, ...alsoMissing] = foreign.missingFiles;

  return (
    <Dialog title={t('Import from {format}', { format: foreign.format })} wide onClose={onClose}>
      <div class="map-making">
        <div class="map-form">
          <p class="user-text">
            {rich('{title}, {columns}×{rows} hexes. Check what each tile becomes.', {
              title: <strong>{foreign.title}</strong>,
              columns,
              rows,
            })}
          </p>
          {(missing !== undefined || read.fault) && (
            <FileButton icon={FileUp} onFiles={(files) => setLinked([...linked, ...files])}>
              <span class="user-text">
                {alsoMissing.length > 0
                  ? t('Add {count} missing files', { count: alsoMissing.length + 1 })
                  : missing === undefined
                    ? t('Add the file again')
                    : t('Add {name}', { name: missing })}
              </span>
            </FileButton>
          )}
          {foreign.skipped.length > 0 && (
            <details class="map-details" open={importing.foreign.skipped.length <= 3}>
              <summary>{t('Skipped or changed ({count})', { count: foreign.skipped.length })}</summary>
              <ul class="user-text">
                {foreign.skipped.map((what, index) => (
                  <li key={index}>{what}</li>
                ))}
              </ul>
            </details>
          )}
          {layers.length > 1 && <Layers layers={layers} leftOut={leftOut} onChange={setLeftOut} />}
          <Tiles foreign={foreign} table={table} colours={built.value?.colours} onChange={setTable} />
        </div>
        <Result
          outcome={
            read.fault ? { busy: false, fault: read.fault } : { ...built, busy: read.busy || built.busy }
          }
          action={t('Import this map')}
        />
      </div>
    </Dialog>
  );
}

/** The table remembers the tiles of a layer that is left out, in case that comes back. */
function rowsFor({ tiles }: ForeignMap, table: TileTable): TileTable {
  const names = new Set(tiles.map(({ name }) => name));
  return new Map([...table].filter(([name]) => names.has(name)));
}

type LayersProps = {
  layers: readonly ForeignLayer[];
  leftOut: readonly string[];
  onChange: (leftOut: readonly string[]) => void;
};

/** The top one comes first, as in Tiled. */
function Layers({ layers, leftOut, onChange }: LayersProps): VNode {
  return (
    <details class="map-details map-layers user-text" open={layers.length <= MOST_LAYERS_UNFOLDED}>
      <summary>
        {t('Layers ({count} of {all})', { count: layers.length - leftOut.length, all: layers.length })}
      </summary>
      {layers.toReversed().map(({ name, ...layer }) => (
        <Switch
          key={name}
          label={name}
          hint={contentsOf(layer)}
          on={!leftOut.includes(name)}
          onChange={(on) => onChange(on ? leftOut.filter((each) => each !== name) : [...leftOut, name])}
        />
      ))}
    </details>
  );
}

/** The commonest come first, but marks that change nothing come after all that does. */
function inOrder({ tiles, cells }: ForeignMap): ForeignTile[] {
  const grounds = new Set(cells.map(([, stack, ground = stack[0]!]) => tiles[ground]));
  const matters = (tile: ForeignTile): number => Number(grounds.has(tile) || !isBlank(tile.guess));
  return tiles
    .filter(({ count }) => count > 0)
    .toSorted((a, b) => matters(b) - matters(a) || b.count - a.count);
}

type TilesProps = {
  foreign: ForeignMap;
  table: TileTable;
  /** Those that the preview gives to tiles with no meaning yet. */
  colours: ReadonlyMap<string, string> | undefined;
  onChange: (table: TileTable) => void;
};

function Tiles({ foreign, table, colours, onChange }: TilesProps): VNode {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const tiles = useMemo(() => inOrder(foreign), [foreign]);
  // No kind's id is empty or has a line break.
  const [OWN, EMPTY] = ['', '\n'];
  const terrains = [
    [OWN, t('None')],
    ...foreign.terrains.map(({ id, name }) => [id, translated(name)] as const),
    [EMPTY, t('Empty hex')],
  ] as const;

  return (
    <>
      <p class="map-tile-heads" aria-hidden="true">
        <span>{t('Terrain')}</span>
        <span>{t('Cover')}</span>
        <span>{t('Settlement')}</span>
      </p>
      <ul class="map-tiles" aria-label={t('Tiles')}>
        {tiles.slice(0, shown).map(({ name, count, guess }) => {
          const meaning = table.get(name) ?? guess;
          const change = (parts: Meaning): void =>
            onChange(new Map([...table, [name, { ...meaning, ...parts }]]));
          return (
            <li key={name}>
              <span class="user-text">
                {colours?.has(name) && (
                  <i class="map-tile-colour" style={{ background: colours.get(name) }} />
                )}
                {name} <small>×{count}</small>
              </span>
              <Select
                label={t('Terrain of {name}', { name })}
                choices={terrains}
                value={meaning.terrain === null ? EMPTY : (meaning.terrain ?? OWN)}
                onChange={(id) => change({ terrain: id === EMPTY ? null : id || undefined })}
              />
              <Select
                label={t('Cover of {name}', { name })}
                choices={[['', t('None')], ...COVERS.map((cover) => [cover, labelOf(cover)] as const)]}
                value={meaning.cover ?? ''}
                onChange={(word) => change({ cover: COVERS.find((cover) => cover === word) })}
              />
              <Select
                label={t('Settlement of {name}', { name })}
                choices={[['', t('None')], ...SETTLEMENTS.map((each) => [each, labelOf(each)] as const)]}
                value={meaning.settlement ?? ''}
                onChange={(word) => change({ settlement: SETTLEMENTS.find((each) => each === word) })}
              />
            </li>
          );
        })}
      </ul>
      {tiles.length > shown && (
        <Button onClick={() => setShown(2 * shown)}>
          {t('Show rarer tiles ({count} more)', { count: tiles.length - shown })}
        </Button>
      )}
    </>
  );
}

function contentsOf({ holds, count, objects = 0, hidden }: Omit<ForeignLayer, 'name'>): string {
  const contents =
    holds === 'objects'
      ? t('{count, plural, one {# object} other {# objects}}', { count })
      : objects > 0
        ? t(
            '{count, plural, one {# tile} other {# tiles}} and {objects, plural, one {# object} other {# objects}}',
            { count, objects },
          )
        : t('{count, plural, one {# tile} other {# tiles}}', { count });
  return hidden ? t('{contents}, hidden: only fills gaps', { contents }) : contents;
}
