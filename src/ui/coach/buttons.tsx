import { GraduationCap, Lightbulb, LoaderCircle } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../core/language.ts';
import { Button } from '../widgets/button.tsx';

type Props = { readonly onClick: () => void };

export function CoachButton({ onClick }: Props): VNode {
  return (
    <Button icon={GraduationCap} look="quiet" onClick={onClick}>
      <span class="spare-words">{t('Coach')}</span>
    </Button>
  );
}

/** `thinking` is for a table with nowhere else to show it. A press should then cancel. */
export function HintButton({
  thinking,
  ...action
}: Props & { disabled: boolean; thinking?: boolean }): VNode {
  return (
    <Button look="quiet" {...action}>
      {thinking ? <LoaderCircle class="spinning" size={20} /> : <Lightbulb size={20} />}
      <span class="spare-words">{thinking ? t('Cancel the hint') : t('Hint')}</span>
    </Button>
  );
}
