import type { ReadonlySignal } from '@preact/signals';
import { Bot, Lightbulb } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from '../../../../ui/widgets/button.tsx';
import type { Crew } from './crew.ts';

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
      {score.value}
    </span>
  );
}

export function Tools({ crew, canPartner }: { crew: Crew; canPartner: boolean }): VNode {
  const partnered = crew.partnered.value;
  function swap(): void {
    crew.partnered.value = !partnered;
    crew.remark.value = partnered
      ? ''
      : 'The computer has the red cannon. With its help, the game sets no record.';
  }
  return (
    <>
      {canPartner && (
        <button class="button quiet bubbles-partner" type="button" aria-pressed={partnered} onClick={swap}>
          <Bot size={22} />
          <span class="spare-words">Computer partner</span>
        </button>
      )}
      <IconButton icon={Lightbulb} label="Hint" onClick={() => void crew.hint()} />
    </>
  );
}

export function Remark({ crew }: { crew: Crew }): VNode {
  return <div aria-live="polite">{crew.remark.value && <p class="field-remark">{crew.remark.value}</p>}</div>;
}
