import { Dices } from 'lucide-preact';
import { render } from 'preact';
import type { Cleanup } from '../../../ui/contract.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import type { Level } from '../level.ts';
import { DIFFICULTIES } from '../../../core/design.ts';

const NAMES = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

/** The page lists the designed levels, so only the generator is offered here. */
export function chooser(host: HTMLElement, _level: Level, begin: (level: Level) => void): Cleanup {
  render(
    <div class="pegs-chooser" role="group" aria-label="A random level">
      <strong>
        <Dices size={20} /> Random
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
