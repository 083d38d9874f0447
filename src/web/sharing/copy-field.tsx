import { Check, Copy } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { copyField } from '../../ui/clipboard.ts';
import { Button } from '../../ui/widgets/button.tsx';

type Props = {
  readonly label: string;
  /** Empty while it is being made. */
  readonly text: string;
  readonly action: string;
  /** More buttons. */
  readonly children?: ComponentChildren;
};

/** A link or a code to pass on. */
export function CopyField({ label, text, action, children }: Props): VNode {
  const [copied, setCopied] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      <label class="field">
        {label}
        <input ref={field} readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <div class="buttons" aria-live="polite">
        <Button
          icon={copied === text ? Check : Copy}
          look="primary"
          disabled={!text}
          onClick={() => void copyField(field.current!).then((done) => done && setCopied(text))}
        >
          {copied === text ? 'Copied' : action}
        </Button>
        {children}
      </div>
    </>
  );
}
