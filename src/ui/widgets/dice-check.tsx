import { ShieldAlert, ShieldCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import './dice-check.css';
import { t } from '../../core/language.ts';

type Props = {
  /** The hash of the key, which everyone has seen from the start. */
  readonly seal: string;
  /** Once the game has ended. `also` says what else the key was found to give. */
  readonly opened?:
    | { readonly key: string; readonly fair: boolean; readonly also?: string | undefined }
    | undefined;
};

/** For a game whose dice follow from a secret key. */
export function DiceCheck({ seal, opened }: Props): VNode {
  return (
    <div class="dice-check" role="group" aria-label={t('The dice')}>
      {opened ? (
        <>
          <h2 class={opened.fair ? undefined : 'fault'}>
            {opened.fair ? <ShieldCheck size={20} /> : <ShieldAlert size={20} />}
            {opened.fair ? t('The dice were fair') : t('The dice do not check')}
          </h2>
          <small>
            {opened.fair
              ? opened.also
                ? t('This key fits the seal shown since turn 1, and gives {also}.', { also: opened.also })
                : t('This key fits the seal shown since turn 1.')
              : t(
                  'This key does not fit the seal shown since turn 1, or does not give the dice that were rolled.',
                )}
          </small>
          <p>
            {t('Key', undefined, 'of the dice')} <code>{opened.key}</code>
          </p>
        </>
      ) : (
        <>
          <h2>{t('The dice')}</h2>
          <small>
            {t(
              'Every die follows from a secret key. The key is shown at the end, and checked against this seal.',
            )}
          </small>
        </>
      )}
      <p>
        {t('Seal (SHA-256)')} <code>{seal}</code>
      </p>
    </div>
  );
}
