import { Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import '../../../ui/widgets/curtain.css';
import './cover.css';

/** Lies over a paused board, so that stopping the clock buys no thinking time. */
export function Cover({ overtaken, onResume }: { overtaken: boolean; onResume: () => void }): VNode {
  const cover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => cover.current?.querySelector('button')?.focus(), []);
  return (
    <div class="curtain paused" ref={cover}>
      <h2>{t('Paused')}</h2>
      <p class="soft">
        {overtaken
          ? t('This game went on in another tab or on another device.')
          : t('The clock has stopped. Take your time.')}
      </p>
      <Button icon={Play} look="primary" onClick={onResume}>
        {t('Resume')}
      </Button>
    </div>
  );
}
