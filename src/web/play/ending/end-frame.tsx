import { ChevronUp, Trophy, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import { Button, IconButton } from '../../../ui/widgets/button.tsx';
import './end-screen.css';

type Props = {
  readonly headline: string;
  readonly onPutAside: () => void;
  /** The one whose id is `end-figures` describes the screen. */
  readonly children: ComponentChildren;
};

/** It is no modal dialog, so the finished board can still be looked over. */
export function EndFrame({ headline, onPutAside, children }: Props): VNode {
  // The focus goes to the screen and not to a button, which one more press of Space would set off.
  const screen = useRef<HTMLElement>(null);
  useLayoutEffect(() => screen.current?.focus({ preventScroll: true }), []);
  return (
    <section
      ref={screen}
      class="end-screen"
      role="dialog"
      aria-labelledby="end-headline"
      aria-describedby="end-figures"
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && onPutAside()}
    >
      <h2 id="end-headline">{headline}</h2>
      {children}
      <IconButton icon={X} label={t('Put aside')} onClick={onPutAside} />
    </section>
  );
}

export function VerdictLine({ text, triumph }: { text?: string; triumph?: boolean }): VNode {
  return (
    <p class={triumph ? 'verdict user-text triumph' : 'verdict user-text'} aria-live="polite">
      {triumph && <Trophy size={20} />}
      {text}
    </p>
  );
}

/** Brings the screen back once it has been put aside. */
export function EndTab({ onClick }: { onClick: () => void }): VNode {
  return (
    <div class="end-tab">
      <Button icon={ChevronUp} onClick={onClick}>
        {t('Result')}
      </Button>
    </div>
  );
}
