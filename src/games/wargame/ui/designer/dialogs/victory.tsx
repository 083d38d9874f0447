// Leaving the map, and armies that break.
import { Plus, Trash2 } from 'lucide-preact';
import { Fragment, type VNode } from 'preact';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { counted } from '../../../../../core/words.ts';
import { sideName } from '../../../rule-book/chapter.ts';
import { stepsOf, withBreakingPoint, withExit } from '../state/classic.ts';
import { AreaPick, Entry, Flip, Items, Pick, type Props, Section, sideChoices } from './fields.tsx';

export function Victory({ editor }: Props): VNode {
  return (
    <>
      <Exits editor={editor} />
      <BreakingPoints editor={editor} />
      <small>For objectives that pay in every turn, add a phase of scoring under Turn.</small>
    </>
  );
}

function Exits({ editor }: Props): VNode {
  const scenario = editor.scenario.value;
  const path = ['rules', 'exits'];
  return (
    <Section title="Exits" about="Where a side may march off the map, and what it gains." path={path}>
      <Items>
        {scenario.rules.exits?.map((_, index) => (
          <div
            key={index}
            class="war-entry"
            role="group"
            aria-label={`Exit ${index + 1}`}
            data-path={[...path, index].join('.')}
          >
            <div class="war-row war-wrapping">
              <Pick
                editor={editor}
                path={[...path, index, 'side']}
                label="For"
                choices={sideChoices(scenario)}
              />
              <IconButton
                icon={Trash2}
                label={`Remove exit ${index + 1}`}
                onClick={() => editor.set([...path, index], undefined, 'It')}
              />
              <AreaPick editor={editor} path={[...path, index, 'area']} label="From" />
            </div>
            <div class="war-pairs">
              <Entry
                editor={editor}
                path={[...path, index, 'points']}
                label="Points for each unit"
                empty={[0, '0']}
              />
              <Entry
                editor={editor}
                path={[...path, index, 'wins']}
                label="Units that win at once"
                empty={[null, 'none']}
              />
            </div>
          </div>
        ))}
      </Items>
      <Button icon={Plus} onClick={() => editor.change(withExit(scenario, editor.chosen.side))}>
        Add an exit
      </Button>
    </Section>
  );
}

function BreakingPoints({ editor }: Props): VNode {
  const scenario = editor.scenario.value;
  const path = ['rules', 'victory', 'breaks'];
  return (
    <Section title="Breaking points" about="A side whose army breaks is out of the game." path={path}>
      {scenario.sides.map(({ id }, seat) => {
        const index = scenario.rules.victory.breaks?.findIndex(({ side }) => side === seat) ?? -1;
        const [name, steps] = [sideName(scenario, seat), stepsOf(scenario, seat)];
        return (
          <Fragment key={id}>
            <Flip
              path={[...path, index]}
              label={`The army of ${name} can break`}
              hint={`It has ${counted(steps, 'step')} in all.`}
              on={index >= 0}
              onChange={(on) =>
                editor.change(withBreakingPoint(scenario, seat, on ? Math.ceil(steps / 2) : undefined))
              }
            />
            {index >= 0 && (
              <Entry
                editor={editor}
                path={[...path, index, 'steps']}
                label={`Lost steps that break ${name}`}
              />
            )}
          </Fragment>
        );
      })}
    </Section>
  );
}
