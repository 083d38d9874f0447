import { Check, Copy, Share2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import { copyField } from '../../../ui/clipboard.ts';
import { Button } from '../../../ui/widgets/button.tsx';

type Props = {
  readonly label: string;
  /** Empty while it is being made. */
  readonly text: string;
  readonly action: string;
  /** What to hand to another app, where the device can. */
  readonly share?: ShareData;
  /** More buttons. */
  readonly children?: ComponentChildren;
};

/** A link, a code or a few lines to pass on. */
export function CopyField({ label, text, action, share, children }: Props): VNode {
  const [copied, setCopied] = useState<string>();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const rows = text.split('\n').length;
  const shared = { ref: field, readOnly: true, value: text, onFocus: (): void => field.current!.select() };
  return (
    <>
      <label class="field">
        {label}
        {rows > 1 ? <textarea {...shared} rows={rows + 2} /> : <input {...shared} />}
      </label>
      <div class="buttons" aria-live="polite">
        <Button
          icon={copied === text ? Check : Copy}
          look="primary"
          disabled={!text}
          onClick={() => void copyField(field.current!).then((done) => done && setCopied(text))}
        >
          {copied === text ? t('Copied') : action}
        </Button>
        {share && 'share' in navigator && (
          // It rejects when the player changes their mind.
          <Button icon={Share2} disabled={!text} onClick={() => void navigator.share(share).catch(() => {})}>
            {t('Share')}
          </Button>
        )}
        {children}
      </div>
    </>
  );
}
