import { signal } from '@preact/signals';
import { LoaderCircle, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../core/language.ts';
import { Button, IconButton } from '../widgets/button.tsx';
import './messages.css';

export type Remark = {
  readonly text: string;
  /** In smaller type. */
  readonly aside?: string;
  /** For screen readers: what the board shows to the eye. */
  readonly unseen?: string;
  readonly actions?: readonly (readonly [label: string, act: () => void])[];
  /** A passing remark goes by itself, and a busy one has a spinner. Any other stays until the next move. */
  readonly kind?: 'passing' | 'busy';
};

const PASSING_MS = 3000;

/** The table's one line of messages: refusals, hints and the coach's findings. */
export class Messages {
  readonly remark = signal<Remark | undefined>(undefined);
  #timer: ReturnType<typeof setTimeout> | undefined;

  say(remark: Remark): void {
    clearTimeout(this.#timer);
    this.remark.value = remark;
    if (remark.kind === 'passing') this.#timer = setTimeout(() => this.hush(), PASSING_MS);
  }

  hush(): void {
    clearTimeout(this.#timer);
    this.remark.value = undefined;
  }
}

export function Remarks({ messages }: { messages: Messages }): VNode {
  const remark = messages.remark.value;
  return (
    <div aria-live="polite">
      {remark && (
        <div key={remark.text} class={`remark ${remark.kind ?? ''}`}>
          {remark.kind === 'busy' && <LoaderCircle class="spinning" size={20} />}
          <p>
            {remark.text} {remark.unseen && <span class="unseen">{remark.unseen} </span>}
            {remark.aside && <small>{remark.aside}</small>}
          </p>
          {remark.actions?.[0] && (
            <div class="buttons">
              {remark.actions.map(([label, act], place) => (
                <Button key={place} onClick={act}>
                  {label}
                </Button>
              ))}
            </div>
          )}
          {!remark.kind && <IconButton icon={X} label={t('Dismiss')} onClick={() => messages.hush()} />}
        </div>
      )}
    </div>
  );
}
