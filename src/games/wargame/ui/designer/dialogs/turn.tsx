// The list of phases, and the weather.
import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { builtIn, translated, t } from '../../../../../core/language.ts';
import { capitalised } from '../../../../../core/words.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { kindNames, turnWords } from '../../../rule-book/chapter.ts';
import { ACTIVITY_NAMES } from '../../../rule-book/course.ts';
import { ACTIVITIES, type Phase } from '../../../rules/mechanics.ts';
import { phasesOf } from '../../../rules/phases.ts';
import { LIMITS } from '../../../rules/scenario.ts';
import { fairTurn } from '../state/classic.ts';
import { mended, withRules } from '../state/mending.ts';
import { Entry, Factors, Flip, Items, Pick, type Props, Section, sideChoices } from './fields.tsx';

const PHASES = ['rules', 'phases'];

export function Turn({ editor }: Props): VNode {
  const scenario = editor.scenario.value;
  const { phases } = scenario.rules;
  return (
    <>
      <Section title={t('Phases')} path={PHASES}>
        <Flip
          path={PHASES}
          label={t('A list of phases')}
          hint={t('Without one, each side gives all its orders for a turn together.')}
          on={phases !== undefined}
          onChange={(on) =>
            editor.cut(mended(withRules(scenario, { phases: on ? phasesOf(scenario) : undefined })))
          }
        />
        <Items>
          {phases?.map((_, index) => (
            <PhaseCard key={index} editor={editor} phases={phases} index={index} />
          ))}
        </Items>
        {phases && (
          <Button
            icon={Plus}
            disabled={phases.length >= LIMITS.phases}
            onClick={() =>
              editor.set(PHASES, [...phases, { side: phases.at(-1)!.side, activity: 'move' }], t('The list'))
            }
          >
            {t('Add a phase')}
          </Button>
        )}
      </Section>
      <Weather editor={editor} />
    </>
  );
}

function PhaseCard({ editor, phases, index }: Props & { phases: readonly Phase[]; index: number }): VNode {
  const scenario = editor.scenario.value;
  const [phase, path, number] = [phases[index]!, [...PHASES, index], index + 1];
  const { kinds } = scenario.rules;
  const taking = kinds.filter(({ id }) => phase.kinds?.includes(id) ?? true);
  const swap = (other: number) => (): void =>
    void editor.set(PHASES, phases.with(index, phases[other]!).with(other, phase), t('The list'));
  function flip(id: string): void {
    const ids = kinds.filter((kind) => taking.includes(kind) !== (kind.id === id)).map((kind) => kind.id);
    editor.set([...path, 'kinds'], ids.length === kinds.length ? undefined : ids, t('The kinds'));
  }
  const limits = [
    phase.name && translated(phase.name),
    phase.turns && turnWords(phase.turns),
    phase.kinds && t('only {kinds}', { kinds: kindNames(taking) }),
  ];
  return (
    <div
      class="war-entry war-phase"
      role="group"
      aria-label={t('Phase {number}', { number })}
      data-path={path.join('.')}
    >
      <b aria-hidden="true">{index + 1}</b>
      <div class="war-pairs">
        <Pick
          editor={editor}
          path={[...path, 'side']}
          label={t('Who')}
          choices={[[null, t('All at once')], ...sideChoices(scenario)]}
        />
        <Pick
          editor={editor}
          path={[...path, 'activity']}
          label={t('What')}
          choices={ACTIVITIES.map((activity) => [activity, ACTIVITY_NAMES[activity]])}
        />
      </div>
      <div class="war-phase-buttons">
        <IconButton
          icon={ArrowUp}
          label={t('Move phase {number} earlier', { number })}
          disabled={index === 0}
          onClick={swap(index - 1)}
        />
        <IconButton
          icon={ArrowDown}
          label={t('Move phase {number} later', { number })}
          disabled={index === phases.length - 1}
          onClick={swap(index + 1)}
        />
        <IconButton
          icon={Trash2}
          label={t('Remove phase {number}', { number })}
          disabled={phases.length === 1}
          onClick={() => editor.set(PHASES, phases.toSpliced(index, 1), t('The list'))}
        />
      </div>
      <details>
        <summary class="user-text">
          {capitalised(limits.filter(Boolean).join(' · ')) || t('Name and limits')}
        </summary>
        <div class="war-pairs">
          <Entry
            editor={editor}
            path={[...path, 'name']}
            label={t('Name')}
            type="text"
            empty={[undefined, t('none')]}
          />
          <Entry
            editor={editor}
            path={[...path, 'turns']}
            label={t('Only in turns')}
            type="turns"
            empty={[undefined, t('all')]}
          />
        </div>
        <div class="war-ticks" role="group" aria-label={t('Kinds that take part')}>
          {kinds.map((kind) => (
            <label key={kind.id} class="user-text">
              <input
                type="checkbox"
                checked={taking.includes(kind)}
                disabled={taking.length === 1 && taking[0] === kind}
                onChange={() => flip(kind.id)}
              />
              {translated(kind.name)}
            </label>
          ))}
        </div>
      </details>
    </div>
  );
}

function Weather({ editor }: Props): VNode {
  const scenario = editor.scenario.value;
  const { weather = [] } = scenario.rules;
  const [path, turn] = [['rules', 'weather'], fairTurn(scenario)];
  const mud = { name: builtIn('Mud'), turns: [turn], attack: 0.5, movement: 0.5 };
  return (
    <Section
      title={t('Weather')}
      about={t('Its factors are for every unit. With a movement of 0, a unit still goes one hex.')}
      path={path}
    >
      <Items>
        {weather.map(({ name }, index) => (
          <div key={index} class="war-entry" role="group" aria-label={translated(name)}>
            <div class="war-row">
              <Entry editor={editor} path={[...path, index, 'name']} label={t('Name')} type="text" />
              <Entry editor={editor} path={[...path, index, 'turns']} label={t('In turns')} type="turns" />
              <IconButton
                icon={Trash2}
                label={t('Remove {name}', { name: translated(name) })}
                onClick={() => editor.set([...path, index], undefined, t('It'))}
              />
            </div>
            <Factors editor={editor} path={[...path, index]} />
          </div>
        ))}
      </Items>
      <Button
        icon={Plus}
        disabled={turn === undefined}
        onClick={() => editor.set(path, [...weather, mud], t('The weather'))}
      >
        {t('Add weather')}
      </Button>
    </Section>
  );
}
