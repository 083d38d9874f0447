import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keepFocus } from '../keep-focus.ts';
import { useId } from '../use-id.ts';
import { t } from '../../core/language.ts';
import { IconButton } from './button.tsx';
import './dialog.css';

type Props = {
  readonly title: string;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
};

/** The one modal dialog. It is open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  /** Whether the last press began on the backdrop. */
  const isOutside = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // The browser picks Close, which would wear a focus ring and answer a stray Space or Enter.
    element?.focus();
    // Closing, unlike removal, hands the focus back to where it was.
    return () => element?.close();
  }, []);
  useLayoutEffect(() => keepFocus(body.current!, () => body.current?.focus()), []);

  return (
    <dialog
      ref={dialog}
      class={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={titleId}
      tabIndex={-1}
      onCancel={onClose}
      // Only the backdrop is the dialog itself. Waiting for the click keeps the press from reaching the board.
      onPointerDown={({ target }) => (isOutside.current = target === dialog.current)}
      onClick={({ target }) => isOutside.current && target === dialog.current && onClose()}
    >
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t('Close')} onClick={onClose} />
      </div>
      <div ref={body} class="dialog-body" tabIndex={0} role="group" aria-labelledby={titleId}>
        {children}
      </div>
    </dialog>
  );
}
