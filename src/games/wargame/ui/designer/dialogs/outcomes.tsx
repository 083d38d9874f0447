// What the letters of the combat table mean.
import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { counted } from '../../../../../core/words.ts';
import { outcomeWords } from '../../../rule-book/charts.ts';
import type { Outcome } from '../../../rules/mechanics.ts';
import { outcomesOf } from '../../../rules/outcomes.ts';
import { newOutcome } from '../state/classic.ts';
import { Entry, Items, Pick, type Props, Section, Toggle } from './fields.tsx';

const PATH = ['rules', 'combat', 'outcomes'];
const RETREATS = [0, 1, 2, 3, 4, 5, 6].map(
  (hexes) => [hexes, hexes === 0 ? 'No' : hexes === 1 ? '1 hex' : `${hexes} hexes`] as const,
);

export function Outcomes({ editor }: Props): VNode {
  const { combat } = editor.scenario.value.rules;
  const { outcomes = [] } = combat;
  const fresh = newOutcome(combat);
  return (
    <Section title="Results" about="One of your own may take a standard one’s letter." path={PATH}>
      <small>
        {outcomesOf(combat)
          .slice(outcomes.length)
          .map((outcome) => `${outcome.letter}: ${outcomeWords(outcome).toLowerCase()}.`)
          .join(' ')}
      </small>
      <Items>
        {outcomes.map((outcome, index) => (
          <OutcomeCard key={index} editor={editor} outcome={outcome} index={index} />
        ))}
      </Items>
      <Button
        icon={Plus}
        disabled={!fresh}
        onClick={() => editor.set(PATH, [...outcomes, fresh], 'The results')}
      >
        Add a result
      </Button>
    </Section>
  );
}

function OutcomeCard({ editor, outcome, index }: Props & { outcome: Outcome; index: number }): VNode {
  const path = [...PATH, index];
  const fate = (side: 'attacker' | 'defender'): VNode => {
    const { loses } = outcome[side];
    const counts = [...new Set([1, 2, 3, 4, 5, 6, loses === 'all' || loses === 0 ? 1 : loses])];
    const losses = [
      [0, 'Nothing'] as const,
      ...counts.map((steps) => [steps, counted(steps, 'step')] as const),
      ['all', 'Everything'] as const,
    ];
    return (
      <div class="war-pairs">
        <Pick editor={editor} path={[...path, side, 'loses']} label={`The ${side} loses`} choices={losses} />
        <Pick
          editor={editor}
          path={[...path, side, 'retreats']}
          label={`The ${side} retreats`}
          choices={RETREATS}
        />
      </div>
    );
  };
  return (
    <div class="war-entry" role="group" aria-label={`Result ${outcome.letter}`}>
      <div class="war-row war-outcome">
        <Entry editor={editor} path={[...path, 'letter']} label="Letter" type="text" />
        <Entry editor={editor} path={[...path, 'name']} label="Name" type="text" />
        <IconButton
          icon={Trash2}
          label={`Remove result ${outcome.letter}`}
          onClick={() => editor.set(path, undefined, 'It')}
        />
      </div>
      <details>
        <summary>{outcomeWords(outcome)}</summary>
        <div class="war-tables">
          {fate('attacker')}
          {fate('defender')}
        </div>
        <Toggle
          editor={editor}
          path={[...path, 'exchange']}
          label="An exchange"
          hint="The attacker also gives up at least as much strength as the defender lost."
        />
      </details>
    </div>
  );
}
