// The panel of the tool that paints areas.
import { Plus, Shuffle, Trash2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { translated, t } from '../../../../../core/language.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { Select } from '../../../../../ui/widgets/fields.tsx';
import { LIMITS } from '../../../rules/scenario.ts';
import { newArea, withArea, withoutArea } from '../state/areas.ts';
import { withFreeSetUp } from '../state/classic.ts';
import { Entry, type Props } from './fields.tsx';

export function AreaPanel({ editor }: Props): VNode {
  const [scenario, area] = [editor.scenario.value, editor.area.value];
  const { areas = [] } = scenario.rules;
  const [index, hexes] = [areas.indexOf(area), new Set(area.hexes)];
  const fixed = scenario.units.filter((unit) => hexes.has(unit.hex) && unit.area !== area.id);
  const seats = [...new Set(fixed.map(({ side }) => side))].toSorted((a, b) => a - b);
  function add(): void {
    const fresh = newArea(scenario);
    if (editor.change(withArea(scenario, fresh))) editor.areaId.value = fresh.id;
  }
  return (
    <div class="war-card war-inspector war-areas" role="group" aria-label={t('Areas')}>
      <div class="war-row">
        <Select
          label={t('Painting')}
          choices={(index < 0 ? [area] : areas).map(({ id, name }) => [id, translated(name)] as const)}
          value={area.id}
          onChange={(id) => (editor.areaId.value = id)}
        />
        <IconButton
          icon={Plus}
          label={t('Add an area')}
          disabled={index < 0 || areas.length >= LIMITS.areas}
          onClick={add}
        />
        <IconButton icon={X} label={t('Stop painting')} onClick={() => editor.take('select')} />
      </div>
      {index >= 0 && (
        <div class="war-row">
          <Entry
            key={area.id}
            editor={editor}
            path={['rules', 'areas', index, 'name']}
            label={t('Its name')}
            type="text"
          />
          <Button icon={Trash2} look="quiet" onClick={() => editor.cut(withoutArea(scenario, area.id))}>
            <span class="unseen">{t('Remove the area')}</span>
          </Button>
        </div>
      )}
      <small>{t('Press or drag to paint. Start inside it to rub out.')}</small>
      {seats.length > 0 && (
        <Button
          icon={Shuffle}
          onClick={() =>
            editor.change(withFreeSetUp(scenario, area.id, seats)) &&
            editor.tell(
              t('The units in “{name}” may now be placed anywhere in it, in a set-up phase.', {
                name: translated(area.name),
              }),
            )
          }
        >
          {t('Free its units’ set-up')}
        </Button>
      )}
    </div>
  );
}
