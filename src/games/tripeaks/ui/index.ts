import { ruledUi } from '../../../ui/cards/ruled.tsx';
import { game } from '../game.ts';

export const ui = ruledUi(game.levels);
