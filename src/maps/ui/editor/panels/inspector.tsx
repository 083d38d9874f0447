import { X } from 'lucide-preact';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { translated, t } from '../../../../core/language.ts';
import {
  centreOf,
  COMPASS,
  DIRECTIONS,
  type Hex,
  hexId,
  hexKey,
  sideOf,
} from '../../../../kits/hex/index.ts';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import { Select, TextField } from '../../../../ui/widgets/fields.tsx';
import {
  BASE,
  COVERS,
  type Feature,
  FEATURES,
  SETTLEMENTS,
  USUAL_FEATURES,
} from '../../../document/fields.ts';
import { setField } from '../../../document/patch.ts';
import { withDrowning } from '../../../document/edits/water.ts';
import { compassPoint, labelOf } from '../../../document/words.ts';
import { describeLonLat, lonLatOf } from '../../../geography/globe.ts';
import type { Editor } from '../state/editor.ts';
import { setFeature } from '../state/edits.ts';
import type { MapView } from '../view/keys.ts';
import { hexWords } from '../state/words.ts';
import { ClashesHere } from './clashes.tsx';
import { NoteField, RealmField, SymbolsField } from './hex-marks.tsx';
import { OwnFields } from './own-fields.tsx';
import { HexSecrets } from './secrets.tsx';
import './side-panel.css';
import './inspector.css';

type Props = { readonly editor: Editor; readonly hex: Hex };

type InspectorProps = { editor: Editor; sight: RefObject<MapView | null>; onDone: () => void };

/** In pixels, between the panel and its hex. */
const CLEARANCE = 12;

/** All that one hex holds. `onDone` hands the keys back to the map. */
export function Inspector({ editor, sight, onDone }: InspectorProps): VNode | null {
  const panel = useRef<HTMLElement>(null);
  const inspected = editor.inspected.value;
  useLayoutEffect(() => {
    const field = panel.current?.querySelector<HTMLInputElement>(`[name="${inspected?.typing}"]`);
    field?.focus();
    // A key must not wipe out a long note.
    if (inspected?.typing !== 'note') field?.select();
  }, [inspected]);
  // It moves across rather than hide its own hex. One that was sought is on its way to the middle.
  useLayoutEffect(() => {
    if (!panel.current || !inspected || !sight.current) return;
    const { x, y } = sight.current.onPage(centreOf(editor.map.meta.layout, inspected.hex));
    panel.current.classList.remove('across');
    const { left, right, top, bottom } = panel.current.getBoundingClientRect();
    const hides =
      x > left - CLEARANCE && x < right + CLEARANCE && y > top - CLEARANCE && y < bottom + CLEARANCE;
    panel.current.classList.toggle('across', hides && editor.sought.peek()?.hex !== inspected.hex);
  }, [inspected, editor.variant.value]);
  if (!inspected || editor.revision.value < 0 || !editor.has(inspected.hex)) return null;

  const { hex } = inspected;
  const [sheet, variant, other] = [editor.sheet.value, editor.variant.value, editor.other.value];
  const fields = sheet.hex(hex);
  const place = lonLatOf(sheet, hex);
  // What cannot be filled in is left out, so that a viewer sees a note without scrolling.
  const isFixed = editor.readOnly.value;
  const set = (layer: string, field: string) => (value: string) =>
    editor.history.commit(
      withDrowning(editor.map, [setField(layer, hex, field, value)]),
      `${layer} ${hexKey(hex)} ${field}`,
    );
  const orNone = (words: readonly string[]): (readonly [string, string])[] => [
    ['', t('None')],
    ...words.map((word) => [word, labelOf(word)] as const),
  ];
  const kinds = new Map([
    [fields.terrain ?? '', fields.terrain ?? ''],
    ['', t('Empty')],
    ...sheet.terrains.map(({ id, name }) => [id, translated(name)] as const),
  ]);

  function close(): void {
    onDone();
    editor.inspected.value = undefined;
  }

  function keyDown({ key, target }: KeyboardEvent): void {
    if (target instanceof Element && target.closest('dialog')) return;
    const isNamed =
      key === 'Enter' && target instanceof HTMLInputElement && target.name === inspected?.typing;
    if (key === 'Escape' || isNamed) close();
  }

  return (
    <section
      ref={panel}
      key={`${variant} ${hexKey(hex)}`}
      class="map-side-panel"
      // With its fields switched off, the keys could not scroll it.
      tabIndex={isFixed ? 0 : -1}
      aria-label={t('Inspector')}
      onKeyDown={keyDown}
    >
      <header>
        <h2>{t('Hex {id}', { id: hexId(sheet.bounds, hex) })}</h2>
        <small>{place && describeLonLat(place)}</small>
        <IconButton icon={X} label={t('Close the inspector')} onClick={close} />
      </header>
      {other && (
        <p class="user-text">
          <strong>{t('In {name}:', { name: translated(other.name) })}</strong>{' '}
          {hexWords(editor.map.sheet(other.id), hex)}
        </p>
      )}
      <ClashesHere editor={editor} hex={hex} />
      <fieldset class="map-stack map-fields" disabled={isFixed}>
        <div class="map-row" hidden={isFixed && !fields.name && !fields.settlement}>
          <TextField label={t('Name')} name="name" value={fields.name ?? ''} onInput={set(variant, 'name')} />
          <Select
            label={t('Settlement')}
            choices={orNone(SETTLEMENTS)}
            value={fields.settlement ?? ''}
            onChange={set(variant, 'settlement')}
          />
        </div>
        <div class="map-row">
          <Select
            label={t('Terrain')}
            choices={[...kinds]}
            value={fields.terrain ?? ''}
            onChange={set(BASE, 'terrain')}
          />
          <Select
            label={t('Cover')}
            choices={orNone(COVERS)}
            value={fields.cover ?? ''}
            onChange={set(variant, 'cover')}
          />
        </div>
        {(!isFixed || fields.label) && (
          <TextField
            label={t('Label')}
            name="label"
            value={fields.label ?? ''}
            onInput={set(variant, 'label')}
          />
        )}
        <RealmField editor={editor} hex={hex} />
        <NoteField editor={editor} hex={hex} />
        <SymbolsField editor={editor} hex={hex} />
        <HexSecrets editor={editor} hex={hex} />
        <Sides editor={editor} hex={hex} />
        <OwnFields editor={editor} hex={hex} onDone={onDone} />
      </fieldset>
    </section>
  );
}

