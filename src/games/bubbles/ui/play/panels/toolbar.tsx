import type { ReadonlySignal } from '@preact/signals';
import { Bot, Star } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../../../core/language.ts';
import { decimal } from '../../../../../core/words.ts';
import { HintButton } from '../../../../../ui/coach/buttons.tsx';
import type { Controller } from '../controls/controller.ts';
import { ChainsawIcon } from './panels.tsx';
import './remarks.css';
import './toolbar.css';

type ScoreProps = { score: ReadonlySignal<number>; record: ReadonlySignal<number | undefined> };

export function Score({ score, record }: ScoreProps): VNode {
  const isRecord = record.value !== undefined && score.value > record.value;
  return (
    <span
      class={isRecord ? 'readout bubbles-score bubbles-record' : 'readout bubbles-score'}
      role="group"
      aria-label={isRecord ? t('Score, above the record') : t('Score')}
      title={
        record.value === undefined
          ? t('Score')
          : t('Score. The record is {record, number}', { record: record.value })
      }
    >
      <span class="wide-only">
        <Star size={20} />
      </span>
      <span dir="ltr">{decimal(score.value)}</span>
    </span>
  );
}

export function Tools({
  controller,
  over,
}: {
  controller: Controller;
  over: ReadonlySignal<boolean>;
}): VNode {
  const partnered = controller.partnered.value;
  return (
    <>
      {controller.canPartner && (
        <button
          class="button quiet bubbles-partner"
          type="button"
          title={t('Computer partner')}
          aria-pressed={partnered}
          onClick={() => controller.setPartnered(!partnered)}
        >
          <Bot size={22} />
          <span class="spare-words">{t('Computer partner')}</span>
        </button>
      )}
      <HintButton disabled={over.value} onClick={() => void controller.hint()} />
    </>
  );
}

export function Remark({ controller }: { controller: Controller }): VNode {
  return (
    <div class="bubbles-remarks" aria-live="polite">
      {controller.remark.value && <p class="bubbles-remark">{controller.remark.value}</p>}
      {controller.caution.value && (
        <p class="bubbles-remark bubbles-caution reads">
          <ChainsawIcon kind="sharp" />
          {controller.caution.value}
        </p>
      )}
    </div>
  );
}
