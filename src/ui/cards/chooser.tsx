import type { ComponentChildren, VNode } from 'preact';
import type { Difficulty } from '../../core/difficulty.ts';
import type { Source } from '../../kits/cards/solving.ts';
import { PasteBox } from '../widgets/paste-box.tsx';
import './chooser.css';

export const SOURCE_NAMES: Readonly<Record<Exclude<Source, 'chosen'>, string>> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  shuffled: 'Random',
};

const SOURCES = ['easy', 'medium', 'hard', 'shuffled'] as const;

type Props = {
  readonly current: Source | undefined;
  readonly deal: (source: Difficulty | 'shuffled') => void;
  readonly exampleBoard: string;
  /** It throws if the text is no board. */
  readonly playBoard: (text: string) => void;
  /** The game's own choices. */
  readonly children: ComponentChildren;
};

/** Graded deals, a plain shuffle, or a board of the player's own. */
export function DealChooser({ current, deal, exampleBoard, playBoard, children }: Props): VNode {
  return (
    <div class="card-chooser">
      {children}
      <div class="card-deals">
        {SOURCES.map((source) => (
          <button
            key={source}
            class="button plain"
            type="button"
            aria-current={source === current}
            onClick={() => deal(source)}
          >
            {SOURCE_NAMES[source]} <small>{source === 'shuffled' ? 'Any shuffle' : 'Can be won'}</small>
          </button>
        ))}
      </div>
      <details>
        <summary>Paste or open a board</summary>
        <PasteBox label="Board" example={exampleBoard} action="Play this board" use={playBoard} />
      </details>
    </div>
  );
}
