import { Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../../../core/language.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { Choice } from '../../../../../ui/widgets/fields.tsx';
import { outcomesOf } from '../../../rules/combat/outcomes.ts';
import type { Tables } from '../../../rules/scenario.ts';
import { Table } from '../../table.tsx';
import { nextColumn, withColumnRule } from '../state/classic.ts';
import { Entry, type Props, Toggle } from './fields.tsx';
import { Outcomes } from './outcomes.tsx';

const RULES = [
  ['ratio', t('Odds')],
  ['difference', t('Difference')],
  ['attackers', t('Attackers')],
] as const;
const HINTS = {
  ratio: t('Attack to defence, such as 3:1.'),
  difference: t('Attack less defence, such as +2.'),
  attackers: t('How many units attack, whatever their strength.'),
};

export function Combat({ editor }: Props): VNode {
  const { combat } = editor.scenario.value.rules;
  const [{ columns, results }, outcomes] = [combat, outcomesOf(combat)];
  const set = (change: Partial<Tables['combat']>): void =>
    void editor.set(['rules', 'combat'], { ...combat, ...change }, t('The table'));
  const { by = 'ratio' } = combat;
  const cell = (line: string, face: number, column: number): VNode => (
    <label key={column} class="field" data-path={`rules.combat.results.${face}`}>
      <select
        aria-label={t('Die {face} at {column}', { face: face + 1, column: columns[column] })}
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
        label={t('The column is by')}
        hint={HINTS[by]}
        choices={RULES}
        value={by}
        onChange={(rule) => editor.set(['rules', 'combat'], withColumnRule(combat, rule), t('The table'))}
      />
      <div class="war-combat" dir="ltr">
        <Table
          caption={t('Results by column and die')}
          heads={[
            t('Die'),
            ...columns.map((_, column) => (
              <Entry
                key={column}
                editor={editor}
                path={['rules', 'combat', 'columns', column]}
                label={t('Column {column}', { column: column + 1 })}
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
          <Short seen={t('Column')} heard={t('Add a column')} />
        </Button>
        <Button
          icon={Minus}
          repeats
          disabled={columns.length === 1}
          onClick={() =>
            set({ columns: columns.slice(0, -1), results: results.map((line) => line.slice(0, -1)) })
          }
        >
          <Short seen={t('Column')} heard={t('Remove the last column')} />
        </Button>
        <Button icon={Plus} repeats onClick={() => set({ results: [...results, results.at(-1)!] })}>
          <Short seen={t('Face')} heard={t('Add a face')} />
        </Button>
        <Button
          icon={Minus}
          repeats
          disabled={results.length === 1}
          onClick={() => set({ results: results.slice(0, -1) })}
        >
          <Short seen={t('Face')} heard={t('Remove the last face')} />
        </Button>
      </div>
      <div class="war-tables">
        <Toggle
          editor={editor}
          path={['rules', 'combat', 'compulsory']}
          label={t('Fighting is compulsory')}
          hint={t('Every unit in an enemy zone must attack.')}
          on
        />
        <Toggle
          editor={editor}
          path={['rules', 'combat', 'severalHexes']}
          label={t('One attack may take several hexes')}
          hint={t('Attacks that share a hex are one battle.')}
          on
        />
      </div>
      <Outcomes editor={editor} />
    </>
  );
}

/** The label of a button whose icon says the rest. */
function Short({ seen, heard }: { seen: string; heard: string }): VNode {
  return (
    <>
      <span aria-hidden="true">{seen}</span>
      <span class="unseen">{heard}</span>
    </>
  );
}
