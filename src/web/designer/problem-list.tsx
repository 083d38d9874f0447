import { CircleAlert, CircleCheck, LoaderCircle, TriangleAlert, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from '../../ui/widgets/button.tsx';
import type { Checks } from './checks.ts';

const ICONS = { fault: CircleAlert, warning: TriangleAlert, good: CircleCheck };

/** It keeps one height, so that the board does not move under the pointer as problems come and go. */
export function ProblemList({ checks }: { checks: Checks }): VNode {
  return (
    <section class="problems" aria-label="Problems" tabIndex={0}>
      <ul aria-live="polite">
        {checks.findings.value.map(({ tone, text }) => {
          const Icon = ICONS[tone];
          return (
            <li key={text} class={tone}>
              <Icon size={18} />
              {text}
            </li>
          );
        })}
      </ul>
      {checks.testing.value && (
        <p>
          <LoaderCircle class="spinning" size={18} />
          Play-testing…
          <IconButton icon={X} label="Stop play-testing" onClick={() => checks.cancel()} />
        </p>
      )}
    </section>
  );
}
