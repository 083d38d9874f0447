import { FolderOpen } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../core/language.ts';
import { NEW_DEALS, type NewDeal, type Source } from '../../kits/cards/solving.ts';
import { LevelButtons } from '../widgets/level-buttons.tsx';
import { PasteBox } from '../widgets/paste-box.tsx';
import { SOURCE_NAMES } from './words/names.ts';

type Props = {
  readonly current: Source | undefined;
  readonly deal: (source: NewDeal) => void;
  readonly exampleBoard: string;
  /** It throws if the text is no board. */
  readonly playBoard: (text: string) => void;
  /** The game's own choices, which apply to any deal. */
  readonly children?: ComponentChildren;
  /** Another way to pick a deal. */
  readonly other?: ComponentChildren;
};

/** Graded deals, a plain shuffle, or a board of the player's own. */
export function DealChooser({ current, deal, exampleBoard, playBoard, children, other }: Props): VNode {
  return (
    <div class="level-chooser">
      {children}
      <SourceButtons current={current} deal={deal} />
      {other}
      <details onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}>
        <summary class="button plain">
          <FolderOpen size={20} />
          {t('Paste or open a board')}
        </summary>
        <PasteBox label={t('Board')} example={exampleBoard} action={t('Play this board')} use={playBoard} />
      </details>
    </div>
  );
}

export function SourceButtons({ current, deal }: Pick<Props, 'current' | 'deal'>): VNode {
  return (
    <LevelButtons
      levels={NEW_DEALS.map((source) => ({
        name: SOURCE_NAMES[source],
        detail: source === 'shuffled' ? t('Any shuffle') : t('Can be won'),
        current: source === current,
        begin: () => deal(source),
      }))}
    />
  );
}
