import { LoaderCircle, X } from 'lucide-preact';
import { createPortal, type VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import { Button, IconButton } from '../../../ui/widgets/button.tsx';
import { announcement, type Notice, notices } from './notify.ts';
import './notices.css';

export function Notices(): VNode {
  const dialog = useDialogOver(notices.value.at(-1));
  const all = (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <NoticeCard key={notice.id} notice={notice} />
      ))}
    </div>
  );
  return dialog ? createPortal(all, dialog) : all;
}

/** The dialog that was open when a notice came, until it closes. Nothing outside it can be pressed or heard. */
function useDialogOver(notice: Notice | undefined): Element | undefined {
  const [dialog, setDialog] = useState<Element>();
  useLayoutEffect(() => {
    const open = notice && [...document.querySelectorAll('dialog:modal')].at(-1);
    const leave = (): void => setDialog(undefined);
    setDialog(open);
    open?.addEventListener('close', leave);
    return () => open?.removeEventListener('close', leave);
  }, [notice]);
  return dialog;
}

function NoticeCard({ notice: { text, action, kind, dismiss, onPutAside } }: { notice: Notice }): VNode {
  return (
    <div class="notice" role={kind === 'fault' ? 'alert' : undefined}>
      {kind === 'busy' && <LoaderCircle class="spinning" size={20} />}
      <p>{text}</p>
      {action && (
        <Button
          onClick={() => {
            dismiss();
            action[1]();
          }}
        >
          {action[0]}
        </Button>
      )}
      {kind && kind !== 'busy' && (
        <IconButton
          icon={X}
          label={t('Dismiss')}
          onClick={() => {
            dismiss();
            onPutAside?.();
          }}
        />
      )}
    </div>
  );
}

/** A new element each time, so that the same words are spoken twice when they happen twice. */
export function Announcer(): VNode {
  const { id, text } = announcement.value;
  return (
    <div class="unseen announcer" aria-live="polite">
      <p key={id}>{text}</p>
    </div>
  );
}
