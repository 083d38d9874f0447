import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { capitalised } from '../../../../../core/words.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { EMBLEMS, LIMITS } from '../../../rules/scenario.ts';
import { Counter } from '../../pieces.tsx';
import { withLeaderKind } from '../state/classic.ts';
import { withKind, withoutKind } from '../state/edits.ts';
import { Entry, Items, Pick, type Props, Toggle } from './fields.tsx';
import { Strengths } from './strengths.tsx';

const VALUES = ['attack', 'defence', 'movement', 'sight', 'steps'];

export function Units({ editor }: Props): VNode {
  const scenario = editor.scenario.value;
  const { kinds } = scenario.rules;
  return (
    <>
      <Items>
        {kinds.map(({ id, name, steps }, index) => {
          const path = ['rules', 'kinds', index];
          return (
            <div key={id} class="war-kind-card" role="group" aria-label={name}>
              <div class="war-row">
                <Counter armies={scenario} face={{ side: editor.chosen.side, kind: id, steps }} size={52} />
                <Entry editor={editor} path={[...path, 'name']} label="Name" type="text" bare />
                <IconButton
                  icon={Trash2}
                  label={`Remove ${name} and its units`}
                  disabled={kinds.length === 1}
                  onClick={() => editor.cut(withoutKind(scenario, id))}
                />
              </div>
              <div class="war-values">
                {VALUES.map((value) => (
                  <Entry key={value} editor={editor} path={[...path, value]} label={capitalised(value)} />
                ))}
                <Pick
                  editor={editor}
                  path={[...path, 'emblem']}
                  label="Symbol"
                  choices={EMBLEMS.map((emblem) => [emblem, capitalised(emblem)])}
                />
              </div>
              <Gifts editor={editor} index={index} />
              <details>
                <summary>Zone of control, and its own costs</summary>
                <Toggle editor={editor} path={[...path, 'zone']} label="Controls the hexes beside it" />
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
          Add a leader
        </Button>
        <Button
          icon={Plus}
          disabled={kinds.length >= LIMITS.kinds}
          onClick={() => editor.change(withKind(scenario))}
        >
          Add a kind
        </Button>
      </div>
    </>
  );
}

/** What classic rules add to a kind. */
function Gifts({ editor, index }: Props & { index: number }): VNode {
  const [kind, path] = [editor.scenario.value.rules.kinds[index]!, ['rules', 'kinds', index]];
  const has = [
    kind.range && `fires ${kind.range} hexes`,
    kind.size !== undefined && (kind.size === 0 ? 'takes no room' : `takes the room of ${kind.size}`),
    kind.leader && 'leads',
    kind.reduced && 'has a strength for each step',
  ].filter(Boolean);
  return (
    <details>
      <summary>{capitalised(has.join(' · ')) || 'Range, room, leading and steps'}</summary>
      <div class="war-pairs">
        <Entry
          editor={editor}
          path={[...path, 'range']}
          label="Range in hexes"
          empty={[undefined, 'next door']}
        />
        <Entry editor={editor} path={[...path, 'size']} label="Room in a stack" empty={[undefined, '1']} />
      </div>
      <Toggle
        editor={editor}
        path={[...path, 'leader']}
        label="A leader"
        hint="It sways its own hex’s battles, and commands units nearby."
        on={{ range: 4, shift: 1 }}
      />
      {kind.leader && (
        <div class="war-pairs">
          <Entry editor={editor} path={[...path, 'leader', 'range']} label="Hexes of command" />
          <Entry
            editor={editor}
            path={[...path, 'leader', 'shift']}
            label="Columns it shifts"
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
          [undefined, 'As usual'],
          [null, 'Barred'],
          ...usual.map((cost) => [cost, String(cost)] as const),
        ] as const;
        return (
          <Pick
            key={id}
            editor={editor}
            path={['rules', 'kinds', kind, 'costs', id]}
            label={name}
            choices={choices}
          />
        );
      })}
    </div>
  );
}
