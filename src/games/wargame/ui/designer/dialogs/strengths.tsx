import type { VNode } from 'preact';
import type { Path } from '../../../../../core/bad-input.ts';
import { counted } from '../../../../../core/words.ts';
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
        label="Its own strength at each step"
        hint={`Now ${[kind, ...strengths].map(({ attack, defence }) => `${attack}·${defence}`).join(', then ')}.`}
        on={strengths}
      />
      {valueAt(editor.scenario.value, path) !== undefined &&
        strengths.map((_, lost) => (
          <div key={lost} class="war-pairs">
            <Entry
              editor={editor}
              path={[...path, lost, 'attack']}
              label={`Attack, ${counted(lost + 1, 'step')} down`}
            />
            <Entry
              editor={editor}
              path={[...path, lost, 'defence']}
              label={`Defence, ${counted(lost + 1, 'step')} down`}
            />
          </div>
        ))}
    </>
  );
}
