// Supply, command and replacements.
import { Plus, Trash2 } from 'lucide-preact';
import { Fragment, type VNode } from 'preact';
import { translated, t } from '../../../../../core/language.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { sideName } from '../../../rule-book/chapter.ts';
import {
  withCommand,
  withoutReplacements,
  withReplacements,
  withSource,
  withSupply,
} from '../state/classic.ts';
import { withRules } from '../state/mending.ts';
import { AreaPick, Entry, Factors, Flip, Items, Pick, type Props, Section, sideChoices } from './fields.tsx';

export function Armies({ editor }: Props): VNode {
  return (
    <>
      <Supply editor={editor} />
      <Command editor={editor} />
      <Replacements editor={editor} />
    </>
  );
}

function Supply({ editor }: Props): VNode {
  const scenario = editor.scenario.value;
  const { supply } = scenario.rules;
  const path = ['rules', 'supply'];
  const unsupplied = scenario.sides.findIndex(
    (_, seat) => !supply?.sources.some(({ side }) => side === seat),
  );
  return (
    <Section title={t('Supply')} path={path}>
      <Flip
        path={path}
        label={t('Units need supply')}
        hint={t('By a line to a source, past no enemy. A side with no source needs none.')}
        on={supply !== undefined}
        onChange={(on) =>
          editor.change(on ? withSupply(scenario) : withRules(scenario, { supply: undefined }))
        }
      />
      {supply && (
        <>
          <Items>
            {supply.sources.map((_, index) => (
              <div
                key={index}
                class="war-row war-wrapping"
                role="group"
                aria-label={t('Source {index}', { index: index + 1 })}
              >
                <Pick
                  editor={editor}
                  path={[...path, 'sources', index, 'side']}
                  label={t('For')}
                  choices={sideChoices(scenario)}
                />
                <IconButton
                  icon={Trash2}
                  label={t('Remove source {index}', { index: index + 1 })}
                  onClick={() => editor.set([...path, 'sources', index], undefined, t('It'))}
                />
                <AreaPick editor={editor} path={[...path, 'sources', index, 'area']} label={t('From')} />
              </div>
            ))}
          </Items>
          <Button icon={Plus} onClick={() => editor.change(withSource(scenario, Math.max(0, unsupplied)))}>
            {t('Add a source')}
          </Button>
          <Entry
            editor={editor}
            path={[...path, 'range']}
            label={t('The longest line, in hexes')}
            empty={[null, t('any length')]}
          />
          <small>{t('A unit that is cut off has:')}</small>
          <Factors editor={editor} path={path} />
        </>
      )}
    </Section>
  );
}

function Command({ editor }: Props): VNode {
  const scenario = editor.scenario.value;
  const { command, kinds } = scenario.rules;
  const path = ['rules', 'command'];
  function flip(seat: number, on: boolean): boolean {
    if (!on || kinds.some(({ leader }) => leader))
      return editor.change(withCommand(scenario, seat, on), {
        path: [...path, 'sides'],
        label: t('Command'),
      });
    editor.refuse(t('Command needs leaders. Add a leader to the kinds, and place one for that side.'), {
      name: t('the kinds of unit'),
      path: ['rules', 'kinds'],
    });
    return false;
  }
  return (
    <Section
      title={t('Command')}
      about={t('A side that needs leaders is weaker beyond their range.')}
      path={path}
    >
      {scenario.sides.map(({ id }, seat) => (
        <Flip
          key={id}
          path={command?.sides.includes(seat) ? [...path, 'sides', command.sides.indexOf(seat)] : path}
          label={t('Command for {side}', { side: sideName(scenario, seat) })}
          on={command?.sides.includes(seat) ?? false}
          onChange={(on) => flip(seat, on)}
        />
      ))}
      {command && (
        <>
          <small>{t('A unit that is out of command has:')}</small>
          <Factors editor={editor} path={path} />
        </>
      )}
    </Section>
  );
}

function Replacements({ editor }: Props): VNode {
  const scenario = editor.scenario.value;
  const { replacements = [] } = scenario.rules;
  return (
    <Section
      title={t('Replacements')}
      about={t(
        'Steps for weakened units, or to bring removed ones back. The last number goes on for the remaining turns.',
      )}
      path={['rules', 'replacements']}
    >
      {scenario.sides.map(({ id, name }, seat) => {
        const index = replacements.findIndex(({ side }) => side === seat);
        const path = ['rules', 'replacements', index];
        return (
          <Fragment key={id}>
            <Flip
              path={path}
              label={t('Replacements for {side}', { side: sideName(scenario, seat) })}
              on={index >= 0}
              onChange={(on) => editor.change((on ? withReplacements : withoutReplacements)(scenario, seat))}
            />
            {index >= 0 && (
              <div class="war-row war-wrapping" role="group" aria-label={translated(name)}>
                <Entry
                  editor={editor}
                  path={[...path, 'steps']}
                  label={t('Steps, turn by turn')}
                  type="counts"
                />
                <AreaPick
                  editor={editor}
                  path={[...path, 'area']}
                  label={t('Removed units come back in')}
                  none={t('They do not')}
                />
              </div>
            )}
          </Fragment>
        );
      })}
    </Section>
  );
}
