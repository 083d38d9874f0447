// `pastimery/card-table`. Whatever is exported here must keep working in every later release.
import { h, render } from 'preact';
import { type Json, sameJson } from '../../core/json.ts';
import type { Input, Refusal } from '../../kits/cards/moves.ts';
import type { Patience, Scene, Terms } from '../../kits/cards/patience.ts';
import type { GameUi, Guide } from '../contract.ts';
import { LevelButtons } from '../widgets/level-buttons.tsx';
import { exactTime } from '../words.ts';
import { TABLE_GUIDE, tableKeys } from './words/guide.ts';
import { cardTableUi } from './index.ts';

export type PatienceDesign<Level extends Json, T extends Terms = Terms> = {
  readonly patience: Patience<unknown, T>;
  /** The table adds its controls. Its own terms follow the glossary's, unless that has them too. */
  readonly guide: Pick<Guide, 'aim' | 'rules' | 'glossary'>;
  /** The chooser's buttons, by the name of the high-score table that each leads to. */
  readonly levels: Readonly<
    Record<string, { readonly level: Level; readonly name: string; readonly detail: string }>
  >;
  /** Whether the game has a stock, and so a key to draw with. */
  readonly draws?: boolean;
  /** What to say of a refused move, where the usual words do not fit. */
  readonly refusals?: Readonly<Partial<Record<Refusal, string>>>;
  /** Printed on the felt. */
  caption?(scene: Scene<T>): string;
};

/** The whole browser module of a patience game. */
export function patienceUi<Level extends Json, T extends Terms>(
  design: PatienceDesign<Level, T>,
): GameUi<Level, Input, Scene<T>> {
  const { patience, guide, levels, refusals } = design;
  const usualTerms = TABLE_GUIDE.glossary.filter(([term]) => !guide.glossary.some(([own]) => own === term));
  return {
    ...cardTableUi({
      patience,
      refusals,
      exampleMoves: '7H:3 KS:cell1 AD:home',
      caption: (scene) => design.caption?.(scene) ?? '',
      ...(patience.score && { score: ({ score }) => String(score) }),
    }),
    guide: {
      ...TABLE_GUIDE,
      ...guide,
      glossary: [...guide.glossary, ...usualTerms],
      keys: tableKeys(design.draws ?? false),
    },
    chooser(host, present, begin) {
      const offers = Object.values(levels).map(({ level, name, detail }) => ({
        name,
        detail,
        current: sameJson(level, present),
        begin: () => begin(level),
      }));
      render(h(LevelButtons, { levels: offers }), host);
      return () => render(null, host);
    },
    describe: (table) => levels[table] ?? { name: table, detail: '' },
    brief: ({ ms }) => exactTime(ms),
  };
}
