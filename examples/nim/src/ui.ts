// The browser module.
import type { GameUi } from 'pastimery/ui';
import { game, type Level } from './game.ts';
import { type Input, type Scene, SEAT_NAMES } from './rules.ts';
import { element, view } from './view.ts';

const TAKES = 'Takes it and all to its right';

export const ui: GameUi<Level, Input, Scene> = {
  guide: {
    aim: 'Take the last counter.',
    rules: ['North and South take turns.', 'In a turn, take one or more counters from one row.'],
    glossary: [['Row', 'Counters that lie side by side.']],
    mouse: [['Click a counter', TAKES]],
    touch: [['Tap a counter', TAKES]],
    keys: [
      ['Tab', 'Goes to the next counter'],
      ['Enter or Space', TAKES],
    ],
  },
  options: {},
  view,
  chooser(host, present, begin) {
    const buttons = Object.values(game.levels).map((level: Level) =>
      element('button', {
        className: 'nim-level',
        textContent: `${level} rows`,
        ariaCurrent: String(level === present),
        onclick: () => begin(level),
      }),
    );
    host.append(...buttons);
    return () => host.replaceChildren();
  },
  describe: (table) => ({ name: `${table} rows`, detail: '' }),
  brief: ({ ms }) => `${Math.round(ms / 1000)} s`,
  ending: ({ winner, turn }) => ({
    headline: `${SEAT_NAMES[winner!]} wins`,
    figures: [['Turns', String(turn)]],
    verdict: { text: `${SEAT_NAMES[1 - winner!]} is beaten.`, triumph: true },
  }),
};
