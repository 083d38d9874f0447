import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { translated, t } from '../../../../../core/language.ts';
import { capitalised } from '../../../../../core/words.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { figureText } from '../../../rule-book/chapter.ts';
import { EMBLEMS, LIMITS } from '../../../rules/scenario.ts';
import { Counter } from '../../counter.tsx';
import { withLeaderKind } from '../state/classic.ts';
import { withKind, withoutKind } from '../state/edits.ts';
import { Entry, FIGURE_NAMES, Items, Pick, type Props, Toggle } from './fields.tsx';
import { Strengths } from './strengths.tsx';

const EMBLEM_NAMES = {
  infantry: t('Infantry'),
  cavalry: t('Cavalry'),
  artillery: t('Artillery'),
  guard: t('Guard'),
  armour: t('Armour'),
  fortress: t('Fortress'),
  ship: t('Ship'),
  headquarters: t('Headquarters'),
};

export function Units({ editor }: Props): VNode {
  const scenario = editor.scenario.value;
  const { kinds } = scenario.rules;
  return (
    <>
      <Items>
        {kinds.map(({ id, name: english, steps }, index) => {
          const name = translated(english);
          const path = ['rules', 'kinds', index];
          return (
            <div key={id} class="war-kind-card" role="group" aria-label={name}>
              <div class="war-row">
                <Counter armies={scenario} face={{ side: editor.chosen.side, kind: id, steps }} size={52} />
                <Entry editor={editor} path={[...path, 'name']} label={t('Name')} type="text" bare />
                <IconButton
                  icon={Trash2}
                  label={t('Remove {name} and its units', { name })}
                  disabled={kinds.length === 1}
                  onClick={() => editor.cut(withoutKind(scenario, id))}
                />
              </div>
              <div class="war-values">
                {Object.entries(FIGURE_NAMES).map(([value, label]) => (
                  <Entry key={value} editor={editor} path={[...path, value]} label={label} />
                ))}
                <Pick
                  editor={editor}
                  path={[...path, 'emblem']}
                  label={t('Symbol')}
                  choices={EMBLEMS.map((emblem) => [emblem, EMBLEM_NAMES[emblem]])}
                />
              </div>
              <ClassicTraits editor={editor} index={index} />
              <details>
                <summary>{t('Zone of control, and its own costs')}</summary>
                <Toggle editor={editor} path={[...path, 'zone']} label={t('Controls the hexes beside it')} />
                <OwnCosts editor={editor} kind={index} />
              </details>
            </div>
          );
        })}
      </Items>
      <div class="buttons" data-path="rules.kinds">
        <Button
          icon={Plus}
          disabled={kinds.length >= LIMITS.kinds}
          onClick={() => editor.change(withLeaderKind(scenario))}
        >
          {t('Add a leader')}
        </Button>
        <Button
          icon={Plus}
          disabled={kinds.length >= LIMITS.kinds}
          onClick={() => editor.change(withKind(scenario))}
        >
          {t('Add a kind')}
        </Button>
      </div>
    </>
  );
}

/** What classic rules add to a kind. */
function ClassicTraits({ editor, index }: Props & { index: number }): VNode {
  const [kind, path] = [editor.scenario.value.rules.kinds[index]!, ['rules', 'kinds', index]];
  const has = [
    kind.range && t('fires {range, plural, one {# hex} other {# hexes}}', { range: kind.range }),
    kind.size !== undefined &&
      (kind.size === 0 ? t('takes no room') : t('takes the room of {size}', { size: kind.size })),
    kind.leader && t('leads'),
    kind.reduced && t('has a strength for each step'),
  ].filter(Boolean);
  return (
    <details>
      <summary>{capitalised(has.join(' · ')) || t('Range, room, leading and steps')}</summary>
      <div class="war-pairs">
        <Entry
          editor={editor}
          path={[...path, 'range']}
          label={t('Range in hexes')}
          empty={[undefined, t('next door')]}
        />
        <Entry
          editor={editor}
          path={[...path, 'size']}
          label={t('Room in a stack')}
          empty={[undefined, '1']}
        />
      </div>
      <Toggle
        editor={editor}
        path={[...path, 'leader']}
        label={t('A leader')}
        hint={t('It sways its own hex’s battles, and commands units nearby.')}
        on={{ range: 4, shift: 1 }}
      />
      {kind.leader && (
        <div class="war-pairs">
          <Entry editor={editor} path={[...path, 'leader', 'range']} label={t('Hexes of command')} />
          <Entry
            editor={editor}
            path={[...path, 'leader', 'shift']}
            label={t('Columns it shifts')}
            empty={[0, '0']}
          />
        </div>
      )}
      <Strengths editor={editor} path={[...path, 'reduced']} kind={kind} />
    </details>
  );
}

/** For ships or mountain troops. */
function OwnCosts({ editor, kind }: Props & { kind: number }): VNode {
  const { map, rules } = editor.scenario.value;
  const costs = new Map(Object.entries(rules.kinds[kind]!.costs ?? {}));
  return (
    <div class="war-values">
      {map.terrains.map(({ id, name }) => {
        const usual = [...new Set([costs.get(id) ?? 1, 0.5, 1, 1.5, 2, 3, 4])].toSorted((a, b) => a - b);
        const choices = [
          [undefined, t('As usual')],
          [null, t('Barred')],
          ...usual.map((cost) => [cost, figureText(cost)] as const),
        ] as const;
        return (
          <Pick
            key={id}
            editor={editor}
            path={['rules', 'kinds', kind, 'costs', id]}
            label={translated(name)}
            choices={choices}
          />
        );
      })}
    </div>
  );
}
