import { Swords } from 'lucide-preact';
import { render } from 'preact';
import { t } from '../../../core/language.ts';
import type { Cleanup } from '../../../ui/contract.ts';
import { randomChooser } from '../../../ui/designed/chooser.tsx';
import { shownName } from '../../../ui/designed/words.ts';
import { addElement } from '../../../ui/element.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import type { Level } from '../level.ts';

/** Besides a random level, it offers a duel on the present one. */
export function chooser(host: HTMLElement, level: Level, begin: (level: Level) => void): Cleanup {
  const both = addElement(host, 'div', { class: 'pegs-chooser' });
  const [random, duel] = [addElement(both, 'div', {}), addElement(both, 'div', {})];
  const stop = randomChooser(random, level, begin);
  if ('objects' in level && !level.duel) {
    render(
      <Button icon={Swords} onClick={() => begin({ ...level, duel: true })}>
        {t('A duel on {name}', { name: shownName(level.name) })}
      </Button>,
      duel,
    );
  }
  return () => {
    stop();
    render(null, duel);
    both.remove();
  };
}
