// The part of the dialog "New map" that makes a map of a real place.
import { FileUp, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../../core/bad-input.ts';
import { t, worded } from '../../../../core/language.ts';
import { capitalised, decimal, withCommas } from '../../../../core/words.ts';
import { boxOf, type Layout, type Point } from '../../../../kits/hex/index.ts';
import { labelOf } from '../../../../maps/document/words.ts';
import type { Place } from '../../../../maps/geography/atlas/gazetteer.ts';
import { SCALES, scaleToShow } from '../../../../maps/geography/atlas/scale.ts';
import type { GeographyOrder } from '../../../../maps/geography/earth/from-geography.ts';
import { GEO_LAYERS, LAYER_NAMES } from '../../../../maps/geography/earth/geojson.ts';
import { INFERRED, type Part, SURVEYED } from '../../../../maps/geography/earth/parts.ts';
import {
  type Frame,
  frameOf,
  type LonLat,
  projectionOf,
  scaleErrorOf,
} from '../../../../maps/geography/globe.ts';
import { FileButton, IconButton } from '../../../../ui/widgets/button.tsx';
import { TextField } from '../../../../ui/widgets/fields.tsx';
import { sentence } from '../../../../ui/words.ts';
import type { Site } from '../../../base/site.ts';
import type { Unmade } from '../../preview.tsx';
import type { Outcome } from '../../run-job.ts';
import type { ChosenFiles } from './geo-files.ts';
import { useLiveJob, workersFor } from './live-job.ts';
import { PlaceSearch } from './place-search.tsx';
import { WorldPicker } from './world-picker.tsx';
import './earth-form.css';

export type Grid = { readonly columns: number; readonly rows: number; readonly layout: Layout };

/** A larger map takes too long to follow a slider, so it is first shown on larger hexes. */
const MOST_HEXES_AT_ONCE = 3000;

const PART_NAMES: Partial<Record<Part, string>> = {
  relief: t('Relief'),
  countries: t('Countries'),
  towns: t('Towns'),
  labels: t('Labels'),
};

/** Numbers are kept as they are typed. */
type Choices = Readonly<Record<'longitude' | 'latitude' | 'km', string>> & {
  readonly place?: Place | undefined;
  /** Until the maker sets the scale, it follows the place and the size. */
  readonly hasOwnScale?: boolean;
  readonly leaveOut: readonly Part[];
  readonly files: ChosenFiles;
};

type EarthForm = {
  /** `sizes` are the fields that every kind of new map has. */
  readonly fields: (sizes: ComponentChildren) => VNode;
  readonly outcome: Outcome<Unmade>;
  readonly onPress: (shares: Point) => void;
};

/** It keeps its choices while another kind of map is tried, and works only while it `isShown`. */
export function useEarthForm(site: Site, grid: Grid, isShown: boolean): EarthForm {
  const [choices, setChoices] = useState<Choices>({
    longitude: '18',
    latitude: '40',
    km: '40',
    leaveOut: [],
    files: {},
  });
  const [isSearching, setSearching] = useState(false);
  const change = (changes: Partial<Choices>): void => setChoices((last) => ({ ...last, ...changes }));
  const { place, leaveOut, files } = choices;
  const km = place && !choices.hasOwnScale ? String(scaleToShow(place, grid)) : choices.km;
  const centre: LonLat = [Number.parseFloat(choices.longitude), Number.parseFloat(choices.latitude)];
  const order: GeographyOrder = { ...grid, centre, km: Number(km), place, leaveOut };
  const [frame, fault] = frameOrFault(order);
  const workers = workersFor(site, 'maps');
  const job = useLiveJob(
    workers,
    isShown && frame ? (jobs) => jobs.preview(order, files) : undefined,
    [isShown, JSON.stringify(order), files],
    grid.columns * grid.rows > MOST_HEXES_AT_ONCE ? (jobs) => jobs.sketch(order, files) : undefined,
  );

  const setScale = (text: string): void => change({ km: text, hasOwnScale: true });
  function centreOn([east, north]: LonLat): void {
    const digits = order.km < 10 ? 3 : 1;
    change({ longitude: east.toFixed(digits), latitude: north.toFixed(digits) });
  }
  function goTo(found: Place): void {
    const [longitude, latitude] = found.centre.map(String);
    // A scale that was set for a town suits the next town, but a country must fit.
    change({
      place: found,
      longitude,
      latitude,
      hasOwnScale: choices.hasOwnScale && !found.km && !place?.km,
    });
  }
  function onPress(shares: Point): void {
    if (!frame) return;
    const { x, y, width, height } = boxOf(frame.layout, frame.bounds);
    const pressed = projectionOf(frame.geography).toEarth({
      x: x + shares.x * width,
      y: y + shares.y * height,
    });
    if (pressed) centreOn(pressed);
  }

  const parts = (legend: string, all: readonly Part[]): VNode => (
    <fieldset class="ticks earth-parts">
      <legend>{legend}</legend>
      {all.map((part) => (
        <label key={part}>
          <input
            type="checkbox"
            checked={!leaveOut.includes(part)}
            onChange={({ currentTarget }) =>
              change({
                leaveOut: currentTarget.checked
                  ? leaveOut.filter((each) => each !== part)
                  : [...leaveOut, part],
              })
            }
          />
          {PART_NAMES[part] ?? labelOf(part)}
        </label>
      ))}
    </fieldset>
  );
  const fields = (sizes: ComponentChildren): VNode => (
    <>
      <PlaceSearch site={site} place={place} onPick={goTo} onPending={setSearching} />
      <div class="earth-scale">
        <TextField label={t('Km a hex')} type="number" value={km} onInput={setScale} />
        <input
          type="range"
          aria-label={t('Scale')}
          aria-valuetext={t('{km} km a hex', { km })}
          max={SCALES.indexOf(400)}
          value={Math.max(
            0,
            SCALES.findLastIndex((scale) => scale <= order.km),
          )}
          onInput={({ currentTarget }) => setScale(String(SCALES[currentTarget.valueAsNumber]))}
        />
      </div>
      {sizes}
      {parts(t('From the atlas'), SURVEYED)}
      {parts(t('Inferred, not surveyed'), INFERRED)}
      <WorldPicker frame={frame} onPick={centreOn} />
      <small>
        {t('Press the world, or the preview, to move the middle.')}{' '}
        {frame &&
          scaleErrorOf(frame) >= 0.001 &&
          t('Scale error: ±{error}%.', { error: decimal(100 * scaleErrorOf(frame), 1) })}
      </small>
      <div class="map-row">
        <TextField
          label={t('Longitude')}
          type="number"
          value={choices.longitude}
          onInput={(longitude) => change({ longitude })}
        />
        <TextField
          label={t('Latitude')}
          type="number"
          value={choices.latitude}
          onInput={(latitude) => change({ latitude })}
        />
      </div>
      <OwnData files={files} onChange={(chosen) => change({ files: chosen })} />
      <small>
        {t(
          'Today’s world, from Natural Earth, NASA’s SRTM30 and Blue Marble, and GeoNames (CC BY 4.0). The names of seas, ranges and regions are model-written.',
        )}
      </small>
    </>
  );

  const value = job.value && {
    card: job.value,
    warnings: job.value.warnings,
    make: () => workers.run((jobs) => jobs.earth.make(order, files)),
  };
  return {
    fields,
    onPress,
    outcome: fault ? { busy: false, fault } : { ...job, value, busy: job.busy || isSearching },
  };
}

function OwnData({ files, onChange }: { files: ChosenFiles; onChange: (files: ChosenFiles) => void }): VNode {
  return (
    <details class="map-details">
      <summary>{t('Use your own geography')}</summary>
      <small>
        {t(
          'GeoJSON, KML, GPX or a shapefile, zipped or with all its parts chosen together. Heights are GeoTIFF or HGT, in one file or several. A file replaces that layer of the atlas. Land replaces all of it.',
        )}
      </small>
      <div class="buttons">
        {([...GEO_LAYERS, 'heights'] as const).map((layer) => (
          <span key={layer} class="map-row">
            <FileButton icon={FileUp} onFiles={(chosen) => onChange({ ...files, [layer]: chosen })}>
              <span class="user-text">
                {capitalised(worded(LAYER_NAMES[layer]))}
                {files[layer] && `: ${withCommas(files[layer].map(({ name }) => name))}`}
              </span>
            </FileButton>
            {files[layer] && (
              <IconButton
                icon={X}
                label={t('Remove the {layer}', { layer: LAYER_NAMES[layer] })}
                onClick={() => onChange({ ...files, [layer]: undefined })}
              />
            )}
          </span>
        ))}
      </div>
    </details>
  );
}

function frameOrFault(order: GeographyOrder): [Frame, undefined] | [undefined, string] {
  try {
    return [frameOf(order), undefined];
  } catch (error) {
    return [undefined, sentence(messageOf(error))];
  }
}
