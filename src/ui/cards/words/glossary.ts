import { t } from '../../../core/language.ts';
import type { RuleFile } from '../../../kits/cards/rule-file/rule-file.ts';
import type { Pair } from '../../contract.ts';

/** The terms that the words for these rules use. */
export function glossaryOf({ tableau, foundations, stock, cells, reserve }: RuleFile): Pair[] {
  const build = tableau.kind === 'columns' ? tableau.build : null;
  const terms: (Pair | false)[] = [
    [
      t('Tableau'),
      tableau.kind === 'shape'
        ? t('The cards that are laid out, covering one another.')
        : t('All the columns.'),
    ],
    [t('Free card'), t('One that can be played, since nothing lies on it.')],
    build !== null &&
      build.groups !== 'one-card' &&
      build.groups !== 'any' && [
        t('Run'),
        t('Face-up cards on top of a column, each of which fits the one beneath.'),
      ],
    (foundations.kind === 'suits' || foundations.kind === 'one-pile') && [
      t('Foundation'),
      t('A pile that cards are played to. A card there is home.'),
    ],
    stock !== null && [t('Stock'), t('The cards that are left over from the deal.')],
    stock?.to === 'waste' && [
      t('Waste'),
      t('The cards that have been drawn. An empty stock takes them back in order, if a pass is left.'),
    ],
    stock?.to === 'waste' && [t('Pass'), t('One trip through the stock.')],
    cells.count > 0 && [t('Cell'), t('A place to keep one card.')],
    reserve !== null && [t('Reserve'), t('A pile that gives cards and takes none.')],
    [
      t('Coach'),
      t('It solves the game, to give hints, say if you can still win, and find the move that lost.'),
    ],
  ];
  return terms.filter((term) => term !== false);
}
