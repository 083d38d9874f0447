import { Dices } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Request } from '../../core/design.ts';
import { DIFFICULTIES } from '../../core/difficulty.ts';
import { t } from '../../core/language.ts';
import { Button } from '../widgets/button.tsx';
import './chooser.css';

const NAMES = { easy: t('Easy'), medium: t('Medium'), hard: t('Hard') };

/** For a game's chooser. The page lists the designed levels, so this offers the generator's. */
export function RandomLevels({ begin }: { begin: (level: Request) => void }): VNode {
  return (
    <div class="level-row" role="group" aria-label={t('A random level')}>
      <strong>
        <Dices size={20} /> {t('Random')}
      </strong>
      {DIFFICULTIES.map((generate) => (
        <Button key={generate} onClick={() => begin({ generate })}>
          {NAMES[generate]}
        </Button>
      ))}
    </div>
  );
}
