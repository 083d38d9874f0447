// A game saved by Simon Tatham's Portable Puzzle Collection. Each line is `KEY:LENGTH:VALUE`.
import { quote } from '../../../../core/bad-input.ts';
import { faultAt, type TextLine } from '../../../../core/files/lines.ts';
import { phrase } from '../../../../core/language.ts';
import type { Setup } from '../../rules/setup.ts';
import { atLine } from '../lines.ts';
import { isTathamId, readTathamId } from './tatham.ts';

const RECORD = /^([A-Z]+)\s*:\d+:(.*)/;

export function isTathamSave({ text }: TextLine): boolean {
  return RECORD.exec(text)?.[1] === 'SAVEFILE';
}

export function readTathamSave(lines: readonly TextLine[]): { setup: Setup; warnings: string[] } {
  const records = lines.flatMap(({ number, text }) => {
    const [, key, value = ''] = RECORD.exec(text) ?? [];
    return key ? [{ key, number, text: value }] : [];
  });
  function only(wanted: string): TextLine {
    const [record, another] = records.filter(({ key }) => key === wanted);
    if (!record)
      throw faultAt(
        lines.at(-1)!,
        phrase('the saved game is cut off or damaged: it has no {wanted} line', { wanted }),
      );
    if (another) throw faultAt(another, phrase('this is a second saved game. Give each a file of its own'));
    return record;
  }

  const game = only('GAME');
  if (game.text !== 'Mines')
    throw faultAt(game, phrase('it is a saved game of {text}, not of Mines', { text: quote(game.text) }));
  // PARAMS is the size of the next game, which may differ.
  const [size, board] = [only('CPARAMS'), only('DESC')];
  if (!/^\w+$/.test(size.text) || !isTathamId({ ...size, text: `${size.text}:` }))
    throw faultAt(
      size,
      phrase('{text} is not the size of a board, such as 9x9n10', { text: quote(size.text) }),
    );
  const setup = readTathamId([{ ...board, text: `${size.text}:${board.text.trim()}` }]);

  const moves = records.filter(({ key }) => ['MOVE', 'SOLVE', 'RESTART'].includes(key));
  const leftOut = phrase(
    'the board starts afresh, without the {count, plural, one {# move} other {# moves}} of the saved game',
    { count: moves.length },
  );
  return { setup, warnings: moves[0] ? [atLine(moves[0], leftOut)] : [] };
}
