import { Swords } from 'lucide-preact';
import { render } from 'preact';
import { t } from '../../../core/language.ts';
import type { Cleanup, GameUi } from '../../../ui/contract.ts';
import { RandomLevels } from '../../../ui/designed/chooser.tsx';
import { describeDesign, shownName } from '../../../ui/designed/words.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { DUEL_TABLES, type Level } from '../level.ts';

/** Besides a random level, it offers a duel on the present one. */
export function chooser(host: HTMLElement, level: Level, begin: (level: Level) => void): Cleanup {
  render(
    <div class="other-levels">
      <RandomLevels begin={begin} />
      {'objects' in level && !level.duel && (
        <Button icon={Swords} onClick={() => begin({ ...level, duel: true })}>
          {t('A duel on {name}', { name: shownName(level.name) })}
        </Button>
      )}
    </div>,
    host,
  );
  return () => render(null, host);
}

export function describe(table: string): ReturnType<GameUi['describe']> {
  if (!table.startsWith(DUEL_TABLES)) return describeDesign(table);
  return {
    name: t('Duel: {name}', { name: describeDesign(table.slice(DUEL_TABLES.length)).name }),
    detail: '',
  };
}
