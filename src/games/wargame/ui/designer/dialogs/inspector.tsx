import { Flag, Move, Trash2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { translated, t } from '../../../../../core/language.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import type { Placement } from '../../../rules/scenario.ts';
import { IconButton } from '../../../../../ui/widgets/button.tsx';
import { unitFrom } from '../../../rules/movement/arrivals.ts';
import { groundOf } from '../../../rules/board/ground.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { Counter } from '../../counter.tsx';
import { unitName } from '../../words.ts';
import type { Editor } from '../state/editor.ts';
import { Entry, FIGURE_NAMES, Items, Pick, sideChoices } from './fields.tsx';
import { Strengths } from './strengths.tsx';

/** The units and the objective in one hex. */
export function Inspector({ editor, hex }: { editor: Editor; hex: HexId }): VNode {
  const scenario = editor.scenario.value;
  const [sides, stack] = [sideChoices(scenario), editor.unitsAt(hex)];
  const shown = editor.unitAt(hex);
  const objective = scenario.objectives.findIndex((each) => each.hex === hex);
  return (
    <div class="war-card war-inspector">
      <div class="war-title">
        <h2 class="user-text" translate={false}>
          {lookupOf(scenario.map).placeName(hex)}
        </h2>
        <IconButton
          icon={X}
          label={t('Close the inspector')}
          onClick={() => (editor.selected.value = undefined)}
        />
      </div>
      {objective >= 0 && (
        <div class="war-row" role="group" aria-label={t('Objective')}>
          <Flag size={24} />
          <Entry editor={editor} path={['objectives', objective, 'points']} label={t('Points')} />
          <Pick
            editor={editor}
            path={['objectives', objective, 'owner']}
            label={t('Held by')}
            choices={[[null, t('Nobody')], ...sides]}
          />
          <IconButton
            icon={Trash2}
            label={t('Erase the objective')}
            onClick={() => editor.set(['objectives', objective], undefined, t('It'))}
          />
        </div>
      )}
      {stack.length > 1 && (
        <div class="war-picks" role="group" aria-label={t('The stack')}>
          {stack.map((unit) => (
            <button
              key={unit.id}
              type="button"
              class="button quiet"
              aria-label={unitName(scenario, unit)}
              aria-pressed={unit === shown}
              onClick={() => (editor.picked.value = unit.id)}
            >
              <Counter armies={scenario} face={unitFrom(groundOf(scenario), unit)} size={44} />
            </button>
          ))}
        </div>
      )}
      <Items>{shown && [<UnitCard key={shown.id} editor={editor} unit={shown} />]}</Items>
    </div>
  );
}

function UnitCard({ editor, unit }: { editor: Editor; unit: Placement }): VNode {
  const scenario = editor.scenario.value;
  const path = ['units', scenario.units.indexOf(unit)];
  const name = unitName(scenario, unit);
  return (
    <div class="war-card" role="group" aria-label={name} data-path={path.join('.')}>
      <div class="war-row">
        <Counter armies={scenario} face={unitFrom(groundOf(scenario), unit)} size={44} />
        <Entry
          editor={editor}
          path={[...path, 'name']}
          label={t('Name')}
          type="text"
          empty={[undefined, name]}
          bare
        />
        <IconButton icon={Move} label={t('Move {name}', { name })} onClick={() => editor.carry(unit)} />
        <IconButton
          icon={Trash2}
          label={t('Erase {name}', { name })}
          onClick={() => editor.set(path, undefined, t('It'))}
        />
      </div>
      <div class="war-pairs">
        <Pick editor={editor} path={[...path, 'side']} label={t('Side')} choices={sideChoices(scenario)} />
        <Pick
          editor={editor}
          path={[...path, 'kind']}
          label={t('Kind')}
          choices={scenario.rules.kinds.map((kind) => [kind.id, translated(kind.name)])}
        />
        <Entry editor={editor} path={[...path, 'steps']} label={t('Steps')} empty={[undefined, t('all')]} />
        <Entry
          editor={editor}
          path={[...path, 'turn']}
          label={t('Turn of arrival')}
          empty={[undefined, t('start')]}
        />
      </div>
      <Particulars editor={editor} unit={unit} />
    </div>
  );
}

/** A unit's area, and its counter's own figures. */
function Particulars({ editor, unit }: { editor: Editor; unit: Placement }): VNode {
  const scenario = editor.scenario.value;
  const [path, ground] = [['units', scenario.units.indexOf(unit)], groundOf(scenario)];
  const areas = scenario.rules.areas?.filter(({ hexes }) => hexes.includes(unit.hex)) ?? [];
  return (
    <>
      {areas.length > 0 && (
        <Pick
          editor={editor}
          path={[...path, 'area']}
          label={t('May be placed')}
          choices={[
            [undefined, t('Only here')],
            ...areas.map(({ id, name }) => [id, t('In “{name}”', { name: translated(name) })] as const),
          ]}
        />
      )}
      <details>
        <summary>{unit.own ? t('It has figures of its own') : t('Give it figures of its own')}</summary>
        <div class="war-figures">
          {(['attack', 'defence', 'movement'] as const).map((figure) => (
            <Entry
              key={figure}
              editor={editor}
              path={[...path, 'own', figure]}
              label={FIGURE_NAMES[figure]}
              empty={[undefined, String(ground.kind(unit.kind)[figure])]}
            />
          ))}
        </div>
        <Strengths editor={editor} path={[...path, 'own', 'reduced']} kind={ground.kindOf(unit)} />
      </details>
    </>
  );
}
