import type { ReadonlySignal } from '@preact/signals';
import { Bot, Star } from 'lucide-preact';
import type { VNode } from 'preact';
import { HintButton } from '../../../../ui/coach/buttons.tsx';
import type { Controller } from './controller.ts';

type ScoreProps = { score: ReadonlySignal<number>; record: ReadonlySignal<number | undefined> };

export function Score({ score, record }: ScoreProps): VNode {
  const isRecord = record.value !== undefined && score.value > record.value;
  return (
    <span
      class={isRecord ? 'readout bubbles-record' : 'readout'}
      role="group"
      aria-label={isRecord ? 'Score, above the record' : 'Score'}
      title={record.value === undefined ? 'Score' : `Score. The record is ${record.value}`}
    >
      <span class="wide-only">
        <Star size={20} />
      </span>
      {score.value}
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
          title="Computer partner"
          aria-pressed={partnered}
          onClick={() => controller.setPartnered(!partnered)}
        >
          <Bot size={22} />
          <span class="spare-words">Computer partner</span>
        </button>
      )}
      <HintButton disabled={over.value} onClick={() => void controller.hint()} />
    </>
  );
}

export function Remark({ controller }: { controller: Controller }): VNode {
  return (
    <div aria-live="polite">
      {controller.remark.value && <p class="field-remark">{controller.remark.value}</p>}
    </div>
  );
}
