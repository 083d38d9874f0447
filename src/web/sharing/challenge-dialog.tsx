import { Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { gameAddress } from '../addresses.ts';
import { profile } from '../club/profile.ts';
import { notifyFault } from '../shell/notify.ts';
import { onDemand } from '../shell/on-demand.tsx';
import { type Challenge, packChallenge } from './challenge-link.ts';
import { CopyField } from './copy-field.tsx';

const ShortLink = onDemand(async () => (await import('../club/member.ts')).ShortLink);

type Props = {
  readonly challenge: Challenge;
  /** The result to beat, in words. */
  readonly toBeat: string | undefined;
  readonly title?: string;
  readonly onClose: () => void;
};

export function ChallengeDialog({ challenge, toBeat, title = 'Send this challenge', onClose }: Props): VNode {
  const [target, setTarget] = useState('');
  const [short, setShort] = useState<string>();
  const link = target && new URL(short ?? target, document.baseURI).href;
  useLayoutEffect(() => {
    packChallenge(challenge).then(
      (packed) => setTarget(`${gameAddress('play', challenge.game)}#challenge=${packed}`),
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
      <CopyField label="Challenge link" text={link} action="Copy link">
        {'share' in navigator && (
          <Button icon={Share2} disabled={!link} onClick={share}>
            Share
          </Button>
        )}
      </CopyField>
      {profile.value && target && <ShortLink target={target} short={short} onChange={setShort} />}
    </Dialog>
  );
}
