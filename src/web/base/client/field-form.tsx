import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useAttempt } from './use-attempt.tsx';
import './club.css';

type Props = {
  readonly label: string;
  readonly value?: string;
  readonly placeholder?: string;
  readonly isCode?: boolean;
  readonly action: string;
  readonly look?: 'primary' | 'plain';
  readonly send: (typed: string) => Promise<unknown>;
};

/** One field, with a button that sends it to the server. */
export function FieldForm({
  label,
  value = '',
  placeholder,
  isCode,
  action,
  look = 'primary',
  send,
}: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  const { busy, fault, attempt } = useAttempt();
  useLayoutEffect(() => void (field.current!.value = value), [value]);

  function submit(event: Event): void {
    event.preventDefault();
    attempt(() => send(field.current!.value));
  }

  return (
    <>
      <form class="field-form" onSubmit={submit}>
        <label class={isCode ? 'field code-field' : 'field'}>
          {label}
          <input
            ref={field}
            placeholder={placeholder}
            autocomplete="off"
            autocapitalize={isCode ? 'characters' : 'words'}
            spellcheck={false}
            enterkeyhint="go"
          />
        </label>
        <button class={`button ${look}`} type="submit" aria-disabled={busy}>
          {action}
        </button>
      </form>
      {fault}
    </>
  );
}
