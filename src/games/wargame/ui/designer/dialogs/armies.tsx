// Supply, command and replacements.
import { Plus, Trash2 } from 'lucide-preact';
import { Fragment, type VNode } from 'preact';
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
    <Section title="Supply" path={path}>
      <Flip
        path={path}
        label="Units need supply"
        hint="By a line to a source, past no enemy. A side with no source needs none."
        on={supply !== undefined}
        onChange={(on) =>
          editor.change(on ? withSupply(scenario) : withRules(scenario, { supply: undefined }))
        }
      />
      {supply && (
        <>
          <Items>
            {supply.sources.map((_, index) => (
              <div key={index} class="war-row war-wrapping" role="group" aria-label={`Source ${index + 1}`}>
                <Pick
                  editor={editor}
                  path={[...path, 'sources', index, 'side']}
                  label="For"
                  choices={sideChoices(scenario)}
                />
                <IconButton
                  icon={Trash2}
                  label={`Remove source ${index + 1}`}
                  onClick={() => editor.set([...path, 'sources', index], undefined, 'It')}
                />
                <AreaPick editor={editor} path={[...path, 'sources', index, 'area']} label="From" />
              </div>
            ))}
          </Items>
          <Button icon={Plus} onClick={() => editor.change(withSource(scenario, Math.max(0, unsupplied)))}>
            Add a source
          </Button>
          <Entry
            editor={editor}
            path={[...path, 'range']}
            label="The longest line, in hexes"
            empty={[null, 'any length']}
          />
          <small>A unit that is cut off has:</small>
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
      return editor.change(withCommand(scenario, seat, on), { path: [...path, 'sides'], label: 'Command' });
    editor.refuse('Command needs leaders. Add a leader to the kinds, and place one for that side.', {
      name: 'the kinds of unit',
      path: ['rules', 'kinds'],
    });
    return false;
  }
  return (
    <Section title="Command" about="A side that needs leaders is weaker beyond their range." path={path}>
      {scenario.sides.map(({ id }, seat) => (
        <Flip
          key={id}
          path={command?.sides.includes(seat) ? [...path, 'sides', command.sides.indexOf(seat)] : path}
          label={`Command for ${sideName(scenario, seat)}`}
          on={command?.sides.includes(seat) ?? false}
          onChange={(on) => flip(seat, on)}
        />
      ))}
      {command && (
        <>
          <small>A unit that is out of command has:</small>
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
      title="Replacements"
      about="Steps for weakened units, or to bring removed ones back. The last number goes on for the remaining turns."
      path={['rules', 'replacements']}
    >
      {scenario.sides.map(({ id, name }, seat) => {
        const index = replacements.findIndex(({ side }) => side === seat);
        const path = ['rules', 'replacements', index];
        return (
          <Fragment key={id}>
            <Flip
              path={path}
              label={`Replacements for ${sideName(scenario, seat)}`}
              on={index >= 0}
              onChange={(on) => editor.change((on ? withReplacements : withoutReplacements)(scenario, seat))}
            />
            {index >= 0 && (
              <div class="war-row war-wrapping" role="group" aria-label={name}>
                <Entry editor={editor} path={[...path, 'steps']} label="Steps, turn by turn" type="counts" />
                <AreaPick
                  editor={editor}
                  path={[...path, 'area']}
                  label="Removed units come back in"
                  none="They do not"
                />
              </div>
            )}
          </Fragment>
        );
      })}
    </Section>
  );
}
