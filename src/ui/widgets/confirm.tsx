import type { VNode } from 'preact';
import { t } from '../../core/language.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

type Props = {
  readonly title: string;
  readonly text: string;
  readonly action: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
};

export function Confirm({ title, text, action, onConfirm, onClose }: Props): VNode {
  function confirm(): void {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="user-text">{text}</p>
      <div class="buttons">
        <Button look="primary" onClick={confirm}>
          {action}
        </Button>
        <Button onClick={onClose}>{t('Cancel')}</Button>
      </div>
    </Dialog>
  );
}
