import { Check, Copy, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { copyField } from '../../ui/clipboard.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { gameAddress } from '../addresses.ts';
import { notifyFault } from '../shell/notify.ts';
import { type Challenge, packChallenge } from './challenge-link.ts';

type Props = {
  readonly challenge: Challenge;
  /** The result to beat, in words. */
  readonly toBeat: string | undefined;
  readonly title?: string;
  readonly onClose: () => void;
};

export function ChallengeDialog({ challenge, toBeat, title = 'Send this challenge', onClose }: Props): VNode {
  const [link, setLink] = useState('');
  const [copied, setCopied] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    packChallenge(challenge).then(
      (packed) =>
        setLink(new URL(`${gameAddress('play', challenge.game)}#challenge=${packed}`, document.baseURI).href),
      (error: unknown) => notifyFault('The link could not be made', error),
    );
  }, []);

  function share(): void {
    // It rejects when the player changes their mind.
    navigator
      .share({ text: toBeat ? `Can you beat ${toBeat}?` : 'Can you win this one?', url: link })
      .catch(() => {});
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <p>Whoever opens this link plays the very same game{toBeat && `, with your ${toBeat} to beat`}.</p>
      <label class="field">
        Challenge link
        <input ref={field} readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <div class="buttons" aria-live="polite">
        <Button
          icon={copied ? Check : Copy}
          look="primary"
          disabled={!link}
          onClick={() => void copyField(field.current!).then(setCopied)}
        >
          {copied ? 'Copied' : 'Copy link'}
        </Button>
        {'share' in navigator && (
          <Button icon={Share2} disabled={!link} onClick={share}>
            Share
          </Button>
        )}
      </div>
    </Dialog>
  );
}
