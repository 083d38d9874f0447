import { LoaderCircle, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../core/language.ts';
import { Button, IconButton } from '../../../ui/widgets/button.tsx';
import { announcement, type Notice, notices } from './notify.ts';
import './notices.css';

export function Notices(): VNode {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <NoticeCard key={notice.id} notice={notice} />
      ))}
    </div>
  );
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
