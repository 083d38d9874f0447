import { Dices } from 'lucide-preact';
import { render } from 'preact';
import type { Request } from '../../core/design.ts';
import { DIFFICULTIES } from '../../core/difficulty.ts';
import { t } from '../../core/language.ts';
import type { Cleanup } from '../contract.ts';
import { Button } from '../widgets/button.tsx';
import './chooser.css';

const NAMES = { easy: t('Easy'), medium: t('Medium'), hard: t('Hard') };

/** The page lists the designed levels, so only the generator is offered here. */
export function randomChooser(host: HTMLElement, _level: unknown, begin: (level: Request) => void): Cleanup {
  render(
    <div class="random-levels" role="group" aria-label={t('A random level')}>
      <strong>
        <Dices size={20} /> {t('Random')}
      </strong>
      {DIFFICULTIES.map((generate) => (
        <Button key={generate} onClick={() => begin({ generate })}>
          {NAMES[generate]}
        </Button>
      ))}
    </div>,
    host,
  );
  return () => render(null, host);
}
