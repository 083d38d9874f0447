import { Dices } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BadInput } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { Dialog } from '../../../ui/widgets/dialog.tsx';
import { Choice, Select, TextField } from '../../../ui/widgets/fields.tsx';
import { trueRandom } from '../../base/random.ts';
import type { Site } from '../../base/site.ts';
import { type Grid, useEarthForm } from './earth/earth-form.tsx';
import { useMapJob } from '../run-job.ts';
import type { Made, MapJobs } from '../jobs.ts';
import { Result } from '../preview.tsx';

const LAYOUTS = {
  'flat odd': t('Flat top'),
  'flat even': t('Flat top, even columns low'),
  'pointy odd': t('Pointy'),
  'pointy even': t('Pointy, even rows right'),
};
const newSeed = (): string => String(trueRandom()(1_000_000));

/** Numbers are kept as they are typed. */
type Form = Record<'start' | 'columns' | 'rows' | 'layout' | 'seed' | 'terrain', string>;

export function NewMapDialog({ site, onClose }: { site: Site; onClose: () => void }): VNode {
  const [form, setForm] = useState<Form>(() => ({
    start: 'place',
    columns: '60',
    rows: '45',
    layout: 'flat odd',
    seed: newSeed(),
    terrain: 'sea',
  }));
  const isEarth = form.start === 'place';
  const earth = useEarthForm(site, gridOf(form), isEarth);
  const other = useMapJob(site, isEarth ? undefined : async (jobs) => make(jobs, form), [form]);
  const bind = (name: keyof Form): { value: string; onChange: (text: string) => void } => ({
    value: form[name],
    onChange: (text) => setForm({ ...form, [name]: text }),
  });
  const number = (label: string, name: keyof Form): VNode => (
    <TextField label={label} type="number" value={form[name]} onInput={bind(name).onChange} />
  );

  const sizes = (
    <div class="map-row sizes">
      {number(t('Columns'), 'columns')}
      {number(t('Rows'), 'rows')}
      <Select label={t('Hexes')} choices={Object.entries(LAYOUTS)} {...bind('layout')} />
    </div>
  );

  return (
    <Dialog title={t('New map')} wide onClose={onClose}>
      <div class="map-making">
        <div class="map-form">
          <Choice
            label={t('World')}
            choices={[
              ['place', t('Earth')],
              ['world', t('Invented')],
              ['blank', t('Blank')],
            ]}
            {...bind('start')}
          />
          {form.start === 'world' && (
            <div class="map-row">
              <TextField
                label={t('Seed')}
                placeholder={t('Any word or number')}
                value={form.seed}
                onInput={bind('seed').onChange}
              />
              <Button icon={Dices} repeats onClick={() => setForm({ ...form, seed: newSeed() })}>
                {t('Another')}
              </Button>
            </div>
          )}
          {form.start === 'blank' && (
            <Choice
              label={t('Every hex is')}
              choices={[
                ['sea', t('Sea')],
                ['plain', t('Plain')],
                ['', t('Empty')],
              ]}
              {...bind('terrain')}
            />
          )}
          {isEarth ? earth.fields(sizes) : sizes}
        </div>
        <Result
          outcome={isEarth ? earth.outcome : other}
          action={t('Create this map')}
          onPress={isEarth ? earth.onPress : undefined}
        />
      </div>
    </Dialog>
  );
}

function make(jobs: MapJobs, form: Form): Promise<Made> {
  const grid = gridOf(form);
  if (!Number.isInteger(grid.columns) || !Number.isInteger(grid.rows))
    throw new BadInput(t('the columns and rows must be whole numbers'));
  return form.start === 'world'
    ? jobs.generate({ ...grid, seed: form.seed.trim() })
    : jobs.blank({ ...grid, terrain: form.terrain });
}

function gridOf(form: Form): Grid {
  const orientation = form.layout.startsWith('flat') ? 'flat' : 'pointy';
  return {
    columns: Number(form.columns),
    rows: Number(form.rows),
    layout: { orientation, parity: form.layout.endsWith('odd') ? 'odd' : 'even' },
  };
}
