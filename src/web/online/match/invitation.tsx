import type { VNode } from 'preact';
import { t } from '../../../core/language.ts';
import { spellCode } from '../../../protocol/codes.ts';
import { CopyField } from '../../base/page/copy-field.tsx';
import { isOutward, QrCode } from '../../base/page/qr-code.tsx';

/** Three ways in: a code to read aloud, a link to send, and a square to point a phone at. */
export function Invitation({ code }: { code: string }): VNode {
  const link = new URL(`m/${code}`, document.baseURI).href;
  const isPrivate = !isOutward(link);
  return (
    <div class="invitation">
      {!isPrivate && <QrCode link={link} />}
      <div>
        <p>
          <small>{t('Code')}</small>{' '}
          <strong class="match-code">
            <bdi>{spellCode(code)}</bdi>
          </strong>
        </p>
        <CopyField
          label={t('Link to this match')}
          text={link}
          action={t('Copy link')}
          share={{ url: link }}
        />
        {isPrivate && (
          <small>
            {t('This link works only on this machine. On another, choose Play together and type the code.')}
          </small>
        )}
      </div>
    </div>
  );
}
