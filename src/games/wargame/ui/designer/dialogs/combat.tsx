import { Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { ratioOf } from '../../../rules/odds.ts';
import { outcomesOf } from '../../../rules/outcomes.ts';
import type { Tables } from '../../../rules/scenario.ts';
import { Table } from '../../table.tsx';
import { outcomeWords } from '../../../rule-book/charts.ts';
import type { Editor } from '../state/editor.ts';
import { Entry } from './fields.tsx';

export function Combat({ editor }: { editor: Editor }): VNode {
  const { combat } = editor.scenario.value.rules;
  const [{ columns, results }, outcomes] = [combat, outcomesOf(combat)];
  const set = (change: Partial<Tables['combat']>): void =>
    void editor.set(['rules', 'combat'], { ...combat, ...change }, 'The table');
  const [attack, defence] = ratioOf(columns.at(-1)!);
  const cell = (line: string, face: number, column: number): VNode => (
    <label key={column} class="field">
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
      <div class="war-combat">
        <Table
          caption="Results by odds and die"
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
              columns: [...columns, `${Math.floor(attack / defence) + 1}:1`],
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
      <small>
        {outcomes.map((outcome) => `${outcome.letter}: ${outcomeWords(outcome).toLowerCase()}.`).join(' ')}
      </small>
    </>
  );
}
