import { BUILT_IN } from '../../kits/cards/built-in/index.ts';
import { readRuleText } from '../../kits/cards/rule-file/text.ts';
import { type RuledGame, ruledGame } from '../../kits/cards/ruled-game.ts';
import { type Level, ownLevel } from '../../kits/cards/ruled-level.ts';
import { NO_DEALS, tryMoreDeals, winOf } from './solver/playtest.ts';

/** A new player gets the first. The games that have pages of their own come last. */
const all = [...BUILT_IN.keys()];
const ids = new Set(['golf', ...all.slice(all.indexOf('black-hole')), ...all]);
const levels = Object.fromEntries([...ids].map((id): [string, Level] => [id, { rules: id, source: 'easy' }]));

export const game: RuledGame = {
  ...ruledGame('patience', levels, 'any rules'),
  levelText: {
    read: (text) => [ownLevel(readRuleText(text), 'shuffled')],
    // Klondike's boards have a `tableau` and a `stock` too.
    tellingFields: ['format', 'name', 'about', 'pack', 'foundations'],
  },
  playtester: {
    report: (level) => tryMoreDeals(level, NO_DEALS)!,
    refine: tryMoreDeals,
    solve: (level) => winOf(game, level),
  },
};
