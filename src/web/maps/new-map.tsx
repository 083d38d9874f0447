import { Dices, FileUp, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BadInput } from '../../core/bad-input.ts';
import { capitalised } from '../../core/words.ts';
import { boxOf, type Layout, type Point } from '../../kits/hex/index.ts';
import { GEO_LAYERS, type GeoLayer } from '../../maps/geography/earth/geojson.ts';
import { type Frame, frameOf, type LonLat, projectionOf, scaleErrorOf } from '../../maps/geography/globe.ts';
import { Button, FileButton, IconButton } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Choice, Select, TextField } from '../../ui/widgets/fields.tsx';
import { trueRandom } from '../base/random.ts';
import type { Site } from '../base/site.ts';
import { useMapJob } from './run-job.ts';
import type { Made, MapJobs } from './jobs.ts';
import { Result } from './preview.tsx';
import { WorldPicker } from './world-picker.tsx';

const LAYOUTS = {
  'flat odd': 'Flat top',
  'flat even': 'Flat top, even columns low',
  'pointy odd': 'Pointy',
  'pointy even': 'Pointy, even rows right',
};
const newSeed = (): string => String(trueRandom()(1_000_000));

/** Numbers are kept as they are typed. */
type Form = Record<
  'start' | 'columns' | 'rows' | 'layout' | 'longitude' | 'latitude' | 'km' | 'seed' | 'terrain',
  string
>;
type Files = Partial<Record<GeoLayer, readonly File[]>>;

export function NewMapDialog({ site, onClose }: { site: Site; onClose: () => void }): VNode {
  const [form, setForm] = useState<Form>(() => ({
    start: 'place',
    columns: '60',
    rows: '45',
    layout: 'flat odd',
    longitude: '18',
    latitude: '40',
    km: '40',
    seed: newSeed(),
    terrain: 'sea',
  }));
  const [files, setFiles] = useState<Files>({});
  const outcome = useMapJob(site, async (jobs) => make(jobs, form, files), [form, files]);
  const frame = frameIfSound(form);
  const bind = (name: keyof Form): { value: string; onChange: (text: string) => void } => ({
    value: form[name],
    onChange: (text) => setForm({ ...form, [name]: text }),
  });
  const number = (label: string, name: keyof Form): VNode => (
    <TextField label={label} type="number" value={form[name]} onInput={bind(name).onChange} />
  );

  function centreOn([east, north]: LonLat): void {
    const digits = Number(form.km) < 10 ? 3 : 1;
    setForm({ ...form, longitude: east.toFixed(digits), latitude: north.toFixed(digits) });
  }

  function centreOnPreview(shares: Point): void {
    if (!frame || form.start !== 'place') return;
    const { x, y, width, height } = boxOf(frame.layout, frame.bounds);
    const place = projectionOf(frame.geography).toEarth({
      x: x + shares.x * width,
      y: y + shares.y * height,
    });
    if (place) centreOn(place);
  }

  return (
    <Dialog title="New map" wide onClose={onClose}>
      <div class="map-making">
        <div class="map-form">
          <Choice
            label="World"
            choices={[
              ['place', 'Earth'],
              ['world', 'Invented'],
              ['blank', 'Blank'],
            ]}
            {...bind('start')}
          />
          {form.start === 'place' && (
            <>
              <WorldPicker frame={frame} onPick={centreOn} />
              <small>
                Press the world, or the preview, to move the middle. It brings coasts, lakes and great rivers.
                {frame && ` Scale error: ±${(100 * scaleErrorOf(frame)).toFixed(1)}%.`}
              </small>
              <div class="map-row">
                {number('Longitude', 'longitude')}
                {number('Latitude', 'latitude')}
                {number('Km a hex', 'km')}
              </div>
            </>
          )}
          {form.start === 'world' && (
            <div class="map-row">
              <TextField
                label="Seed"
                placeholder="Any word or number"
                value={form.seed}
                onInput={bind('seed').onChange}
              />
              <Button icon={Dices} repeats onClick={() => setForm({ ...form, seed: newSeed() })}>
                Another
              </Button>
            </div>
          )}
          {form.start === 'blank' && (
            <Choice
              label="Every hex is"
              choices={[
                ['sea', 'Sea'],
                ['plain', 'Plain'],
                ['', 'Empty'],
              ]}
              {...bind('terrain')}
            />
          )}
          <div class="map-row sizes">
            {number('Columns', 'columns')}
            {number('Rows', 'rows')}
            <Select label="Hexes" choices={Object.entries(LAYOUTS)} {...bind('layout')} />
          </div>
          {form.start === 'place' && <OwnData files={files} onChange={setFiles} />}
        </div>
        <Result outcome={outcome} action="Create this map" onPress={centreOnPreview} />
      </div>
    </Dialog>
  );
}

function OwnData({ files, onChange }: { files: Files; onChange: (files: Files) => void }): VNode {
  return (
    <details class="map-details">
      <summary>Use your own geography</summary>
      <small>
        GeoJSON, KML, GPX or a shapefile, zipped or with all its parts chosen together. A file replaces that
        layer of the bundled world. Land replaces all of it.
      </small>
      <div class="buttons">
        {GEO_LAYERS.map((layer) => (
          <span key={layer} class="map-row">
            <FileButton icon={FileUp} onFiles={(chosen) => onChange({ ...files, [layer]: chosen })}>
              <span class="user-text">
                {capitalised(layer)}
                {files[layer] && `: ${files[layer].map(({ name }) => name).join(', ')}`}
              </span>
            </FileButton>
            {files[layer] && (
              <IconButton
                icon={X}
                label={`Remove the ${layer}`}
                onClick={() => onChange({ ...files, [layer]: undefined })}
              />
            )}
          </span>
        ))}
      </div>
    </details>
  );
}

function make(jobs: MapJobs, form: Form, files: Files): Promise<Made> {
  if (form.start === 'world') return jobs.generate({ ...gridOf(form), seed: form.seed.trim() });
  if (form.start === 'blank') return jobs.blank({ ...gridOf(form), terrain: form.terrain });
  return jobs.fromGeography(placeOf(form), files);
}

function gridOf(form: Form): { columns: number; rows: number; layout: Layout } {
  const [columns, rows] = [Number(form.columns), Number(form.rows)];
  if (!Number.isInteger(columns) || !Number.isInteger(rows))
    throw new BadInput('the columns and rows must be whole numbers');
  const orientation = form.layout.startsWith('flat') ? 'flat' : 'pointy';
  return { columns, rows, layout: { orientation, parity: form.layout.endsWith('odd') ? 'odd' : 'even' } };
}

function placeOf(form: Form): Parameters<typeof frameOf>[0] {
  return {
    ...gridOf(form),
    centre: [Number.parseFloat(form.longitude), Number.parseFloat(form.latitude)],
    km: Number(form.km),
  };
}

/** If it is not, the job says why. */
function frameIfSound(form: Form): Frame | undefined {
  try {
    return frameOf(placeOf(form));
  } catch {
    return undefined;
  }
}
