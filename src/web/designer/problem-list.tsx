import { CircleAlert, CircleCheck, LoaderCircle, TriangleAlert, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../core/language.ts';
import type { Finding } from '../../ui/designer.ts';
import { IconButton } from '../../ui/widgets/button.tsx';

const ICONS = { fault: CircleAlert, warning: TriangleAlert, good: CircleCheck };

/** `onStop` is there while a play-test runs. */
type Props = { findings: readonly Finding[]; onStop?: (() => void) | undefined };

/** It keeps one height, so that the board does not move under the pointer as problems come and go. */
export function ProblemList({ findings, onStop }: Props): VNode {
  return (
    <section class="problems" aria-label={t('Problems')} tabIndex={0}>
      <ul aria-live="polite" aria-busy={onStop !== undefined}>
        {findings.map(({ tone, text }) => {
          const Icon = ICONS[tone];
          return (
            <li key={text} class={tone}>
              <Icon size={18} />
              {text}
            </li>
          );
        })}
      </ul>
      {onStop && (
        <p>
          <LoaderCircle class="spinning" size={18} />
          <span class="spare-words">{t('Play-testing…')}</span>
          <IconButton icon={X} label={t('Stop play-testing')} onClick={onStop} />
        </p>
      )}
    </section>
  );
}