function Sides({ editor, hex }: Props): VNode {
  const sheet = editor.sheet.value;
  const compass = COMPASS[sheet.layout.orientation];
  const [all, setAll] = useState(false);
  // A row stays when its last box is cleared, or the next would slide under the pointer.
  const [shown] = useState(() => new Set<Feature>(USUAL_FEATURES));
  for (const feature of FEATURES)
    if (all || DIRECTIONS.some((direction) => sheet.side(sideOf(sheet.layout, hex, direction))[feature]))
      shown.add(feature);
  return (
    <>
      <table class="map-sides" data-revision={editor.revision.value}>
        <thead>
          <tr>
            <th scope="col">{t('Hexside')}</th>
            {compass.map((point) => (
              <th key={point} scope="col">
                {compassPoint(point)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {FEATURES.filter((feature) => shown.has(feature)).map((feature) => (
            <tr key={feature}>
              <th scope="row">{labelOf(feature)}</th>
              {DIRECTIONS.map((direction) => {
                const side = sideOf(sheet.layout, hex, direction);
                const present = sheet.side(side)[feature];
                return (
                  <td key={direction}>
                    <input
                      type="checkbox"
                      aria-label={`${labelOf(feature)} ${compassPoint(compass[direction])}`}
                      checked={present}
                      onChange={() =>
                        editor.history.commit([setFeature(editor.variant.peek(), side, feature, !present)])
                      }
                    />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {shown.size < FEATURES.length && !editor.readOnly.value && (
        <Button look="quiet" onClick={() => setAll(true)}>
          {t('Borders, trails and other lines')}
        </Button>
      )}
    </>
  );
}
