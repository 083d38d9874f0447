import type { VNode } from 'preact';
import type { Path } from '../../../../../core/bad-input.ts';
import { t } from '../../../../../core/language.ts';
import { inOrder } from '../../../rule-book/fighting.ts';
import type { Kind } from '../../../rules/scenario.ts';
import { strengthsOf } from '../state/classic.ts';
import { valueAt } from '../state/edits.ts';
import { Entry, type Props, Toggle } from './fields.tsx';

/** A kind's or a counter's strengths after losses, which are at `path`. */
export function Strengths({ editor, path, kind }: Props & { path: Path; kind: Kind }): VNode | null {
  if (kind.steps === 1) return null;
  const strengths = strengthsOf(kind);
  return (
    <>
      <Toggle
        editor={editor}
        path={path}
        label={t('Its own strength at each step')}
        hint={t('Now {strengths}.', { strengths: [kind, ...strengths].map(figuresOf).reduce(inOrder) })}
        on={strengths}
      />
      {valueAt(editor.scenario.value, path) !== undefined &&
        strengths.map((_, lost) => (
          <div key={lost} class="war-pairs">
            <Entry
              editor={editor}
              path={[...path, lost, 'attack']}
              label={t('Attack, {lost, plural, one {# step} other {# steps}} down', { lost: lost + 1 })}
            />
            <Entry
              editor={editor}
              path={[...path, lost, 'defence']}
              label={t('Defence, {lost, plural, one {# step} other {# steps}} down', { lost: lost + 1 })}
            />
          </div>
        ))}
    </>
  );
}

function figuresOf({ attack, defence }: Pick<Kind, 'attack' | 'defence'>): string {
  return `${attack}·${defence}`;
}
