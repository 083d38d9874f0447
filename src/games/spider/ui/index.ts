import { ruled } from '../../../kits/cards/ruled.ts';
import { patienceUi } from '../../../ui/cards/published.ts';
import { game } from '../game.ts';

export const ui = patienceUi({
  patience: ruled,
  levels: Object.fromEntries(
    Object.entries(game.levels).map(([name, level]) => [name, { level, name, detail: '' }]),
  ),
  draws: true,
  guide: { aim: 'Send the cards home.', rules: [], glossary: [] },
});
