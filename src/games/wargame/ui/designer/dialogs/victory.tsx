// Leaving the map, and armies that break.
import { Plus, Trash2 } from 'lucide-preact';
import { Fragment, type VNode } from 'preact';
import { t } from '../../../../../core/language.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { sideName } from '../../../rule-book/chapter.ts';
import { stepsOf, withBreakingPoint, withExit } from '../state/classic.ts';
import { AreaPick, Entry, Flip, Items, Pick, type Props, Section, sideChoices } from './fields.tsx';

export function Victory({ editor }: Props): VNode {
  return (
    <>
      <Exits editor={editor} />
      <BreakingPoints editor={editor} />
      <small>{t('For objectives that pay in every turn, add a phase of scoring under Turn.')}</small>
    </>
  );
}

function Exits({ editor }: Props): VNode {
  const scenario = editor.scenario.value;
  const path = ['rules', 'exits'];
  return (
    <Section
      title={t('Exits')}
      about={t('Where a side may march off the map, and what it gains.')}
      path={path}
    >
      <Items>
        {scenario.rules.exits?.map((_, index) => (
          <div
            key={index}
            class="war-entry"
            role="group"
            aria-label={t('Exit {index}', { index: index + 1 })}
            data-path={[...path, index].join('.')}
          >
            <div class="war-row war-wrapping">
              <Pick
                editor={editor}
                path={[...path, index, 'side']}
                label={t('For')}
                choices={sideChoices(scenario)}
              />
              <IconButton
                icon={Trash2}
                label={t('Remove exit {index}', { index: index + 1 })}
                onClick={() => editor.set([...path, index], undefined, t('It'))}
              />
              <AreaPick editor={editor} path={[...path, index, 'area']} label={t('From')} />
            </div>
            <div class="war-pairs">
              <Entry
                editor={editor}
                path={[...path, index, 'points']}
                label={t('Points for each unit')}
                empty={[0, '0']}
              />
              <Entry
                editor={editor}
                path={[...path, index, 'wins']}
                label={t('Units that win at once')}
                empty={[null, t('none')]}
              />
            </div>
          </div>
        ))}
      </Items>
      <Button icon={Plus} onClick={() => editor.change(withExit(scenario, editor.chosen.side))}>
        {t('Add an exit')}
      </Button>
    </Section>
  );
}

function BreakingPoints({ editor }: Props): VNode {
  const scenario = editor.scenario.value;
  const path = ['rules', 'victory', 'breaks'];
  return (
    <Section
      title={t('Breaking points')}
      about={t('A side whose army breaks is out of the game.')}
      path={path}
    >
      {scenario.sides.map(({ id }, seat) => {
        const index = scenario.rules.victory.breaks?.findIndex(({ side }) => side === seat) ?? -1;
        const [name, steps] = [sideName(scenario, seat), stepsOf(scenario, seat)];
        return (
          <Fragment key={id}>
            <Flip
              path={[...path, index]}
              label={t('The army of {name} can break', { name })}
              hint={t('It has {steps, plural, one {# step} other {# steps}} in all.', { steps })}
              on={index >= 0}
              onChange={(on) =>
                editor.change(withBreakingPoint(scenario, seat, on ? Math.ceil(steps / 2) : undefined))
              }
            />
            {index >= 0 && (
              <Entry
                editor={editor}
                path={[...path, index, 'steps']}
                label={t('Lost steps that break {name}', { name })}
              />
            )}
          </Fragment>
        );
      })}
    </Section>
  );
}
