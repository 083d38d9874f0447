import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import { picturesIn } from '../../../core/pictures/ids.ts';
import { Dialog } from '../../../ui/widgets/dialog.tsx';
import { sentence } from '../../../ui/words.ts';
import { gameAddress } from '../../base/addresses.ts';
import { profile } from '../../base/client/profile.ts';
import { onDemand } from '../../base/page/on-demand.tsx';
import { type Challenge, fitsInLink, packChallenge } from './challenge-link.ts';
import { CopyField } from '../../base/page/copy-field.tsx';

export const ShortLink = onDemand(async () => (await import('./short-link.tsx')).ShortLink);

type Props = {
  readonly challenge: Challenge;
  /** The result to beat, in words. */
  readonly toBeat: string | undefined;
  readonly title?: string;
  readonly onClose: () => void;
};

export function ChallengeDialog({
  challenge,
  toBeat,
  title = t('Send this challenge'),
  onClose,
}: Props): VNode {
  const [target, setTarget] = useState('');
  const [short, setShort] = useState<string>();
  const [fault, setFault] = useState<string>();
  const pictures = useMemo(() => picturesIn(challenge.setup).length, [challenge.setup]);
  const link = target && new URL(short ?? target, document.baseURI).href;
  useLayoutEffect(() => {
    packChallenge(challenge).then(
      (packed) =>
        fitsInLink(challenge, packed)
          ? setTarget(`${gameAddress('play', challenge.game)}#challenge=${packed}`)
          : setFault(
              t('This game is too large for a link. Send its level as a file, from the designer’s menu.'),
            ),
      (error: unknown) =>
        setFault(sentence(t('The link could not be made: {error}', { error: messageOf(error) }))),
    );
  }, []);

  return (
    <Dialog title={title} onClose={onClose}>
      {fault ? (
        <p class="fault" role="alert">
          {fault}
        </p>
      ) : (
        <>
          <p>
            {toBeat
              ? t('Whoever opens this link plays the very same game, with your {toBeat} to beat.', { toBeat })
              : t('Whoever opens this link plays the very same game.')}
          </p>
          {pictures > 0 && (
            <p class="fault" role="note">
              {t(
                'A link cannot carry this game’s {pictures, plural, one {# picture} other {# pictures}}. To share it whole, send its level as a file, or publish it.',
                { pictures },
              )}
            </p>
          )}
          <CopyField
            label={t('Challenge link')}
            text={link}
            action={t('Copy link')}
            share={{
              text: toBeat ? t('Can you beat {toBeat}?', { toBeat }) : t('Can you win this one?'),
              url: link,
            }}
          />
        </>
      )}
      {profile.value && target && <ShortLink target={target} short={short} onChange={setShort} />}
    </Dialog>
  );
}
