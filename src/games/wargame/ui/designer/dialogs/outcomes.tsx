// What the letters of the combat table mean.
import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../../../core/language.ts';
import { sentences } from '../../../../../core/words.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { sentence } from '../../../../../ui/words.ts';
import { outcomeWords } from '../../../rule-book/charts.ts';
import type { Outcome } from '../../../rules/mechanics.ts';
import { outcomesOf } from '../../../rules/combat/outcomes.ts';
import { newOutcome } from '../state/classic.ts';
import { Entry, Items, Pick, type Props, Section, Toggle } from './fields.tsx';

const PATH = ['rules', 'combat', 'outcomes'];
const RETREATS = [0, 1, 2, 3, 4, 5, 6].map(
  (hexes) =>
    [
      hexes,
      hexes === 0 ? t('No') : t('{count, plural, one {# hex} other {# hexes}}', { count: hexes }),
    ] as const,
);

export function Outcomes({ editor }: Props): VNode {
  const { combat } = editor.scenario.value.rules;
  const { outcomes = [] } = combat;
  const fresh = newOutcome(combat);
  return (
    <Section title={t('Results')} about={t('One of your own may take a standard one’s letter.')} path={PATH}>
      <small>
        {sentences(
          ...outcomesOf(combat)
            .slice(outcomes.length)
            .map((outcome) =>
              sentence(t('{name}: {what}', { name: outcome.letter, what: outcomeWords(outcome) })),
            ),
        )}
      </small>
      <Items>
        {outcomes.map((outcome, index) => (
          <OutcomeCard key={index} editor={editor} outcome={outcome} index={index} />
        ))}
      </Items>
      <Button
        icon={Plus}
        disabled={!fresh}
        onClick={() => editor.set(PATH, [...outcomes, fresh], t('The results'))}
      >
        {t('Add a result')}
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
      [0, t('Nothing')] as const,
      ...counts.map(
        (steps) => [steps, t('{count, plural, one {# step} other {# steps}}', { count: steps })] as const,
      ),
      ['all', t('Everything')] as const,
    ];
    return (
      <div class="war-pairs">
        <Pick
          editor={editor}
          path={[...path, side, 'loses']}
          label={side === 'attacker' ? t('The attacker loses') : t('The defender loses')}
          choices={losses}
        />
        <Pick
          editor={editor}
          path={[...path, side, 'retreats']}
          label={side === 'attacker' ? t('The attacker retreats') : t('The defender retreats')}
          choices={RETREATS}
        />
      </div>
    );
  };
  return (
    <div class="war-entry" role="group" aria-label={t('Result {letter}', { letter: outcome.letter })}>
      <div class="war-row war-outcome">
        <Entry editor={editor} path={[...path, 'letter']} label={t('Letter')} type="text" />
        <Entry editor={editor} path={[...path, 'name']} label={t('Name')} type="text" />
        <IconButton
          icon={Trash2}
          label={t('Remove result {letter}', { letter: outcome.letter })}
          onClick={() => editor.set(path, undefined, t('It'))}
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
          label={t('An exchange')}
          hint={t('The attacker also gives up at least as much strength as the defender lost.')}
        />
      </details>
    </div>
  );
}
