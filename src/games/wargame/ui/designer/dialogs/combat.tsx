import { Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { Choice } from '../../../../../ui/widgets/fields.tsx';
import { outcomesOf } from '../../../rules/outcomes.ts';
import type { Tables } from '../../../rules/scenario.ts';
import { Table } from '../../table.tsx';
import { nextColumn, withColumnRule } from '../state/classic.ts';
import { Entry, type Props, Toggle } from './fields.tsx';
import { Outcomes } from './outcomes.tsx';

const RULES = [
  ['ratio', 'Odds'],
  ['difference', 'Difference'],
  ['attackers', 'Attackers'],
] as const;
const HINTS = {
  ratio: 'Attack to defence, such as 3:1.',
  difference: 'Attack less defence, such as +2.',
  attackers: 'How many units attack, whatever their strength.',
};

export function Combat({ editor }: Props): VNode {
  const { combat } = editor.scenario.value.rules;
  const [{ columns, results }, outcomes] = [combat, outcomesOf(combat)];
  const set = (change: Partial<Tables['combat']>): void =>
    void editor.set(['rules', 'combat'], { ...combat, ...change }, 'The table');
  const { by = 'ratio' } = combat;
  const cell = (line: string, face: number, column: number): VNode => (
    <label key={column} class="field" data-path={`rules.combat.results.${face}`}>
      <select
        aria-label={`Die ${face + 1} at ${columns[column]}`}
        value={line[column]}
        onChange={({ currentTarget: { value } }) =>
          set({ results: results.with(face, line.slice(0, column) + value + line.slice(column + 1)) })
        }
      >
        {outcomes.map(({ letter }) => (
          <option key={letter}>{letter}</option>
        ))}
      </select>
    </label>
  );
  return (
    <>
      <Choice
        label="The column is by"
        hint={HINTS[by]}
        choices={RULES}
        value={by}
        onChange={(rule) => editor.set(['rules', 'combat'], withColumnRule(combat, rule), 'The table')}
      />
      <div class="war-combat">
        <Table
          caption="Results by column and die"
          heads={[
            'Die',
            ...columns.map((_, column) => (
              <Entry
                key={column}
                editor={editor}
                path={['rules', 'combat', 'columns', column]}
                label={`Column ${column + 1}`}
                type="text"
                bare
              />
            )),
          ]}
          rows={results.map((line, face) => [
            face + 1,
            ...columns.map((_, column) => cell(line, face, column)),
          ])}
        />
      </div>
      <div class="buttons">
        <Button
          icon={Plus}
          repeats
          onClick={() =>
            set({
              columns: [...columns, nextColumn(combat)],
              results: results.map((line) => line + line.at(-1)),
            })
          }
        >
          <span class="unseen">Add a </span>Column
        </Button>
        <Button
          icon={Minus}
          repeats
          disabled={columns.length === 1}
          onClick={() =>
            set({ columns: columns.slice(0, -1), results: results.map((line) => line.slice(0, -1)) })
          }
        >
          <span class="unseen">Remove the last </span>Column
        </Button>
        <Button icon={Plus} repeats onClick={() => set({ results: [...results, results.at(-1)!] })}>
          <span class="unseen">Add a </span>Face
        </Button>
        <Button
          icon={Minus}
          repeats
          disabled={results.length === 1}
          onClick={() => set({ results: results.slice(0, -1) })}
        >
          <span class="unseen">Remove the last </span>Face
        </Button>
      </div>
      <div class="war-tables">
        <Toggle
          editor={editor}
          path={['rules', 'combat', 'compulsory']}
          label="Fighting is compulsory"
          hint="Every unit in an enemy zone must attack."
          on
        />
        <Toggle
          editor={editor}
          path={['rules', 'combat', 'severalHexes']}
          label="One attack may take several hexes"
          hint="Attacks that share a hex are one battle."
          on
        />
      </div>
      <Outcomes editor={editor} />
    </>
  );
}
