import { Bot, Lightbulb, SearchCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../../core/language.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Switch } from '../../../../ui/widgets/fields.tsx';

type Props = {
  readonly over: boolean;
  readonly odds: boolean;
  readonly on: Readonly<Record<'hint' | 'odds' | 'bot' | 'review' | 'close', () => void>>;
};

export function CoachMenu({ over, odds, on }: Props): VNode {
  const then = (act: () => void) => (): void => {
    on.close();
    act();
  };
  return (
    <Dialog title={t('Coach')} onClose={on.close}>
      <p>
        {t('The coach sees only what you see.')}{' '}
        {over
          ? t('Its review costs you nothing.')
          : t('A game that it helps with counts as assisted, and sets no record.')}
      </p>
      <div class="coach-menu">
        {over ? (
          <Button icon={SearchCheck} onClick={then(on.review)}>
            {t('Review this game')}
          </Button>
        ) : (
          <>
            <Button icon={Lightbulb} onClick={then(on.hint)}>
              {t('Give me a hint, and say why')}
            </Button>
            <Button icon={Bot} onClick={then(on.bot)}>
              {t('Let the bot play')}
            </Button>
            <Switch
              label={t('Show the odds')}
              hint={t('The exact chance of a mine in every cell.')}
              on={odds}
              onChange={then(on.odds)}
            />
          </>
        )}
      </div>
    </Dialog>
  );
}
